// What "win", "block" and "fork" mean, in either phase. docs/language.md says the same in words.
#pragma once

#include "scripted/strategy/strategy.hpp"

namespace tateti {

enum class Tactic : std::uint8_t { cell, region, win, block, fork, block_fork, opposite_corner };

/// One of the things that an action allows: `C`, `G-D`, `esquina`, `ganar`.
struct Option {
  Tactic tactic = Tactic::cell;
  CellRef to{};
  CellRef from{};
  CellSet region{};                    ///< for the opposite corner: the corners meant, if not all
  std::optional<Owner> across_from{};  ///< and who holds them; the rival, unless it is said
};

/// The legal moves that one option of an action allows the side to move.
std::vector<Move> moves_for(const Rules& rules, const Position& position, const Option& option);

std::vector<Move> winning_moves(const Rules& rules, const Position& position);

/// The same board with the other side to move.
constexpr Position with_rival_to_move(Position position) { return after(position, Move{}); }

}  // namespace tateti
