// A position table: the first row that matches the board gives the move.
#pragma once

#include <map>
#include <set>

#include "scripted/strategy/strategy.hpp"
#include "scripted/table/table.hpp"
#include "solver/game/symmetry.hpp"

namespace tateti::tables {

/// What a row plays in a position.
struct RowMoves {
  StatementId row = no_statement;
  std::size_t symmetry = 0;  ///< that takes the position to the row's board
  std::vector<Move> moves{};
};

class TableStrategy final : public Strategy {
 public:
  /// `game` must outlive it.
  TableStrategy(const Solution& game, Table table);

  const Outline& outline() const override { return table_.outline; }
  Answer answer(const Situation& situation, Observer& observer) const override;
  std::vector<Mutation> mutations(StatementId statement, std::span<const Move> good) override;
  std::string key_of_row(StatementId row) const override;

  const Table& table() const { return table_; }
  const Rules& rules() const { return game_.rules(); }
  /// The identity alone, unless the table goes by symmetry.
  std::span<const Symmetry> symmetries() const { return symmetries_; }

  /// The marks that may have started a game which reaches this position. A table may have rows for both.
  std::vector<Side> openers_at(const Position& position) const;
  /// Empty if no row matches. A row that could not be read comes without moves.
  std::vector<RowMoves> moves_at(const Position& position, Side opener, Observer& observer) const;
  /// Whether a rotation or a reflection of the position has a row.
  bool has_image_of(const Position& position) const;
  /// Whether hardly any two rows are rotations or reflections of each other.
  bool has_a_row_per_class() const;
  /// The rows for the same board and turn whose values compete with this one's, itself included.
  std::vector<StatementId> rivals_of(StatementId row) const;

 private:
  using Key = std::pair<std::array<CellSet, 2>, StatementId>;

  std::vector<StatementId> matching(const Position& position, Side opener) const;
  std::set<Position> reach_of(Side opener, Side side) const;
  std::vector<Move> good_for_row(StatementId row, std::span<const Move> good) const;

  const Solution& game_;
  Table table_;
  std::vector<Symmetry> symmetries_;
  /// Rows with their wildcards in the same cells are found by one binary search.
  std::map<CellSet, std::vector<Key>> by_known_cells_;
  std::array<std::vector<Side>, 2> openers_;  ///< by side
  /// By opener, where both have rows for one side: the positions that their own games reach.
  std::array<std::set<Position>, 2> reach_;
};

}  // namespace tateti::tables
