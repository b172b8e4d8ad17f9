#include "scripted/jobs/tabulate.hpp"

#include <algorithm>
#include <map>

#include "scripted/jobs/problems.hpp"

namespace tateti {
namespace {

Conflict::Game game_at(const Outline& outline, const PlayGraph& graph, Vertex vertex) {
  return {graph.moves_to(vertex), moves_at(graph, vertex), span_of(outline, graph.nodes[vertex].statement)};
}

}  // namespace

std::vector<Move> moves_at(const PlayGraph& graph, Vertex vertex) {
  std::vector<Move> moves;
  for (const Step step : graph.steps_from(vertex)) moves.push_back(step.move);
  return moves;
}

Analysis whole_analysis(const Subject& subject) {
  Analysis analysis = analyse(subject);
  for (const auto& check : analysis.checks) {
    const PlayGraph& graph = check->graph;
    const auto was_not_asked = [](const PlayNode& node) { return node.stop.reason == StopReason::not_asked; };
    if (subject.program && (!graph.complete || std::ranges::any_of(graph.nodes, was_not_asked)))
      fail(problems::program_not_all_asked());
    if (!graph.complete) fail(problems::limit_situations(subject.limit));
  }
  return analysis;
}

Tabulation tabulate(const Subject& subject) {
  Tabulation table;
  for (const auto& check : whole_analysis(subject).checks) {
    const PlayGraph& graph = check->graph;
    std::map<Position, Vertex> first_seen;
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
      if (!graph.is_ours(vertex) || graph.has_ended(vertex)) continue;
      const auto [first, is_new] = first_seen.emplace(graph.position(vertex), vertex);
      std::vector<Move> moves = moves_at(graph, vertex);
      if (!is_new && !table.conflict && moves != moves_at(graph, first->second))
        table.conflict = {
            first->first,
            {game_at(subject.outline(), graph, first->second), game_at(subject.outline(), graph, vertex)}};
      if (is_new && moves.empty()) ++table.gaps;
      if (is_new && !moves.empty() && !moves[0].is_pass())
        table.rows.emplace_back(first->first, std::move(moves));
    }
  }
  return table;
}

}  // namespace tateti
