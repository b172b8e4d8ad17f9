#include "solver/game/notation.hpp"

#include <algorithm>

namespace tateti {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

}  // namespace

std::string lower_case(std::string_view ascii) {
  std::string result(ascii);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string upper_case(std::string_view ascii) {
  std::string result(ascii);
  std::ranges::transform(result, result.begin(), upper);
  return result;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> words;
  for (auto begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, begin);
    words.emplace_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return words;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
  std::string result;
  for (const std::string& word : words) result.append(&word == words.data() ? "" : separator).append(word);
  return result;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto begin = text.find_first_not_of(blanks);
  if (begin == std::string_view::npos) return text.substr(0, 0);
  return text.substr(begin, text.find_last_not_of(blanks) + 1 - begin);
}

std::optional<Cell> find_cell(Names names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i)
    if (std::ranges::equal(names[i], name, {}, lower, lower)) return cell_at(i);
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
    fail("position.malformed", {std::string(text), std::to_string(rules.size())});
  Position position;
  for (const Cell cell : rules.cells())
    for (const Side side : both_sides)
      if (marks[index(cell)] == mark(side)) position.pieces[index(side)].add(cell);
  const auto mover = names_mover ? std::optional(marks.back() == 'X' ? Side::first : Side::second)
                                 : side_by_count(rules, position);
  if (!mover) fail("position.whose-turn", {std::string(text)});
  position.to_move = *mover;
  return position;
}

}  // namespace tateti
