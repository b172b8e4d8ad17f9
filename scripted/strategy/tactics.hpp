// What "win", "block" and "fork" mean, in either phase. docs/language.md says the same in words.
#pragma once

#include "scripted/script/syntax.hpp"

namespace tateti {

/// The legal moves that one option of an action allows the side to move.
std::vector<Move> moves_for(const Rules& rules, const Position& position, const Option& option);

std::vector<Move> winning_moves(const Rules& rules, const Position& position);

/// The same board with the other side to move.
constexpr Position turned_over(Position position) { return after(position, Move{}); }

}  // namespace tateti
