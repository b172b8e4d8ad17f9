// Which game a table is for, where it does not say.
#pragma once

#include "scripted/table/options.hpp"

namespace tateti::tables {

/// The built-in game whose numbers of pieces and kinds of move fit a table best; `usual` where none is
/// better, and for a file that is no table. Throws a `Failure` that asks for `--rules` if none fits.
std::string game_that_fits(const Source& source, const Rules& usual, const TableOptions& options);

}  // namespace tateti::tables
