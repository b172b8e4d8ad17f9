// Small documents and workbooks, from the XML of their bodies.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace tateti::test {

using Parts = std::map<std::string, std::string>;

std::string zipped(const Parts& files);

/// `parts` holds what is inside the root of "styles", "numbering", "footnotes" and the like.
std::string docx(const std::string& body, const Parts& parts = {});
std::string word_run(const std::string& text);
std::string word_paragraph(const std::string& text, const std::string& properties = "");

std::string odt(const std::string& body, const std::string& styles = "");

/// Each sheet is its name and its rows.
std::string xlsx(const std::vector<std::pair<std::string, std::string>>& sheets,
                 const std::string& shared_strings = "");
std::string ods(const std::string& rows);

}  // namespace tateti::test
