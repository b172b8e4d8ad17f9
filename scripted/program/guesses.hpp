// The calls worth trying for a function.
#pragma once

#include "scripted/program/inputs.hpp"

namespace tateti::programs {

struct Guesses {
  std::vector<Call> calls{};  ///< the likeliest first, still without their marks and their form of move
  Json variables{};
  std::string unknown{};  ///< the variable that ruled some out
};

/// Calls that give it the board.
Guesses guesses_with_board(const Setting& setting, Runner& runner);
/// Calls that tell it the rival's move, and leave the rest to it.
Guesses guesses_with_last_move(const Setting& setting, Runner& runner);

/// Every form that its move may have.
std::vector<MoveForm> move_forms(const Rules& rules, const Call& call);

}  // namespace tateti::programs
