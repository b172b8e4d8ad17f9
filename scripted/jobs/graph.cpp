#include "scripted/jobs/graph.hpp"

#include <algorithm>

#include "solver/game/symmetry.hpp"

namespace tateti {
namespace {

Vertex root_of(const PlayGraph& graph, std::span<const Move> route, const std::optional<Position>& board) {
  Vertex root = 0;
  while (board && root < graph.size() && graph.position(root) != *board) ++root;
  if (root == graph.size()) fail("position.not-played");
  for (const Move move : route) {
    const auto step = std::ranges::find(graph.steps_from(root), move, &Step::move);
    if (step == graph.steps_from(root).end()) fail("position.not-played");
    root = step->to;
  }
  return root;
}

}  // namespace

GraphExcerpt excerpt_play(const Source& source, const Subject& subject, Side side,
                          std::span<const Move> route, const std::optional<Position>& board,
                          const ExcerptOptions& options) {
  const PlayGraph graph = check(*subject.strategy, subject.solution, side, subject.limit).graph;
  const std::vector<Symmetry> group = symmetries(subject.rules());
  return cut_excerpt(
      root_of(graph, route, board), options,
      [&](Vertex vertex) {
        return options.fold ? Situation{canonical(group, graph.position(vertex)), {}, {}}
                            : graph.situations[vertex];
      },
      [&](Vertex vertex) {
        const PlayNode& node = graph.nodes[vertex];
        const int line = line_of(source, subject.outline(), node.site);
        return GraphExcerpt::Point{graph.position(vertex), subject.solution.value(graph.position(vertex)),
                                   line, node.refusal && node.refusal.stop != Stop::unexplored};
      },
      [&](Vertex vertex, const auto& link) {
        if (graph.nodes[vertex].refusal.stop == Stop::unexplored)
          fail("limit.situations", {std::to_string(subject.limit)});
        for (const Step step : graph.steps_from(vertex)) link(step.move, step.to);
      });
}

}  // namespace tateti
