#include "solver/graph/excerpt_graph.hpp"

#include "solver/game/symmetry.hpp"

namespace tateti {

GraphExcerpt excerpt_states(const Solution& solution, const Position& root, const ExcerptOptions& options) {
  const std::vector<Symmetry> group = options.fold ? symmetries(solution.rules()) : std::vector<Symmetry>{};
  return cut_excerpt(
      root, options, [&](const Position& position) { return canonical(group, position); },
      [&](const Position& position) { return GraphExcerpt::Point{position, solution.value(position)}; },
      [&](const Position& position, const auto& link) {
        for (const Move move : legal_moves(solution.rules(), position)) link(move, after(position, move));
      });
}

}  // namespace tateti
