// Retrograde analysis on any game graph.
#pragma once

#include <optional>
#include <span>

#include "solver/graph/digraph.hpp"

namespace tateti {

/// Who can force a win from a vertex, and in how many plies. Without a winner, play is drawn or endless.
struct ForcedWin {
  std::optional<Side> winner;
  int plies = 0;
};

/// Spreads the winners of the ended games, already in `forced_wins`, back over the whole graph.
/// `choosers` says who picks the edge out of each vertex.
void retrograde(const Digraph& graph, std::span<const Side> choosers, std::span<ForcedWin> forced_wins);

}  // namespace tateti
