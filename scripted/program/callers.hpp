// What the lines around a function's calls do. The game loop is never run, so its text is all there is to go
// by.
#pragma once

#include "scripted/program/inputs.hpp"

namespace tateti::programs {

/// Whether a move seems to be drawn at random beside a call, in place of the function's.
bool has_draw_beside_it(const Setting& setting);

/// A line that seems to replace, shift or drop the move that the function returns; otherwise 0.
int line_that_changes_move(const Setting& setting, const Call& call);

/// Whether the game loop calls it before it waits for the player.
bool moves_before_player(const Source& source, const Survey& survey, const std::string& name);

}  // namespace tateti::programs
