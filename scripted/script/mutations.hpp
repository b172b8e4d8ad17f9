// The small edits that could undo a typo in a script.
#pragma once

#include "scripted/script/syntax.hpp"

namespace tateti {

/// Each one edits `script` in place, and is valid until another is left applied.
std::vector<Mutation> script_mutations(const Source& source, const Rules& rules, Script& script,
                                       StatementId statement);

/// The edit that takes one cell out of a list of two or more, with its separator.
TextEdit removal_from(std::span<const CellRef> list, std::size_t item);

}  // namespace tateti
