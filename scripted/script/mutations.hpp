// The small edits that could undo a slip of the pen in a script.
#pragma once

#include "scripted/script/syntax.hpp"

namespace tateti {

/// Each one edits `script` in place, and is valid until another is left applied.
std::vector<Variation> script_variations(const Source& source, const Rules& rules, Script& script,
                                         SiteId site);

/// The edit that takes one cell out of a list of two or more, with its separator.
TextEdit removal_from(std::span<const CellRef> list, std::size_t item);

}  // namespace tateti
