// A table as it was read: its rows, and how its file writes them.
#pragma once

#include "scripted/table/readings.hpp"
#include "scripted/table/turns.hpp"

namespace tateti::tables {

struct Table {
  const Source* source = nullptr;
  Grid grid{};  ///< its records are laid out
  Reading reading{};
  Spellings spellings{};  ///< with any quotes
  Convention convention{};
  bool by_symmetry = false;
  Outline outline{};
  std::vector<Row> rows{};  ///< by statement
  std::vector<std::size_t> unread_records{};

  const Record& record_of(StatementId row) const { return grid.records[rows[row].record]; }
};

/// Whether two versions of a file are taken to mean the same by the same marks and moves.
inline bool is_read_alike(const Table& a, const Table& b) {
  return a.convention.turns == b.convention.turns && a.convention.ranking == b.convention.ranking &&
         a.reading.plays.columns == b.reading.plays.columns &&
         a.reading.naming.names == b.reading.naming.names;
}

}  // namespace tateti::tables
