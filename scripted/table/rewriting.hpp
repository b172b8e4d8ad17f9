// Changes, adds and removes rows, and leaves the rest of a table's file as it is.
#pragma once

#include "scripted/table/table_strategy.hpp"

namespace tateti::tables {

/// A position, and the moves that a table may make there, the best first.
using Allowed = std::pair<Position, std::vector<Move>>;

struct Rewrite {
  std::vector<TextEdit> edits{};
  std::size_t changed = 0;
  std::size_t added = 0;
};

/// Makes the table keep to the allowed moves. Nothing if its layout has no way to say so.
std::optional<Rewrite> rewrite_to_allow(const TableStrategy& strategy, std::span<const Allowed> allowed);

/// Removes these records, which are sorted. Nothing if records share their text.
std::optional<std::vector<TextEdit>> removals(const Table& table, std::span<const std::size_t> records);

}  // namespace tateti::tables
