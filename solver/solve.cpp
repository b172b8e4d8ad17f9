// Picks an engine, and refuses a game that would not fit before anything is allocated.
#include <algorithm>

#include "solver/dense/engine.hpp"
#include "solver/dense/tuning.hpp"
#include "solver/graph/state_graph.hpp"
#include "solver/support/memory.hpp"
#include "solver/support/problems.hpp"

namespace tateti {
namespace {

struct Need {
  Engine engine;
  double bytes;
  bool countable;  ///< its 32-bit numbers are enough
};

Need graph_need(const Rules& rules, double positions) {
  constexpr double bytes_per_position = 110;
  constexpr double bytes_per_move = 28;
  const auto cells = static_cast<double>(rules.size());
  const auto pieces = static_cast<double>(rules.pieces);
  double links = 0;
  for (const CellSet from_one_cell : rules.links) links += static_cast<double>(from_one_cell.size());
  const double empty = std::max(1.0, cells - 2 * pieces + 1);
  const double moves = positions * std::max({empty / 2, pieces * links / cells * empty / cells,
                                             has_slides(rules) ? 0 : cells / 4});
  return {Engine::graph, positions * bytes_per_position + moves * bytes_per_move,
          std::max(positions, moves) < 2e9};
}

Need dense_need(const Rules& rules, const dense::Plan& plan) {
  const auto is_rankable = [&](const dense::Shape& shape) {
    return dense::binomial(rules.size(), shape.movers) < 2e9;
  };
  return {Engine::dense, dense::dense_bytes(rules, plan, symmetries(rules, dense::tuning::most_symmetries)),
          std::ranges::all_of(plan.shapes, is_rankable)};
}

Engine choose_engine(const Rules& rules, const SolveOptions& options) {
  const dense::Plan plan = dense::plan_for(rules);
  const double positions = dense::possible_positions(rules, plan);
  const bool is_small = positions <= dense::tuning::most_graph_positions;
  if (is_small && options.engine != Engine::dense && options.memory == 0) return Engine::graph;

  std::vector<Need> needs{dense_need(rules, plan), graph_need(rules, positions)};
  if (is_small) std::ranges::reverse(needs);
  std::erase_if(needs, [&](const Need& need) {
    return options.engine != Engine::automatic && options.engine != need.engine;
  });
  const double limit = options.memory == 0
                           ? available_memory()
                           : std::min(available_memory(), static_cast<double>(options.memory));
  for (const Need& need : needs)
    if (need.countable && need.bytes <= limit) return need.engine;
  const double least = std::ranges::min(needs, {}, &Need::bytes).bytes;
  const auto too_large = least > limit ? problems::limit_memory : problems::limit_engine;
  fail(too_large(rules.name, bytes_text(least), bytes_text(limit)));
}

}  // namespace

std::shared_ptr<const Solution> solve(const Rules& rules, const SolveOptions& options) {
  auto solution = choose_engine(rules, options) == Engine::graph ? solve_state_graph(rules, options)
                                                                 : dense::solve_dense(rules, options);
  if (options.on_progress) options.on_progress({Progress::Phase::done});
  return solution;
}

}  // namespace tateti
