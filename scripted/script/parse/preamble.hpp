// Tells a title and a legend from instructions. When in doubt, a line is an instruction, and is reported.
#pragma once

#include "scripted/script/parse/lines.hpp"

namespace tateti {

/// `NF1 = Nuestra Ficha 1`.
bool is_legend(const Line& line);

/// How many lines at the top are title and legend.
std::size_t preamble_length(std::span<const ReadLine> lines);

}  // namespace tateti
