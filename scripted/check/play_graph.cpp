#include "scripted/check/play_graph.hpp"

#include <algorithm>

namespace tateti {
namespace {

/// Keeps the memory of a graph with few vertices and many edges in proportion to its limit.
constexpr std::size_t steps_per_situation = 16;
/// The same for its time, where a script has very many rules.
constexpr std::size_t tests_per_situation = 40;

}  // namespace

std::vector<Vertex> PlayGraph::path_to(Vertex vertex) const {
  std::vector<Vertex> path{vertex};
  while (path.back() != 0) path.push_back(nodes[path.back()].parent);
  std::ranges::reverse(path);
  return path;
}

std::vector<Move> PlayGraph::moves_to(Vertex vertex) const {
  std::vector<Move> moves;
  for (const Vertex passed : path_to(vertex))
    if (passed != 0) moves.push_back(nodes[passed].arrival);
  return moves;
}

Vertex PlayGraph::reach(const Solution& solution, const Situation& situation, Vertex parent, Move arrival) {
  const auto [vertex, is_new] = situations.add(situation);
  if (is_new) {
    const Value value = solution.value(situation.position);
    nodes.push_back(
        {.value = is_ours(vertex) ? value : opposite(value), .parent = parent, .arrival = arrival});
  }
  return vertex;
}

PlayGraph explore(const Strategy& strategy, const Solution& solution, Side side, std::size_t limit,
                  GraphObserver& observer) {
  const Rules& rules = solution.rules();
  const Outline& outline = strategy.outline();
  PlayGraph graph{side};
  graph.reach(solution, opening_situation(rules, outline), 0, {});

  std::vector<Move> moves;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    Situation situation = graph.situations[vertex];
    legal_moves(rules, situation.position, moves);
    if (moves.empty()) continue;
    if (graph.size() >= limit || graph.steps.size() >= steps_per_situation * limit ||
        observer.tests >= tests_per_situation * limit) {
      graph.nodes[vertex].stop = {StopReason::unexplored};
      graph.complete = false;
      continue;
    }
    Answer answer{.next = situation.resume};
    if (graph.is_ours(vertex)) {
      observer.vertex = vertex;
      answer = ask(strategy, rules, situation, &observer);
      graph.nodes[vertex].statement = answer.statement;
      graph.nodes[vertex].stop = answer.stop;
      graph.complete = graph.complete && answer.stop.reason != StopReason::unexplored;
      moves.assign(answer.moves.begin(), answer.moves.end());
    }
    graph.nodes[vertex].first_step = static_cast<Vertex>(graph.steps.size());
    graph.nodes[vertex].step_count = static_cast<Vertex>(moves.size());
    for (const Move move : moves) {
      situation.resume = answer.after(move);
      graph.steps.push_back({move, graph.reach(solution, after(outline, situation, move), vertex, move)});
    }
  }
  return graph;
}

}  // namespace tateti
