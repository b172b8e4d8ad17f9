// The cells of an .ods.
#include <algorithm>

#include "scripted/text/office_readers.hpp"
#include "scripted/text/problems.hpp"
#include "scripted/text/sheets.hpp"

namespace tateti::office {
namespace {

/// No board is as long as this, and a run of spaces has no other meaning.
constexpr unsigned most_spaces = 64;

void add_ods_text(Xml parent, std::string& text) {
  for (const Xml node : parent.children()) {
    const std::string_view name = node.name();
    if (name.empty())
      text += node.value();
    else if (name == "text:s")
      text.append(std::min(node.attribute("text:c").as_uint(1), most_spaces), ' ');
    else if (name == "text:tab" || name == "text:line-break")
      text += name == "text:tab" ? '\t' : '\n';
    else if (name.starts_with("text:"))
      add_ods_text(node, text);
  }
}

std::string ods_cell_text(Xml cell) {
  // What a cell shows of a number is rounded, and would make ties of values that differ.
  if (const auto value = cell.attribute("office:value"); !value.empty()) return value.value();
  if (const auto value = cell.attribute("office:boolean-value"); !value.empty())
    return value.as_bool() ? "TRUE" : "FALSE";
  std::string text;
  for (const Xml paragraph : cell.children("text:p")) {
    add_ods_text(paragraph, text);
    text += '\n';
  }
  if (text.empty())
    return cell.attribute("office:string-value").as_string(cell.attribute("table:formula").value());
  text.pop_back();
  return text;
}

struct CellRun {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

/// Only those that are not blank: a sheet is often padded to its million rows.
std::vector<CellRun> filled_cells(Xml row) {
  std::vector<CellRun> runs;
  std::size_t column = 0;
  for (const Xml cell : row.children()) {
    if (!std::string_view(cell.name()).ends_with("table-cell")) continue;
    const std::size_t begin = column;
    column += std::max(1U, cell.attribute("table:number-columns-repeated").as_uint());
    if (std::string text = ods_cell_text(cell); !text.empty())
      runs.push_back({begin, column, std::move(text)});
  }
  return runs;
}

/// Rows may be in groups, to any depth.
void add_ods_rows(Xml parent, std::size_t& row, SheetWriter& writer) {
  for (const Xml node : parent.children()) {
    const std::string_view name = node.name();
    if (name.ends_with("-rows") || name == "table:table-row-group") add_ods_rows(node, row, writer);
    if (name != "table:table-row") continue;
    const std::size_t end = row + node.attribute("table:number-rows-repeated").as_uint(1);
    for (const std::vector<CellRun> runs = filled_cells(node); row < end && !runs.empty(); ++row)
      for (const CellRun& run : runs)
        for (std::size_t column = run.begin; column < run.end; ++column)
          writer.add_cell(row, column, run.text);
    row = end;
  }
}

}  // namespace

std::optional<Document> read_ods(Package& package) {
  if (!is_open_document(package, "spreadsheet")) return std::nullopt;
  const Xml body = package.xml("content.xml").child("office:body").child("office:spreadsheet");
  if (body.empty()) fail(problems::document_damaged());
  SheetWriter writer;
  for (const Xml sheet : body.children("table:table")) {
    std::size_t row = 0;
    add_ods_rows(sheet, row, writer);
    writer.end_sheet(sheet.attribute("table:name").value());
  }
  return std::move(writer).finish();
}

}  // namespace tateti::office
