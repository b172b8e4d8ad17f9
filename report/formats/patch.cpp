#include "report/formats/patch.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace tateti {
namespace {

constexpr std::size_t context_lines = 3;
using ByteLines = std::vector<std::string_view>;

ByteLines lines_of(std::string_view bytes) {
  ByteLines lines;
  while (!bytes.empty()) {
    lines.push_back(bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1));
    bytes.remove_prefix(lines.back().size());
  }
  return lines;
}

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

std::string marked(char sign, std::span<const std::string_view> lines) {
  std::string text;
  for (const std::string_view line : lines)
    text += sign + std::string(line) + (line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  return text;
}

std::string range(std::size_t begin, std::size_t old_count, std::size_t new_count) {
  return "@@ -" + std::to_string(begin + 1) + "," + std::to_string(old_count) + " +" +
         std::to_string(begin + 1) + "," + std::to_string(new_count) + " @@\n";
}

}  // namespace

// Fixes edit within lines or trade them,
// so the two texts line up and no search for a common subsequence is needed.
std::string unified_diff(std::string_view path, std::string_view before, std::string_view after) {
  if (before == after) return {};
  const ByteLines old_lines = lines_of(before);
  const ByteLines new_lines = lines_of(after);
  std::string patch = header("--- ", "a/" + std::string(path)) + header("+++ ", "b/" + std::string(path));
  const std::size_t count = old_lines.size();
  if (count != new_lines.size())
    return patch + range(0, count, new_lines.size()) + marked('-', old_lines) + marked('+', new_lines);

  const auto differs = [&](std::size_t line) { return line < count && old_lines[line] != new_lines[line]; };
  for (std::size_t line = 0; line < count; ++line) {
    if (!differs(line)) continue;
    const std::size_t begin = line - std::min(line, context_lines);
    std::size_t last = line;
    for (; line < count && line <= last + 2 * context_lines; ++line)
      if (differs(line)) last = line;
    const std::size_t end = std::min(count, last + context_lines + 1);
    patch += range(begin, end - begin, end - begin);
    for (std::size_t at = begin, run = 0; at < end; at += run) {
      for (run = 1; differs(at) && differs(at + run);) ++run;
      patch += marked(differs(at) ? '-' : ' ', std::span(old_lines).subspan(at, run));
      if (differs(at)) patch += marked('+', std::span(new_lines).subspan(at, run));
    }
    line = last;
  }
  return patch;
}

}  // namespace tateti
