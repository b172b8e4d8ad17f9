#include "scripted/text/sheets.hpp"

#include <algorithm>

#include "scripted/text/paragraphs.hpp"
#include "scripted/text/problems.hpp"

namespace tateti::office {
namespace {

std::string csv_field(std::string_view text) {
  std::string field;
  for (const char c : text) {
    if (c == '\n')
      field += soft_break;
    else if (c != '\r')
      field.append(c == '"' ? 2 : 1, c);
  }
  // Without quotes, an open bracket or a curly quote could join the next cell to this one.
  const bool is_plain =
      text.find_first_of(",\"([{\n") == std::string_view::npos && field.find("“") == std::string::npos;
  return is_plain ? field : '"' + field + '"';
}

}  // namespace

void SheetWriter::spend(std::size_t bytes) {
  if (bytes > most_workbook_bytes - spent_) fail(problems::document_too_large(most_workbook_bytes >> 20));
  spent_ += bytes;
}

void SheetWriter::add_cell(std::size_t row, std::size_t column, std::string_view text) {
  if (text.empty()) return;
  if (!lines_.empty() && std::pair(row, column) <= std::pair(lines_.back().row, lines_.back().last_column))
    fail(problems::document_damaged());
  if (lines_.empty() || lines_.back().row != row) {
    spend(sizeof(Line));
    lines_.push_back({row});
  }
  Line& line = lines_.back();
  spend(column - line.last_column);
  spend(text.size());
  line.text.append(column - line.last_column, ',').append(csv_field(text));
  line.last_column = column;
}

void SheetWriter::end_sheet(std::string name) {
  if (lines_.empty()) return;
  std::string& text = document_.text;
  const std::size_t begin = text.size();
  const std::size_t last_column = std::ranges::max(lines_, {}, &Line::last_column).last_column;
  std::size_t next_row = 0;
  for (const Line& line : lines_) {
    spend(line.row - next_row);
    spend(last_column - line.last_column);
    text.append(line.row - next_row, '\n').append(line.text).append(last_column - line.last_column, ',') +=
        '\n';
    next_row = line.row + 1;
  }
  document_.sheets.push_back({std::move(name), {begin, text.size()}});
  lines_.clear();
}

int column_after(std::string_view start_of_line) {
  int column = 1;
  bool in_quotes = false;
  for (const char c : start_of_line) {
    in_quotes = in_quotes != (c == '"');
    column += c == ',' && !in_quotes ? 1 : 0;
  }
  return column;
}

std::string cell_reference(Location location) {
  std::string letters;
  for (int column = location.column; column > 0; column = (column - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
  return letters + std::to_string(location.line);
}

}  // namespace tateti::office
