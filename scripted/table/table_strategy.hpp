// A position table: the first row that matches the board gives the move.
#pragma once

#include <map>

#include "scripted/strategy/strategy.hpp"

namespace tateti {

struct Row {
  CellSet known;  ///< the cells that are not wildcards
  std::array<CellSet, 2> pieces{};
  std::vector<Move> moves;  ///< sorted; none if they could not be read
  std::string opening;      ///< what stands around a move in this file, such as `["` and `"]`
  std::string closing;
};

struct Table {
  Outline outline;
  std::vector<Row> rows;  ///< by statement
};

class TableStrategy final : public Strategy {
 public:
  /// `rules` must outlive it.
  TableStrategy(const Rules& rules, Table table);

  const Outline& outline() const override { return table_.outline; }
  Answer answer(const Situation& situation, Observer& observer) const override;
  std::vector<Mutation> mutations(StatementId statement, std::span<const Move> good) override;
  std::string key_of_row(StatementId row) const override;

 private:
  using Entry = std::pair<std::array<CellSet, 2>, StatementId>;

  const Rules& rules_;
  Table table_;
  /// Rows with their wildcards in the same cells are found by one binary search.
  std::map<CellSet, std::vector<Entry>> by_known_cells_;
};

}  // namespace tateti
