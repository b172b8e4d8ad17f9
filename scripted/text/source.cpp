#include "tateti/source.hpp"

#include <algorithm>
#include <map>

#include "scripted/text/document.hpp"
#include "scripted/text/encoding.hpp"
#include "scripted/text/sheets.hpp"

namespace tateti {
namespace {

/// Code points are counted ahead by blocks, because a minified table is one line of megabytes.
constexpr std::size_t block_bytes = 256;

std::size_t code_points(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0) != 0x80; }));
}

}  // namespace

Source::Source(std::string path, std::string_view bytes) : path_(std::move(path)) {
  if (auto document = read_document(bytes)) {
    text_ = std::move(document->text);
    is_document_ = true;
    pictures_ = document->pictures;
    sheets_ = std::move(document->sheets);
  } else {
    Decoded decoded = decode(bytes);
    text_ = std::move(decoded.text);
    encoding_ = decoded.encoding;
    byte_order_mark_ = std::move(decoded.byte_order_mark);
  }
  index_text();
}

void Source::index_text() {
  line_starts_ = {0};
  for (std::size_t i = 0; i + 1 < text_.size(); ++i)
    if (text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n')) line_starts_.push_back(i + 1);
  code_points_by_block_ = {0};
  for (std::size_t end = block_bytes; end <= text_.size(); end += block_bytes)
    code_points_by_block_.push_back(code_points_by_block_.back() +
                                    code_points(text({end - block_bytes, end})));
}

std::size_t Source::code_points_before(std::size_t offset) const {
  return code_points_by_block_[offset / block_bytes] +
         code_points(text({offset - offset % block_bytes, offset}));
}

Span Source::line(int number) const {
  const auto next = static_cast<std::size_t>(number);
  Span span{line_starts_[next - 1], next < line_starts_.size() ? line_starts_[next] : text_.size()};
  while (!span.empty() && (text_[span.end - 1] == '\n' || text_[span.end - 1] == '\r')) --span.end;
  return span;
}

std::string Source::line_ending() const {
  const std::string_view ending = text({line(1).end, text_.size()});
  return ending.starts_with("\r\n") ? "\r\n" : ending.starts_with('\r') ? "\r" : "\n";
}

Location Source::locate(std::size_t offset) const {
  const auto next_line = std::ranges::upper_bound(line_starts_, offset);
  return {static_cast<int>(next_line - line_starts_.begin()),
          static_cast<int>(code_points_before(offset) - code_points_before(next_line[-1])) + 1};
}

std::optional<SheetCell> Source::cell_at(std::size_t offset) const {
  if (sheets_.empty()) return std::nullopt;
  const Sheet& sheet =
      std::ranges::upper_bound(sheets_, offset, {}, [](const Sheet& one) { return one.span.begin; })[-1];
  const int number = locate(offset).line;
  const Location location{number - locate(sheet.span.begin).line + 1,
                          office::column_after(text({line(number).begin, offset}))};
  return SheetCell{sheet.name, office::cell_reference(location), location};
}

std::string Source::bytes() const {
  return is_document_ ? plain_text(text_) : byte_order_mark_ + encode(text_, encoding_);
}

Source Source::edited(std::span<const TextEdit> edits) const {
  std::multimap<Span, std::string_view> ordered;
  for (const TextEdit& edit : edits) ordered.emplace(edit.span, edit.text);
  Source result = *this;
  result.text_.clear();
  std::size_t copied = 0;
  for (const auto& [span, replacement] : ordered) {
    result.text_.append(text({copied, std::max(copied, span.begin)})).append(replacement);
    copied = std::max(copied, span.end);
  }
  result.text_.append(text({copied, text_.size()}));
  for (Sheet& sheet : result.sheets_) {
    const Span old = sheet.span;
    for (const auto& [span, replacement] : ordered) {
      const std::size_t growth = replacement.size() - (span.end - span.begin);
      if (span.begin < old.begin) sheet.span.begin += growth;
      if (span.begin < old.end) sheet.span.end += growth;
    }
    sheet.span.end = std::min(sheet.span.end, result.text_.size());
    sheet.span.begin = std::min(sheet.span.begin, sheet.span.end);
  }
  result.index_text();
  return result;
}

}  // namespace tateti
