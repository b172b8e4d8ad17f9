// The grammar of a heading: words about who starts, in any order, and nothing else.
#include <utility>

#include "scripted/read/cursor.hpp"

namespace tateti {

std::optional<Side> parse_heading(Cursor cursor) {
  using enum Word;
  bool ordinal = false, about_turns = false, titled = false, someone = false, turned = false, starts = false,
       moves = false;
  for (; !cursor.done(); cursor.next()) {
    switch (cursor.peek().word) {
      case second: turned = !turned; [[fallthrough]];
      case first:
        if (std::exchange(ordinal, true)) return std::nullopt;
        break;
      case rival: someone = true; [[fallthrough]];
      case not_: turned = !turned; break;
      case we: someone = true; break;
      case start: starts = true; [[fallthrough]];
      case player: about_turns = true; break;
      case play:
      case slide: moves = true; break;
      case wrapper: titled = true; break;
      case case_:
      case if_:
      case then:
      case from:
      case is:
      case colon:
      case stop:
      case comma:
      case dash:
      case open:
      case close: break;
      case at:
      case to:  // "al comenzar", but not "mover la primera a"
        if (ordinal) return std::nullopt;
        break;
      default: return std::nullopt;
    }
  }
  if (!(ordinal || (starts && someone)) || (titled && !about_turns && !moves)) return std::nullopt;
  return turned ? Side::second : Side::first;
}

}  // namespace tateti
