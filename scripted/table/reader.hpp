// From CSV, JSON or a workbook to a position table.
#pragma once

#include "scripted/table/table.hpp"

namespace tateti::tables {

/// Nothing if the file is not a table, by its name or its looks. Throws a `Failure` that names the flag to
/// use where the table can be read in more than one way. `source` must outlive the result.
std::optional<Table> read_table(const Source& source, const Solution& game, const TableOptions& options);

/// As far as the boards and moves, finished games included, which needs no solution.
std::optional<Table> read_rows(const Source& source, const Rules& rules, const TableOptions& options);

}  // namespace tateti::tables
