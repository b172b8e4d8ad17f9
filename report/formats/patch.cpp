#include "report/formats/patch.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "report/formats/alignment.hpp"

namespace tateti {
namespace {

constexpr std::size_t context_lines = 3;

/// Git's own quoting, which also keeps control characters out of the terminal.
std::string header(std::string_view sign, const std::string& path) {
  std::string quoted;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || byte >= 0x7F || c == '"' || c == '\\')
      quoted += {'\\', static_cast<char>('0' + byte / 64), static_cast<char>('0' + byte / 8 % 8),
                 static_cast<char>('0' + byte % 8)};
    else
      quoted += c;
  }
  return std::string(sign) + (quoted == path ? path : '"' + quoted + '"') +
         (path.find(' ') == std::string::npos ? "\n" : "\t\n");
}

/// How many lines of each text.
struct LineCounts {
  std::size_t before = 0;
  std::size_t after = 0;

  void add(std::span<const AlignedLine> lines) {
    for (const AlignedLine& line : lines) {
      before += line.sign != '+' ? 1U : 0U;
      after += line.sign != '-' ? 1U : 0U;
    }
  }
};

std::string hunk(LineCounts above, std::span<const AlignedLine> lines) {
  LineCounts own;
  own.add(lines);
  // An empty range is named by the line before it.
  const auto range = [](std::size_t skipped, std::size_t count) {
    return std::to_string(skipped + (count > 0 ? 1 : 0)) + "," + std::to_string(count);
  };
  std::string text =
      "@@ -" + range(above.before, own.before) + " +" + range(above.after, own.after) + " @@\n";
  for (const auto& [sign, bytes] : lines)
    text += sign + std::string(bytes) + (bytes.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  return text;
}

}  // namespace

// dtl's own hunks can have less context above than below, which `patch` takes to mean the top of the file.
std::string unified_diff(std::string_view path, std::string_view before, std::string_view after) {
  if (before == after) return {};
  const std::vector<AlignedLine> lines = aligned(lines_of(before), lines_of(after));
  std::string patch = header("--- ", "a/" + std::string(path)) + header("+++ ", "b/" + std::string(path));
  LineCounts above;
  for (std::size_t line = 0, counted = 0; line < lines.size(); ++line) {
    if (lines[line].is_common()) continue;
    const std::size_t begin = line - std::min(line, context_lines);
    std::size_t last = line;
    for (; line < lines.size() && line <= last + 2 * context_lines + 1; ++line)
      if (!lines[line].is_common()) last = line;
    const std::size_t end = std::min(lines.size(), last + context_lines + 1);
    above.add(std::span(lines).subspan(counted, begin - counted));
    patch += hunk(above, std::span(lines).subspan(begin, end - begin));
    counted = begin;
    line = last;
  }
  return patch;
}

}  // namespace tateti
