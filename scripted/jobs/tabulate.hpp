// A strategy as a position table.
#pragma once

#include "scripted/check/analysis.hpp"
#include "scripted/jobs/export.hpp"
#include "scripted/table/writers.hpp"

namespace tateti {

struct Tabulation {
  TableRows rows;  ///< one side and then the other, in the order in which games reach them
  std::optional<Conflict> conflict;
  std::size_t gaps = 0;  ///< positions in which it has no legal move, and which get no row
};

std::vector<Move> moves_at(const PlayGraph& graph, Vertex vertex);

/// Throws a `Failure` if a limit, or a program's budget, leaves any game out.
Analysis whole_analysis(const Subject& subject);

Tabulation tabulate(const Subject& subject);

}  // namespace tateti
