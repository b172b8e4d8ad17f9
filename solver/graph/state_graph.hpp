// The engine for small games: every reachable position a vertex, every legal move an edge.
#pragma once

#include "tateti/solution.hpp"

namespace tateti {

std::shared_ptr<const Solution> solve_state_graph(const Rules& rules, const SolveOptions& options);

}  // namespace tateti
