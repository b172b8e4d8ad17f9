// One side's play written down, so that it can be compared after the strategy itself has changed:
//
//     O../.X./... X: B C       in this position the strategy may play B or C
//     OO./.X./..X X:           here it has no move
//
// A script can play one position in several ways, according to how the game got there. Those are numbered,
// and a move names the one that it leads to. The rival's turns are listed only to say that:
//
//     X../.X./.O. O: G#2
//     X../.X./OO. X #2: I
#pragma once

#include "scripted/check/analysis.hpp"

namespace tateti {

/// Sorted. It depends on the play alone, and not on the text that gave it.
using PlayRecord = std::vector<std::string>;

/// `graph` must be complete.
PlayRecord record_play(const Rules& rules, const PlayGraph& graph);

/// The graph and outcomes of the recorded play, without statements or faults.
/// Nothing if the record is not the whole of a side's legal play in this game.
std::optional<SideCheck> replay(const Solution& solution, Side side, const PlayRecord& record);

}  // namespace tateti
