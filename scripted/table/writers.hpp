// A position table in the forms that `export` and `complete` write. Cells go by the rules' own names.
#pragma once

#include <set>

#include "tateti/rules.hpp"

namespace tateti {

/// The moves that a strategy allows in each position.
using TableRows = std::vector<std::pair<Position, std::vector<Move>>>;

/// With `added`, a column marks the rows for those positions.
/// A last column names any built-in game but the default.
std::string table_csv(const Rules& rules, const TableRows& table, const std::set<Position>* added = nullptr);
std::string table_json(const Rules& rules, const TableRows& table, const std::set<Position>& added);
/// A self-contained C99 header. Where the strategy allows several moves, it makes the first.
std::string table_c_header(const Rules& rules, const TableRows& table);

}  // namespace tateti
