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

}  // namespace tateti::tables
