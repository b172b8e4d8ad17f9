// A position table in the forms that `export` and `complete` write. Cells go by the rules' own names.
#pragma once

#include <set>

#include "scripted/check/tabulate.hpp"

namespace tateti {

/// With `added`, a column marks the rows for those positions. A last column names any built-in game but the
/// default.
std::string table_csv(const Rules& rules, const Tabulation& table, const std::set<Position>* added = nullptr);
std::string table_json(const Rules& rules, const Tabulation& table, const std::set<Position>& added);
/// A self-contained C99 header. Where the strategy allows several moves, it makes the first.
std::string table_c_header(const Rules& rules, const Tabulation& table);

}  // namespace tateti
