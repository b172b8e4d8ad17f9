// The grammar of a heading: words about who starts, in any order, and nothing else.
#include <set>

#include "scripted/script/parse/cursor.hpp"

namespace tateti {

std::optional<Heading> parse_heading(Cursor cursor) {
  using enum Word;
  std::set<Word> words;
  const auto said = [&](Word word) { return words.contains(word); };
  const auto has_ordinal = [&] { return said(first) || said(second); };
  bool turned = false;
  bool counts_moves = false;
  for (; !cursor.done(); cursor.next()) {
    const Token& token = cursor.peek();
    // "If we start, play A" ends in a cell, though that is a word too.
    if (token.cell != Cell::none && (cursor.peek(1).span.empty() || cursor.sees({stop, colon}, 1)))
      return std::nullopt;
    switch (token.word) {
      case first:
      case second:
        if (has_ordinal()) return std::nullopt;
        counts_moves = (token.aside == noun && !said(at)) || cursor.peek(1).text == "move";
        turned = turned != (token.word == second);
        break;
      case rival:
      case not_: turned = !turned; break;
      case at:
      case to:  // "al comenzar", but not "mover la primera a"
        if (has_ordinal()) return std::nullopt;
        break;
      case we:
      case start:
      case player:
      case play:
      case slide:
      case wrapper:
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
      default: return std::nullopt;
    }
    words.insert(token.word);
  }
  const bool about_turns = said(start) || said(player);
  if (!has_ordinal() && !(said(start) && (said(we) || said(rival)))) return std::nullopt;
  // "My first strategy" is a title, and "Second move:" a step.
  if (!about_turns && (counts_moves || (said(wrapper) && !said(play) && !said(slide)))) return std::nullopt;
  return Heading{turned ? Side::second : Side::first, about_turns || (said(play) && !said(rival))};
}

}  // namespace tateti
