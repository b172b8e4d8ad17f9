#include "tateti/notation.hpp"

#include <algorithm>

#include "solver/game/problems.hpp"
#include "tateti/strings.hpp"

namespace tateti {

std::optional<Cell> find_cell(Names names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i)
    if (equal_ignoring_case(names[i], name)) return cell_at(i);
  return std::nullopt;
}

std::optional<Move> parse_move(Names names, std::string_view text) {
  if (const auto cell = find_cell(names, text)) return Move::place(*cell);
  if (lower_case(text) == "pass") return Move{};
  const auto dash = text.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const auto from = find_cell(names, text.substr(0, dash));
  const auto to = find_cell(names, text.substr(dash + 1));
  if (!from || !to) return std::nullopt;
  return Move{*from, *to};
}

std::string move_text(Names names, Move move) {
  if (move.is_pass()) return "pass";
  return (move.is_slide() ? names[index(move.from)] + "-" : "") + names[index(move.to)];
}

std::vector<std::string> move_texts(Names names, std::span<const Move> moves) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(move_text(names, move));
  return texts;
}

std::string board_text(const Rules& rules, const Position& position, std::string_view between_rows) {
  std::string text;
  for (const Cell cell : rules.cells()) {
    const std::size_t i = index(cell);
    if (i > 0 && rules.spots[i].row != rules.spots[i - 1].row) text += between_rows;
    text += position.pieces[0].has(cell) ? 'X' : position.pieces[1].has(cell) ? 'O' : '.';
  }
  return text;
}

std::string position_text(const Rules& rules, const Position& position) {
  return board_text(rules, position) + ' ' + mark(position.to_move);
}

std::optional<Side> side_by_count(const Rules& rules, const Position& position) {
  const auto placed = [&](Side side) {
    return static_cast<int>(position.of(side).size()) - static_cast<int>(rules.start.of(side).size());
  };
  const bool first_done = position.of(Side::first).size() == rules.pieces;
  const bool second_done = position.of(Side::second).size() == rules.pieces;
  if (first_done && second_done && has_slides(rules)) return std::nullopt;
  if ((first_done || second_done) && rules.start.mover().size() != rules.start.waiter().size())
    return std::nullopt;
  return placed(Side::first) > placed(Side::second) ? Side::second : Side::first;
}

Position parse_position(const Rules& rules, std::string_view text) {
  const std::string marks = upper_case(join(split(text, " /\t"), ""));
  const bool names_mover = marks.size() == rules.size() + 1 && (marks.back() == 'X' || marks.back() == 'O');
  if ((marks.size() != rules.size() && !names_mover) || marks.find_first_not_of("XO._-") != std::string::npos)
    fail(problems::position_malformed(text, rules.size()));
  Position position;
  for (const Cell cell : rules.cells())
    for (const Side side : both_sides)
      if (marks[index(cell)] == mark(side)) position.pieces[index(side)].add(cell);
  const auto mover = names_mover ? std::optional(marks.back() == 'X' ? Side::first : Side::second)
                                 : side_by_count(rules, position);
  if (!mover) fail(problems::position_whose_turn(text));
  position.to_move = *mover;
  return position;
}

}  // namespace tateti
