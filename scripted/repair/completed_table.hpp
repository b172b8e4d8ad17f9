// What `complete` makes of a table.
#pragma once

#include <algorithm>
#include <set>

#include "scripted/check/analysis.hpp"

namespace tateti {

/// A table's sound moves, and a best move wherever it has none.
class CompletedTable final : public Strategy {
 public:
  CompletedTable(const Subject& table, bool forbid_slow) : table_(table), forbid_slow_(forbid_slow) {
    outline_.form = Form::table;
  }

  const Outline& outline() const override { return outline_; }

  Answer answer(const Situation& situation, Observer& /*observer*/) const override {
    const Solution& game = table_.solution;
    std::vector<Move> moves = ask(*table_.strategy, game.rules(), situation).moves;
    std::erase_if(moves, [&](Move move) {
      const auto code = judge_move(game.value(situation.position), game.value(situation.position, move));
      return code && code != Code::weak_defence && (code != Code::slow_win || forbid_slow_);
    });
    if (!moves.empty()) return {.moves = moves};
    added.insert(situation.position);
    return {.moves = {best_moves(game, situation.position).front()}};
  }

  mutable std::set<Position> added;

 private:
  const Subject& table_;
  bool forbid_slow_;
  Outline outline_;
};

}  // namespace tateti
