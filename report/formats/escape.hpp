// Keeps users' text as text inside HTML, XML, Markdown and URIs.
#pragma once

#include <string>
#include <string_view>

namespace tateti {

/// For HTML and XML, in text and in attributes.
std::string markup_escaped(std::string_view text);
/// For a line or a table cell of Markdown. Text in `backticks` becomes a code span.
std::string markdown_escaped(std::string_view text);
std::string percent_encoded(std::string_view path);

}  // namespace tateti
