#include "scripted/table/marks.hpp"

#include <algorithm>

#include "scripted/table/fields.hpp"
#include "scripted/table/problems.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti::tables {

std::string mark_text(std::string_view written) {
  if (written.size() == 1) return written == " " ? "" : lower_case(written);
  const std::string text = fold(unquoted(written));
  return is_nothing(text) ? "" : plain_number(trim(text));
}

const Marks& usual_marks() {
  using enum Content;
  static const Marks marks{{"x", first},  {"1", first}, {"+1", first}, {"o", second},  {"-1", second},
                           {"2", second}, {"", empty},  {".", empty},  {"_", empty},   {"-", empty},
                           {"0", empty},  {"b", empty}, {"·", empty},  {"?", anything}};
  return marks;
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

bool may_be_usual(const MarkCounts& seen) {
  const auto has_any = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks, [&](std::string_view mark) { return seen.contains(mark); });
  };
  return has_any({"o", "-1", "2"}) || !has_any({"0"}) || !has_any({".", "_", "-", ""});
}

std::vector<Marks> unusual_marks(const MarkCounts& seen) {
  std::vector<std::string> common;
  for (const auto& [mark, count] : seen)
    if (mark != "?") common.push_back(mark);
  if (common.size() < 3) return {};
  std::ranges::stable_sort(common, std::greater{}, [&](const std::string& mark) { return seen.at(mark); });
  std::vector<Marks> all;
  for (std::size_t empty = 0; empty < 3; ++empty) {
    // Whoever starts leaves more marks on the boards.
    std::string first = common[empty == 0 ? 1 : 0];
    std::string second = common[empty == 2 ? 1 : 2];
    if (second == "x" || first == "o") std::swap(first, second);
    if (!side_called(common[empty]))
      all.push_back({{common[empty], Content::empty},
                     {first, Content::first},
                     {second, Content::second},
                     {"?", Content::anything}});
  }
  return all;
}

std::optional<Side> side_called(const std::string& text) {
  if (text == "x" || text == "first" || text == "primero") return Side::first;
  if (text == "o" || text == "second" || text == "segundo") return Side::second;
  return std::nullopt;
}

std::optional<Side> side_named(const std::string& text, const Marks& marks) {
  if (const auto mark = marks.find(text); mark != marks.end() && mark->second <= Content::second)
    return static_cast<Side>(mark->second);
  return side_called(text);
}

}  // namespace tateti::tables
