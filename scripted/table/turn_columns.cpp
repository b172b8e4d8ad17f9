#include "scripted/table/turn_columns.hpp"

#include "scripted/table/fields.hpp"

namespace tateti::tables {
namespace {

/// For each text of a column, how often X, and how often O, has fewer pieces beside it.
using Votes = std::map<std::string, std::array<std::size_t, 3>>;

Votes votes_in(std::span<const Entry> entries, std::size_t column) {
  Votes votes;
  for (const auto& [record, board] : entries) {
    const std::string text = mark_text(record->at(column).text);
    const std::size_t x = board.pieces[0].size();
    const std::size_t o = board.pieces[1].size();
    if (!text.empty() && text != "?") ++votes[text][x < o ? 0 : o < x ? 1 : 2];
  }
  return votes;
}

/// For `0` and `1`, or `true` and `false`, only the boards can tell which is which.
std::optional<MarkColumn> by_vote(const Votes& votes, std::size_t column) {
  if (votes.size() != 2) return std::nullopt;
  const auto& [one, for_one] = *votes.begin();
  const auto& [another, for_another] = *votes.rbegin();
  const std::size_t straight = for_one[0] + for_another[1];
  const std::size_t crossed = for_one[1] + for_another[0];
  if (std::max(straight, crossed) <= 10 * std::min(straight, crossed)) return std::nullopt;
  // If only one mark is ever behind, its text must be missing from the level boards.
  const auto& commoner = for_one[0] + for_one[1] > for_another[0] + for_another[1] ? for_one : for_another;
  const auto& rarer = &commoner == &for_one ? for_another : for_one;
  if (10 * (rarer[0] + rarer[1]) < commoner[0] + commoner[1] && commoner[2] > rarer[2]) return std::nullopt;
  const Side side = straight > crossed ? Side::first : Side::second;
  return MarkColumn{column, {{one, side}, {another, other(side)}}};
}

std::optional<MarkColumn> as_turns(std::span<const Entry> entries, std::size_t column, const Marks& marks,
                                   bool is_titled) {
  const Votes votes = votes_in(entries, column);
  std::size_t named = 0, unnamed = 0, contrary = 0;
  for (const auto& [text, count] : votes) {
    const auto side = side_named(text, marks);
    (side ? named : unnamed) += count[0] + count[1] + count[2];
    if (side) contrary += count[index(other(*side))];
  }
  // 1 and 2 can be the players, but not if 3 follows.
  if (votes.contains("3") && !side_named("3", marks)) return std::nullopt;
  if (unnamed > 0 || 10 * contrary > named)
    if (auto voted = by_vote(votes, column))
      return is_titled || named == 0 || unnamed > 0 ? voted : std::nullopt;
  if (is_titled ? named > unnamed : named > 10 * unnamed && 10 * contrary <= named) return MarkColumn{column};
  return std::nullopt;
}

}  // namespace

std::optional<Side> side_in(const Record& record, const MarkColumn& column, const Marks& marks) {
  const std::string text = mark_text(record.at(column.column).text);
  const auto found = column.sides.find(text);
  return found != column.sides.end() ? found->second : side_named(text, marks);
}

TurnColumns find_turn_columns(const BoardReading& boards, const Rules& rules,
                              std::optional<std::size_t> wanted) {
  const Layout& layout = *boards.layout;
  const Marks& marks = boards.marks;
  TurnColumns turns;
  const std::vector<std::size_t> others = layout.other_columns();
  const bool has_spare_column = others.size() > 1 && others.size() != rules.size();
  for (const std::size_t column : others) {
    const std::string_view title = layout.title(column);
    if (column == wanted) continue;
    if (is_named(title,
                 "starter starts first firstplayer startingplayer startplayer opener empieza inicia")) {
      if (mostly(boards.sample, column,
                 [&](std::string_view text) { return side_named(mark_text(text), marks).has_value(); }))
        turns.opener = {column};
    } else if (!turns.mover && (names_turn(title) || (title.empty() && has_spare_column))) {
      turns.mover = as_turns(boards.sample, column, marks, names_turn(title));
    }
  }
  if (!turns.mover && layout.tag == Tag::seldom) turns.mover = {layout.width};
  return turns;
}

}  // namespace tateti::tables
