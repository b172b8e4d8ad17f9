// Keeps users' text as text, wherever it is written.
#pragma once

#include <string>
#include <string_view>

namespace tateti {

/// Valid UTF-8 on one line, with a visible sign for each control character, direction override or stray byte.
std::string printable(std::string_view text);
/// At most `most` code points, with an ellipsis if there were more.
std::string shortened(std::string_view text, std::size_t most);
/// In terminal columns.
std::size_t display_width(std::string_view text);
std::string padded(std::string_view text, std::size_t width);

/// For HTML and XML, in text and in attributes.
std::string markup_escaped(std::string_view text);
/// For a line or a table cell of Markdown. Text in `backticks` becomes a code span.
std::string markdown_escaped(std::string_view text);
std::string percent_encoded(std::string_view path);
/// From the working folder, as CI services want it.
std::string relative_path(const std::string& path);

}  // namespace tateti
