// Whether a file is a table, and if so how it is cut into rows and where its boards are.
#pragma once

#include "scripted/strategy/outline.hpp"
#include "scripted/table/columns.hpp"

namespace tateti {

bool is_json(const Source& source);
bool has_table_name(const Source& source);
/// The built-in game that a `rules` column or key names, as `export` writes it.
std::optional<NamedRules> rules_of_table(const Source& source);

struct Grid {
  std::vector<Record> records;
  Columns columns;
};

/// Nothing if the file is not a table. Where `column` chooses among the tables of a JSON file, it is cleared.
std::optional<Grid> find_grid(const Source& source, const Rules& rules, const Marks& marks,
                              std::string& column);

}  // namespace tateti
