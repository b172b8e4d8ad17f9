#include "solver/state_graph.hpp"

namespace tateti {

std::shared_ptr<const Solution> solve(const Rules& rules, const SolveOptions& options) {
  return solve_state_graph(rules, options);
}

}  // namespace tateti
