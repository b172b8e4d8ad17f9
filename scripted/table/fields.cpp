#include "scripted/table/fields.hpp"

#include <algorithm>

#include "scripted/table/problems.hpp"
#include "scripted/text/move_lists.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

std::vector<std::string> characters(std::string_view text, std::string_view skipped) {
  std::vector<std::string> found;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    length = first_code_point(text).bytes;
    if (skipped.find(text[0]) == std::string_view::npos)
      found.emplace_back(text[0] == ' ' ? "" : text.substr(0, length));
  }
  return found;
}

}  // namespace

std::string mark_text(std::string_view field) {
  return without_zero_fraction(std::string(trim(fold(field))));
}

std::optional<BoardText> split_board(std::string_view field, std::size_t cells) {
  if (field.size() + 1 < cells || field.size() > 16 * cells) return std::nullopt;
  const std::string text = fold(field);
  BoardText board;
  if (text.find(',') != std::string::npos) {
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.size(), text.find(',', at));
      board.marks.push_back(
          mark_text(join(split(std::string_view(text).substr(at, end - at), "()[]'\""), "")));
      at = end + 1;
    }
    return board.marks.size() == cells ? std::optional(board) : std::nullopt;
  }
  // A space is an empty cell if that makes the count right, and padding otherwise.
  std::string_view rest = text;
  const bool dotted = text.find_first_of("._") != std::string::npos;
  if (const std::string_view trimmed = trim(rest);
      trimmed.size() >= cells + 2 && (trimmed.ends_with(" x") || trimmed.ends_with(" o")) &&
      characters(trimmed.substr(0, trimmed.size() - 2), dotted ? "/| " : "/|").size() == cells) {
    board.turn = trimmed.substr(trimmed.size() - 1);
    rest = trimmed.substr(0, trimmed.size() - 2);
  }
  for (const std::string_view skipped : {"/|\r\n", "/|\r\n \t'"}) {
    board.marks = characters(rest, skipped);
    if (board.marks.size() == cells && (!dotted || std::ranges::count(board.marks, "") == 0)) return board;
  }
  return std::nullopt;
}

const Marks& usual_marks() {
  using enum Content;
  static const Marks marks{{"x", first},  {"1", first}, {"+1", first}, {"o", second},  {"-1", second},
                           {"2", second}, {"", empty},  {".", empty},  {"_", empty},   {"-", empty},
                           {"0", empty},  {"b", empty}, {"·", empty},  {"?", anything}};
  return marks;
}

std::optional<Side> side_named(const std::string& text, const Marks& marks) {
  if (const auto mark = marks.find(text); mark != marks.end() && mark->second <= Content::second)
    return static_cast<Side>(mark->second);
  if (text == "x" || text == "first" || text == "primero") return Side::first;
  if (text == "o" || text == "second" || text == "segundo") return Side::second;
  return std::nullopt;
}

Marks marks_from_option(const std::string& option) {
  const std::size_t first = option.find(',');
  const std::size_t second = option.rfind(',');
  if (std::ranges::count(option, ',') != 2) fail(problems::marks_malformed());
  Marks marks{{mark_text(option.substr(0, first)), Content::empty},
              {mark_text(option.substr(first + 1, second - first - 1)), Content::first},
              {mark_text(option.substr(second + 1)), Content::second}};
  if (marks.size() != 3) fail(problems::marks_malformed());
  // Where they clash with nothing, tateti's own marks stay readable,
  // so the same flags serve an exported table.
  marks.insert({{"?", Content::anything}, {".", Content::empty}});
  if (!marks.contains("x") && !marks.contains("o"))
    marks.insert({{"x", Content::first}, {"o", Content::second}});
  return marks;
}

}  // namespace tateti
