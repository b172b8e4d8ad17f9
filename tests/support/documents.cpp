#include "tests/support/documents.hpp"

#include <minizip/zip.h>

#include "tests/support/scratch.hpp"

namespace tateti::test {

namespace {

std::string link(const std::string& type, const std::string& target) {
  return "<Relationship Id='" + target +
         "' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + type +
         "' Target='" + target + "'/>";
}

}  // namespace

std::string zipped(const Parts& files) {
  const Scratch scratch;
  zipFile archive = zipOpen((scratch.path / "zip").c_str(), APPEND_STATUS_CREATE);
  for (const auto& [name, bytes] : files) {
    zipOpenNewFileInZip(archive, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                        Z_BEST_SPEED);
    zipWriteInFileInZip(archive, bytes.data(), static_cast<unsigned>(bytes.size()));
    zipCloseFileInZip(archive);
  }
  zipClose(archive, nullptr);
  return scratch.read("zip");
}

std::string docx(const std::string& body, const Parts& parts) {
  const auto root = [](const std::string& name, const std::string& inside) {
    return "<w:" + name + " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>" +
           inside + "</w:" + name + ">";
  };
  Parts files{
      {"_rels/.rels", "<Relationships>" + link("officeDocument", "/word/document.xml") + "</Relationships>"},
      {"word/document.xml", root("document", "<w:body>" + body + "</w:body>")}};
  std::string links;
  for (const auto& [name, inside] : parts) {
    files["word/" + name + ".xml"] = root(name, inside);
    links += link(name, name + ".xml");
  }
  files["word/_rels/document.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return zipped(files);
}

std::string word_run(const std::string& text) {
  return "<w:r><w:t xml:space='preserve'><![CDATA[" + text + "]]></w:t></w:r>";
}

std::string word_paragraph(const std::string& text, const std::string& properties) {
  return "<w:p><w:pPr>" + properties + "</w:pPr>" + word_run(text) + "</w:p>";
}

std::string odt(const std::string& body, const std::string& styles) {
  return zipped({{"mimetype", "application/vnd.oasis.opendocument.text"},
                 {"content.xml", "<office:document-content><office:automatic-styles>" + styles +
                                     "</office:automatic-styles><office:body><office:text>" + body +
                                     "</office:text></office:body></office:document-content>"}});
}

std::string xlsx(const std::vector<std::pair<std::string, std::string>>& sheets,
                 const std::string& shared_strings) {
  const auto root = [](const std::string& name, const std::string& inside) {
    return "<" + name +
           " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main' "
           "xmlns:rel='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>" +
           inside + "</" + name + ">";
  };
  Parts files{
      {"_rels/.rels", "<Relationships>" + link("officeDocument", "xl/workbook.xml") + "</Relationships>"},
      {"xl/strings.xml", root("sst", shared_strings)}};
  std::string links = link("sharedStrings", "strings.xml");
  std::string list;
  for (const auto& [name, rows] : sheets) {
    const std::string part = "worksheets/" + std::to_string(files.size()) + ".xml";
    files["xl/" + part] = root("worksheet", "<sheetData>" + rows + "</sheetData>");
    links += link("worksheet", part);
    list.append("<sheet name='").append(name).append("' rel:id='").append(part).append("'/>");
  }
  files["xl/workbook.xml"] = root("workbook", "<sheets>" + list + "</sheets>");
  files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return zipped(files);
}

std::string ods(const std::string& rows) {
  return zipped(
      {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
       {"content.xml",
        "<office:document-content><office:body><office:spreadsheet><table:table table:name='Sheet1'>" + rows +
            "</table:table></office:spreadsheet></office:body></office:document-content>"}});
}

}  // namespace tateti::test
