// How a workbook's cells become text, whichever program wrote it.
#pragma once

#include "scripted/text/document.hpp"

namespace tateti::office {

/// docs/limits.md states the same number. It holds for the XML and for the text.
inline constexpr std::size_t most_workbook_bytes = 64 << 20;

/// Writes the sheets one after another as CSV, with a line for each row, blank ones included.
class SheetWriter {
 public:
  /// Rows and columns count from 0, and must come in reading order.
  void add_cell(std::size_t row, std::size_t column, std::string_view text);
  void end_sheet(std::string name);
  Document finish() && { return std::move(document_); }

 private:
  struct Line {
    std::size_t row = 0;
    std::size_t last_column = 0;
    std::string text{};
  };

  void spend(std::size_t bytes);

  std::vector<Line> lines_;
  std::size_t spent_ = 0;
  Document document_;
};

/// Which column a line has reached, from 1.
int column_after(std::string_view start_of_line);
/// `B7` for row 7 and column 2.
std::string cell_reference(Location location);

}  // namespace tateti::office
