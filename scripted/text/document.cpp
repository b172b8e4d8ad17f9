#include "scripted/text/document.hpp"

#include <algorithm>

#include "scripted/text/encoding.hpp"
#include "scripted/text/office_readers.hpp"
#include "scripted/text/problems.hpp"
#include "scripted/text/sheets.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

bool mentions(std::string_view bytes, std::string_view part) {
  return bytes.find(part) != std::string_view::npos;
}

void reject_other_kinds(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("%PDF-")) fail(problems::file_pdf());
  if (bytes.starts_with("{\\rtf")) fail(problems::file_word());
  for (const std::string_view start : {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"})
    if (bytes.starts_with(start)) fail(problems::file_picture());
  if (!bytes.starts_with("\xD0\xCF\x11\xE0")) return;
  if (mentions(bytes, "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k"sv)) fail(problems::document_encrypted());
  if (mentions(bytes, "W\0o\0r\0k\0b\0o\0o\0k"sv)) fail(problems::file_excel());
  fail(mentions(bytes, "W\0o\0r\0d\0D\0o\0c"sv) ? problems::file_word() : problems::file_office());
}

Document workbook_in(std::string_view bytes) {
  office::Package package(bytes, office::most_workbook_bytes);
  if (package.has("xl/workbook.bin")) fail(problems::file_excel());
  for (const auto read : {office::read_ods, office::read_xlsx}) {
    auto workbook = read(package);
    if (workbook && workbook->sheets.empty()) fail(problems::workbook_empty());
    if (workbook) return *std::move(workbook);
  }
  fail(problems::document_damaged());
}

Document text_document_in(std::string_view bytes) {
  office::Package package(bytes, office::most_unpacked_bytes);
  office::Reading reading;
  if (office::is_open_document(package, "spreadsheet")) return workbook_in(bytes);
  for (const auto read : {office::read_open_document, office::read_word})
    if (const auto paragraphs = read(package, reading))
      return {join(*paragraphs, "\n") + "\n", reading.pictures};
  fail(package.has("word/document.xml") ? problems::document_damaged() : problems::file_office());
}

Document document_in(std::string_view bytes) {
  // A zip has its entries' names in the clear, and so is an OpenDocument's type.
  if (!mentions(bytes, "word/") && !mentions(bytes, "opendocument.text")) {
    if (mentions(bytes, "xl/work")) return workbook_in(bytes);
    if (mentions(bytes, "visio/") || mentions(bytes, "opendocument.graphics")) fail(problems::file_picture());
  }
  return text_document_in(bytes);
}

}  // namespace

std::optional<Document> read_document(std::string_view bytes) {
  reject_other_kinds(bytes);
  if (!bytes.starts_with("PK\x03\x04")) return std::nullopt;
  Document document = document_in(bytes);
  if (!is_utf8(document.text) || !std::ranges::all_of(document.sheets, is_utf8, &Sheet::name))
    fail(problems::document_damaged());
  if (document.pictures > 0 && trim(document.text).empty()) fail(problems::file_picture());
  return document;
}

std::string plain_text(std::string_view text) { return office::with_breaks_as(text, "\n"); }

}  // namespace tateti
