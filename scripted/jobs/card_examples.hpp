// Picks, among the positions in which a rule moves, the one that best shows what it is for.
#pragma once

#include "scripted/check/analysis.hpp"
#include "scripted/jobs/card.hpp"

namespace tateti {

/// A vertex of one side's play graph at which the strategy moves.
struct Visit {
  const SideCheck* check = nullptr;
  Vertex vertex = 0;

  const Position& position() const { return check->graph.position(vertex); }
  std::vector<Move> moves() const;
  bool is_faulty() const;
};

/// Nothing if there are no visits.
std::optional<CardExample> best_example(const Solution& solution, std::span<const Visit> visits);

}  // namespace tateti
