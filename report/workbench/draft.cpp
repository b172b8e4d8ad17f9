#include "report/workbench/draft.hpp"

#include <algorithm>

#include "report/formats/alignment.hpp"

namespace tateti::workbench {
namespace {

Span line_with_ending(const Source& source, int number) {
  return {source.line(number).begin,
          number < source.lines() ? source.line(number + 1).begin : source.text().size()};
}

std::string_view ending_of(const Source& source, int number) {
  return source.text({source.line(number).end, line_with_ending(source, number).end});
}

std::size_t utf16_length(std::string_view text) {
  std::size_t units = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    units += (byte & 0xC0) == 0x80 ? 0U : byte >= 0xF0 ? 2U : 1U;
  }
  return units;
}

}  // namespace

std::string editor_text(const Source& source) {
  std::string text;
  for (int line = 1; line <= source.lines(); ++line)
    text.append(source.text(source.line(line))).append(ending_of(source, line).empty() ? "" : "\n");
  return text;
}

// No edit is longer than a line, and new lines go with the one before them, so each row of a workbook stays
// in its sheet.
Source revised(const Source& opened, std::string_view typed) {
  const std::string before = editor_text(opened);
  std::vector<TextEdit> edits{{}};
  std::string ending = opened.line_ending();
  int line = 0;
  for (const auto& [sign, text] : aligned(lines_of(before), lines_of(typed))) {
    if (sign == '+') {
      edits.back().text +=
          text.ends_with('\n') ? std::string(text.substr(0, text.size() - 1)) + ending : std::string(text);
      continue;
    }
    const Span span = line_with_ending(opened, ++line);
    edits.push_back({span, sign == '-' ? "" : std::string(opened.text(span))});
    if (!ending_of(opened, line).empty()) ending = ending_of(opened, line);
  }
  // A lone CR that now meets an empty line's LF would make one ending of two.
  char last = 0;
  for (TextEdit& edit : edits) {
    if (last == '\r' && edit.text.starts_with('\n')) edit.text.insert(0, "\r");
    if (!edit.text.empty()) last = edit.text.back();
  }
  return opened.edited(edits);
}

EditorOffsets::EditorOffsets(const Source& source) : source_(source), line_starts_{0} {
  for (int line = 1; line <= source.lines(); ++line)
    line_starts_.push_back(line_starts_.back() + utf16_length(source.text(source.line(line))) +
                           (ending_of(source, line).empty() ? 0 : 1));
}

std::size_t EditorOffsets::operator()(std::size_t offset) const {
  if (offset >= source_.text().size()) return line_starts_.back();
  const int number = source_.locate(offset).line;
  const Span line = source_.line(number);
  return line_starts_[static_cast<std::size_t>(number - 1)] +
         utf16_length(source_.text({line.begin, std::min(offset, line.end)}));
}

}  // namespace tateti::workbench
