// Makes users' text fit to be shown on one line, and measures it.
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

}  // namespace tateti
