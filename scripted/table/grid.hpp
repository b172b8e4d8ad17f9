// Whether a file is a table, and if so how it is cut into records.
#pragma once

#include "scripted/strategy/outline.hpp"
#include "scripted/table/layout.hpp"

namespace tateti::tables {

bool is_json(const Source& source);
/// Whether its name or its first characters leave no doubt that it is meant as a table.
bool has_table_name(const Source& source);
/// The built-in game that a `rules` column or key names, as `export` writes it.
std::optional<NamedRules> rules_of_table(const Source& source);

struct Grid {
  std::vector<Record> records{};
  std::vector<Layout> layouts{};  ///< at least one
  char delimiter = 0;             ///< 0 in JSON
  bool is_nested = false;         ///< as for a `Section`
  std::string chosen{};           ///< its name, if the file has other sheets
};

/// Nothing if the file is not a table. Where `column` chooses among the file's tables, as `NAME` or
/// `NAME!COLUMN`, the name is taken off it.
std::optional<Grid> find_grid(const Source& source, const Rules& rules, const Marks& marks,
                              std::string& column);

}  // namespace tateti::tables
