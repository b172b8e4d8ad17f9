// Pieces of Markdown in which users' text stays text.
#pragma once

#include "report/words/narration.hpp"

namespace tateti {

std::string markdown_list(std::span<const std::string> sentences);
std::string markdown_table(const TextTable& table);
/// A code block whose fence is longer than any run of backticks in it.
std::string fenced(const std::string& text);

}  // namespace tateti
