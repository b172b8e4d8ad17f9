// A user's file as text, and places in it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tateti/problem.hpp"

namespace tateti {

/// Byte offsets into `Source::text()`; `end` is exclusive.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return begin == end; }
  auto operator<=>(const Span&) const = default;
};

struct TextEdit {
  Span span;
  std::string text;
};

/// A sheet of a workbook, and the stretch of the text that holds its rows.
struct Sheet {
  std::string name;
  Span span;
};

struct SheetCell {
  std::string sheet;
  std::string cell;   ///< such as `B7`
  Location location;  ///< its row and its column, as numbers

  std::string name() const { return sheet + "!" + cell; }
};

enum class Encoding : std::uint8_t { utf8, windows1252, utf16le, utf16be };

/// The text is UTF-8 whatever the file was, with its line ends untouched, so it encodes back to the same
/// bytes. A .docx or an .odt becomes a line for each paragraph, with U+2028 for a line break inside one.
/// An .xlsx or an .ods is a document too: its sheets follow one another as CSV, with a line for each row.
class Source {
 public:
  /// Throws a `Failure` that says what the bytes are if they are neither text nor such a document.
  Source(std::string path, std::string_view bytes);

  const std::string& path() const { return path_; }
  const std::string& text() const { return text_; }
  std::string_view text(Span span) const {
    return std::string_view(text_).substr(span.begin, span.end - span.begin);
  }

  bool is_document() const { return is_document_; }
  /// How many a document has. The text leaves them out.
  std::size_t pictures() const { return pictures_; }

  bool is_workbook() const { return !sheets_.empty(); }
  /// Those that are not blank.
  const std::vector<Sheet>& sheets() const { return sheets_; }
  /// Nothing unless it is a workbook.
  std::optional<SheetCell> cell_at(std::size_t offset) const;

  int lines() const { return static_cast<int>(line_starts_.size()); }
  /// A line without its ending, counted from 1.
  Span line(int number) const;
  /// That of the first line, which added lines copy; LF if it has none.
  std::string line_ending() const;
  Location locate(std::size_t offset) const;

  /// The file as it is saved: its own encoding and byte-order mark. For a document, its text as plain UTF-8.
  std::string bytes() const;
  /// The same file after edits, which must not overlap.
  Source edited(std::span<const TextEdit> edits) const;

 private:
  void index_text();
  std::size_t code_points_before(std::size_t offset) const;

  std::string path_;
  std::string text_;
  Encoding encoding_ = Encoding::utf8;
  std::string byte_order_mark_;
  bool is_document_ = false;
  std::size_t pictures_ = 0;
  std::vector<Sheet> sheets_;
  std::vector<std::size_t> line_starts_;
  std::vector<std::size_t> code_points_by_block_;
};

/// Reads a file, or standard input for "-". Throws a `Failure` that names the cause.
Source read_source(const std::string& path);
/// The same from bytes that are already at hand.
Source source_of(const std::string& path, std::string_view bytes);

inline constexpr std::size_t most_file_bytes = 32 << 20;

}  // namespace tateti
