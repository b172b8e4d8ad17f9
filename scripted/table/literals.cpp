#include "scripted/table/literals.hpp"

#include <algorithm>

#include "scripted/table/fields.hpp"
#include "scripted/table/layout.hpp"
#include "scripted/table/problems.hpp"
#include "tateti/strings.hpp"

namespace tateti::tables {
namespace {

constexpr std::size_t sampled_bytes = 8192;

/// How many quoted strings and innermost lists of `text` are boards.
std::size_t boards_within(std::string_view text, const Rules& rules, const Marks& marks) {
  std::size_t found = 0;
  for (const std::string_view pair : {"\"\"", "''", "()", "[]", "{}"}) {
    for (std::size_t end = 0, begin = 0; (begin = text.find(pair[0], end)) != std::string_view::npos; ++end) {
      end = text.find(pair[1], begin + 1);
      if (end == std::string_view::npos) break;
      found += looks_like_board(text.substr(begin + 1, end - begin - 1), rules, marks) ? 1U : 0U;
    }
  }
  return found;
}

/// `moves = {`, `export default [` or `{(`: how a literal opens, and neither JSON nor a script does.
bool opens_literal(std::string_view text) {
  if (text.starts_with('{')) return trim(text.substr(1)).find_first_of("\"}") != 0;
  if (text.starts_with('['))
    return trim(text.substr(1)).starts_with('(') || trim(text.substr(1)).starts_with("{'");
  for (const std::string_view lead : {"=", "export default", "return"})
    for (std::size_t at = 0; (at = text.find(lead, at)) != std::string_view::npos;) {
      at += lead.size();
      const std::string_view rest = trim(text.substr(at));
      const bool opens_rows = rest.starts_with('[') && trim(rest.substr(1)).find_first_of("[({'\"") == 0;
      if (rest.starts_with('{') || opens_rows || rest.starts_with("new Map")) return true;
    }
  return false;
}

/// `'X..O.....': 4` or `- board: X..O.....`
bool is_yaml_row(std::string_view line, const Rules& rules, const Marks& marks) {
  line = trim(line);
  const std::size_t colon = line.ends_with(':') ? line.size() - 1 : line.find(": ");
  if (colon == std::string_view::npos) return false;
  const std::string_view key = line.substr(0, colon);
  if (line.starts_with("- ") && split(key).size() == 2)
    return looks_like_board(unquoted(line.substr(colon + 1)), rules, marks);
  return unquoted(key) != key && looks_like_board(unquoted(key), rules, marks);
}

}  // namespace

void refuse_literal(const Source& source, const Rules& rules, const Marks& marks) {
  const std::string path = lower_case(source.path());
  const std::string_view text = trim(source.text()).substr(0, sampled_bytes);
  const bool is_braced = text.starts_with('{') || text.starts_with('[') || path.ends_with(".json");
  if (!is_braced && (path.ends_with(".yaml") || path.ends_with(".yml"))) fail(problems::table_yaml());
  if (!path.ends_with(".csv") && opens_literal(text) && boards_within(text, rules, marks) >= 2)
    fail(problems::table_literal());
  const std::vector<std::string> lines = split(text, "\r\n");
  const auto is_row = [&](const std::string& line) { return is_yaml_row(line, rules, marks); };
  if (const auto rows = std::ranges::count_if(lines, is_row);
      !is_braced && rows >= 2 && 12 * rows >= std::ssize(lines))
    fail(problems::table_yaml());
}

}  // namespace tateti::tables
