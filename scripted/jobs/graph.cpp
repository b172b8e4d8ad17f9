#include "scripted/jobs/graph.hpp"

#include <algorithm>

#include "scripted/check/analysis.hpp"
#include "scripted/jobs/problems.hpp"
#include "solver/game/symmetry.hpp"

namespace tateti {
namespace {

/// Walks breadth first from `root`. `identify` says which states are one vertex, `describe` gives a state's
/// point, and `expand` calls its second argument with each move and the state that it leads to.
template <class State, class Identify, class Describe, class Expand>
GraphExcerpt cut_excerpt(const State& root, const ExcerptOptions& options, Identify identify,
                         Describe describe, Expand expand) {
  GraphExcerpt excerpt;
  Numbering<decltype(identify(root))> numbers;
  std::vector<std::pair<State, std::size_t>> queue{{root, 0}};
  numbers.add(identify(root));
  for (Vertex vertex = 0; vertex < queue.size(); ++vertex) {
    const auto [state, depth] = queue[vertex];
    excerpt.points.push_back(describe(state));
    if (depth == options.depth) continue;
    const std::size_t first_link = excerpt.links.size();
    expand(state, [&, next_depth = depth + 1](Move move, const State& next) {
      const auto [to, is_new] = numbers.add(identify(next));
      if (is_new) queue.emplace_back(next, next_depth);
      for (std::size_t link = first_link; link < excerpt.links.size(); ++link)
        if (excerpt.links[link].to == to) return;
      excerpt.links.push_back({vertex, to, move});
    });
    if (queue.size() > options.most_points) fail(problems::limit_graph(options.most_points));
  }
  return excerpt;
}

Vertex root_of(const PlayGraph& graph, std::span<const Move> route, const std::optional<Position>& board) {
  Vertex root = 0;
  while (board && root < graph.size() && graph.position(root) != *board) ++root;
  if (root == graph.size()) fail(problems::position_not_played());
  for (const Move move : route) {
    const auto step = std::ranges::find(graph.steps_from(root), move, &Step::move);
    if (step == graph.steps_from(root).end()) fail(problems::position_not_played());
    root = step->to;
  }
  return root;
}

}  // namespace

GraphExcerpt excerpt_states(const Solution& solution, const Position& root, const ExcerptOptions& options) {
  const std::vector<Symmetry> group = options.fold ? symmetries(solution.rules()) : std::vector<Symmetry>{};
  return cut_excerpt(
      root, options, [&](const Position& position) { return canonical(group, position); },
      [&](const Position& position) { return GraphExcerpt::Point{position, solution.value(position)}; },
      [&](const Position& position, const auto& link) {
        for (const Move move : legal_moves(solution.rules(), position)) link(move, after(position, move));
      });
}

GraphExcerpt excerpt_play(const LoadedFile& file, Side side, std::span<const Move> route,
                          const std::optional<Position>& board, const ExcerptOptions& options) {
  const Subject& subject = *file.subject;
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
        const int line = line_of(*file.source, subject.outline(), node.statement);
        return GraphExcerpt::Point{graph.position(vertex), subject.solution.value(graph.position(vertex)),
                                   line, node.stop && node.stop.reason != StopReason::unexplored};
      },
      [&](Vertex vertex, const auto& link) {
        if (graph.nodes[vertex].stop.reason == StopReason::unexplored)
          fail(problems::limit_situations(subject.limit));
        for (const Step step : graph.steps_from(vertex)) link(step.move, step.to);
      });
}

}  // namespace tateti
