#include "scripted/table/boards.hpp"

#include <algorithm>

#include "scripted/table/fields.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti::tables {
namespace {

constexpr std::size_t longest_cell = 100;
constexpr std::size_t longest_tag = 24;

enum class Blanks : std::uint8_t { are_cells, are_padding, and_signs };

/// Adds a cell for each character, or for each signed digit, until there are more than `cells`.
void add_characters(std::string_view text, std::size_t cells, Blanks blanks, BoardText& board) {
  const std::string_view skipped = blanks == Blanks::are_cells ? "/|\r\n" : "/|\r\n \t'\"()[]";
  for (std::size_t length = 0; !text.empty() && board.size() <= cells; text.remove_prefix(length)) {
    const CodePoint point = first_code_point(text);
    length = blanks == Blanks::and_signs && text.starts_with("-1") ? 2 : point.bytes;
    const bool is_invisible =
        point.value == U'\u2028' || (length > 1 && fold(text.substr(0, length)).empty());
    if (skipped.find(text[0]) == std::string_view::npos && !is_invisible &&
        (blanks == Blanks::are_cells || !is_blank(point.value)))
      board.push_back(text.substr(0, length));
  }
}

/// `('X  O     '` is `X  O     `.
std::string_view unwrapped(std::string_view text) {
  std::string_view inner = trim(text);
  while (inner.starts_with('(') || inner.starts_with('[')) inner.remove_prefix(1);
  while (inner.ends_with(')') || inner.ends_with(']')) inner.remove_suffix(1);
  inner = trim(inner);
  const std::string_view bare = unquoted(inner);
  return bare.size() < inner.size() && bare.find(inner.back()) == std::string_view::npos ? bare : text;
}

std::optional<BoardText> by_characters(std::span<const std::string_view> rows, std::size_t cells,
                                       Blanks blanks) {
  BoardText board;
  board.reserve(cells + 1);
  for (const std::string_view row : rows) add_characters(row, cells, blanks, board);
  if (board.size() != cells) return std::nullopt;
  const auto has = [&](std::string_view mark) { return std::ranges::count(board, mark) > 0; };
  if (has("'") || has("\"") || has("(") || has("[")) return std::nullopt;
  // Beside dots, a space is no cell.
  if (has(" ") && (has(".") || has("_"))) return std::nullopt;
  return board;
}

bool is_tag_word(std::string_view text) {
  return !text.empty() && text.back() != '-' && std::ranges::all_of(text, [](unsigned char c) {
    return c >= 0x80 || is_word_part(c) || c == '-' || c == '+' || c == ' ' || c == ',';
  });
}

/// One word, or a row and a column, without what surrounds it. Empty if it is anything else.
std::string_view tag_in(std::string_view text) {
  constexpr std::string_view around = " \t,:;_|/=()[]'\"";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(around)));
  text = text.substr(0, text.find_last_not_of(around) + 1);
  if (!is_tag_word(text)) return {};
  const std::vector<std::string> words = split(text, " ,");
  return words.size() == 1 || (words.size() == 2 && is_number(words[0]) && is_number(words[1])) ? text : "";
}

}  // namespace

std::optional<BoardText> split_board(std::string_view field, std::size_t cells) {
  if (field.size() + 1 < cells || field.size() > longest_cell * cells) return std::nullopt;
  const std::string_view text = unwrapped(field);
  if (text.find(',') != std::string_view::npos) {
    BoardText items = items_in(text);
    if (items.size() == cells) return items;
    // A string for each row.
    const auto is_string = [](std::string_view item) { return unquoted(item).size() < item.size(); };
    items = items_in(field);
    if (!std::ranges::all_of(items, is_string)) return std::nullopt;
    std::ranges::transform(items, items.begin(), unquoted);
    return by_characters(items, cells, Blanks::are_cells);
  }
  // A space is an empty cell if that makes the count right, and padding otherwise.
  if (auto board = by_characters({&text, 1}, cells, Blanks::are_cells)) return board;
  for (const std::string_view list : {field, text})
    if (BoardText items = items_in(list); items.size() == cells) return items;
  if (auto board = by_characters({&text, 1}, cells, Blanks::are_padding)) return board;
  return by_characters({&text, 1}, cells, Blanks::and_signs);
}

std::optional<TaggedBoard> cut_tag(std::string_view field, std::size_t cells, Tag where) {
  if (field.find('.') != std::string_view::npos && number_in(field)) return std::nullopt;
  std::optional<TaggedBoard> found;
  for (std::size_t length = 1; length < std::min(field.size(), longest_tag); ++length) {
    const bool before = where == Tag::before;
    const std::string_view rest = before ? field.substr(length) : field.substr(0, field.size() - length);
    std::string_view beside = before ? field.substr(0, length) : field.substr(rest.size());
    if (where == Tag::after_dash && !beside.starts_with('-')) continue;
    if (where == Tag::after_dash) beside.remove_prefix(1);
    const std::string_view tag = tag_in(beside);
    if (tag.empty() || (found && tag != found->tag && tag != "-" + std::string(found->tag))) continue;
    if (where == Tag::seldom && !(beside.starts_with(' ') && is_named(tag, "x o"))) continue;
    // The shortest board is the one without the separator.
    if (split_board(rest, cells)) found = {rest, tag};
  }
  return found;
}

}  // namespace tateti::tables
