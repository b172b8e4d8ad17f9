// From CSV, TSV or JSON to a position table.
#pragma once

#include "scripted/table/table_strategy.hpp"

namespace tateti {

struct TableOptions {
  std::optional<Naming> naming;
  std::string marks;
  std::string column;
};

/// Nothing if the file is not a table, by its name or its looks. Throws a `Failure` that names the flag to
/// use where the table can be read in more than one way.
std::optional<Table> read_table(const Source& source, const Rules& rules, const TableOptions& options);

}  // namespace tateti
