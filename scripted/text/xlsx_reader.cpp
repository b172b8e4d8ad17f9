// The cells of an .xlsx, with the values that were saved for its formulas.
#include <map>

#include "scripted/text/office_readers.hpp"
#include "scripted/text/problems.hpp"
#include "scripted/text/sheets.hpp"

namespace tateti::office {
namespace {

/// Excel writes a carriage return as `_x000D_`, and so has to escape an underscore that looks like one.
std::string unescaped(std::string text) {
  for (const auto& [escape, meaning] : {std::pair{"_x000D_", ""}, {"_x005F_", "_"}}) {
    std::string plain;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find(escape, from)) != std::string::npos; from = at + 7)
      plain.append(text, from, at - from).append(meaning);
    text = plain.append(text, from);
  }
  return text;
}

std::string string_item(Xml item) {
  std::string text = item.child_value("t");
  for (const Xml run : item.children("r")) text += run.child_value("t");
  return unescaped(std::move(text));
}

std::string xlsx_cell_text(Xml cell, const std::vector<std::string>& shared) {
  const std::string_view type = cell.attribute("t").value();
  const pugi::xml_text value = cell.child("v").text();
  if (type == "inlineStr") return string_item(cell.child("is"));
  // A library saves a formula without its value. That must not pass for a blank.
  if (value.empty())
    return cell.child("f").empty() || type == "str" ? "" : "=" + std::string(cell.child_value("f"));
  if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
  if (type != "s") return value.get();
  if (value.as_ullong() >= shared.size()) fail(problems::document_damaged());
  return shared[value.as_uint()];
}

/// From `AB7`, counting from 1. 0 if the cell does not say.
std::size_t column_number(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, 3))
    if (letter >= 'A' && letter <= 'Z') column = 26 * column + static_cast<std::size_t>(letter - 'A') + 1;
  return column;
}

void add_xlsx_cells(Xml sheet, const std::vector<std::string>& shared, SheetWriter& writer) {
  std::size_t row_number = 0;
  for (const Xml row : sheet.child("sheetData").children("row")) {
    row_number = row.attribute("r").as_uint(static_cast<unsigned>(row_number + 1));
    if (row_number == 0) fail(problems::document_damaged());
    std::size_t column = 0;
    for (const Xml cell : row.children("c")) {
      const std::size_t stated = column_number(cell.attribute("r").value());
      column = stated > 0 ? stated : column + 1;
      writer.add_cell(row_number - 1, column - 1, xlsx_cell_text(cell, shared));
    }
  }
}

}  // namespace

std::optional<Document> read_xlsx(Package& package) {
  const std::string main = linked_part(package, "", "/officeDocument");
  const Xml sheets = package.xml(main).child("sheets");
  if (sheets.empty()) return std::nullopt;
  std::vector<std::string> shared;
  for (const Xml item : package.xml(linked_part(package, main, "/sharedStrings")).children("si"))
    shared.push_back(string_item(item));
  std::map<std::string, std::string, std::less<>> parts;
  for (Link& link : links_of(package, main)) parts.emplace(link.id, std::move(link.part));
  SheetWriter writer;
  for (const Xml sheet : sheets.children("sheet")) {
    const auto part = parts.find(sheet.attribute("r:id").value());
    if (part == parts.end() || !package.has(part->second)) fail(problems::document_damaged());
    add_xlsx_cells(package.xml(part->second), shared, writer);
    writer.end_sheet(sheet.attribute("name").value());
  }
  return std::move(writer).finish();
}

}  // namespace tateti::office
