#include "scripted/check/play_map.hpp"

#include <algorithm>

namespace tateti {
namespace {

struct TakenStatements final : Observer {
  void taken(StatementId statement) override { statements.push_back(statement); }
  std::vector<StatementId> statements;
};

/// The vertices, each before all that it leads to. The graph has no cycle.
std::vector<Vertex> in_playing_order(const PlayGraph& graph) {
  std::vector<Vertex> waiting(graph.size());
  for (const Step step : graph.steps) ++waiting[step.to];
  std::vector<Vertex> order{0};
  for (std::size_t next = 0; next < order.size(); ++next)
    for (const Step step : graph.steps_from(order[next]))
      if (--waiting[step.to] == 0) order.push_back(step.to);
  return order;
}

/// The games that pass through any of the `marked` vertices, each counted once.
std::uint64_t games_through(const SideCheck& check, std::span<const Vertex> order,
                            std::span<const Vertex> marked) {
  std::vector<std::uint64_t> ways(check.graph.size());
  ways[0] = 1;
  std::uint64_t games = 0;
  for (const Vertex vertex : order) {
    if (ways[vertex] == 0) continue;
    if (std::ranges::binary_search(marked, vertex))
      games += ways[vertex] * check.outcomes.by_vertex[vertex].games.total();
    else
      for (const Step step : check.graph.steps_from(vertex)) ways[step.to] += ways[vertex];
  }
  return games;
}

}  // namespace

PlayMap map_play(const Source& source, const Outline& outline, const SideCheck& check, std::size_t most) {
  const PlayGraph& graph = check.graph;
  const auto kept = static_cast<Vertex>(std::min<std::size_t>(most, graph.size()));
  PlayMap map{{}, graph.size() - kept};
  for (Vertex vertex = 0; vertex < kept; ++vertex) {
    const PlayNode& node = graph.nodes[vertex];
    PlayMap::Point point{
        graph.position(vertex),
        node.value,
        score_of(check.outcomes.by_vertex[vertex]),
        line_of(source, outline, node.statement),
        graph.has_ended(vertex),
        {},
        node.stop.reason != StopReason::unexplored && node.stop.reason != StopReason::not_asked};
    for (const Step step : graph.steps_from(vertex)) {
      const bool mapped = step.to < kept && graph.nodes[step.to].stop.reason != StopReason::unexplored;
      point.steps.push_back(
          {step.move, graph.value_of(step), mapped ? std::optional<std::size_t>(step.to) : std::nullopt});
    }

    map.points.push_back(std::move(point));
  }
  return map;
}

std::vector<StatementUse> statement_uses(const Source& source, const Subject& subject,
                                         const Analysis& analysis, std::size_t most) {
  // Counting takes a pass over the graph for each statement.
  constexpr std::size_t most_counting = 50'000'000;
  const Outline& outline = subject.outline();
  std::vector<StatementUse> uses(std::min(most, outline.statements.size()));
  for (StatementId statement = 0; statement < uses.size(); ++statement)
    uses[statement] = {line_of(source, outline, statement), false, 0, {}, {}, {}};
  for (const auto& check : analysis.checks) {
    const PlayGraph& graph = check->graph;
    std::vector<std::vector<Vertex>> users(uses.size());
    for (Vertex vertex = 0; vertex < graph.size() && !uses.empty(); ++vertex) {
      if (!graph.is_ours(vertex) || graph.has_ended(vertex) ||
          graph.nodes[vertex].stop.reason == StopReason::unexplored)
        continue;
      TakenStatements taken;
      ask(*subject.strategy, subject.rules(), graph.situations[vertex], &taken);
      for (const StatementId statement : taken.statements)
        if (statement < uses.size()) users[statement].push_back(vertex);
      const PlayNode& node = graph.nodes[vertex];
      if (node.statement >= uses.size() || (node.stop && is_gap(code_for(node.stop.reason)))) continue;
      const auto is_best = [&](Step step) { return graph.value_of(step) == node.value; };
      uses[node.statement].best = uses[node.statement].best.value_or(true) && !node.stop &&
                                  std::ranges::all_of(graph.steps_from(vertex), is_best);
    }
    const bool countable = check->score().games && uses.size() * graph.size() <= most_counting;
    const std::vector<Vertex> order = countable ? in_playing_order(graph) : std::vector<Vertex>{};
    for (StatementId statement = 0; statement < uses.size(); ++statement) {
      StatementUse& use = uses[statement];
      if (users[statement].empty()) continue;
      use.games = countable && use.games
                      ? std::optional(*use.games + games_through(*check, order, users[statement]))
                      : std::nullopt;
      if (std::exchange(use.reached, true)) continue;
      use.side = graph.side;
      use.route = graph.moves_to(users[statement].front());
    }
  }
  // A line with several statements (`SI ... ENTONCES PONER ...`) is reported as its last, innermost one.
  std::vector<StatementUse> by_line;
  for (StatementId statement = 0; statement < uses.size(); ++statement) {
    const Statement& about = outline.statements[statement];
    if (about.kind == StatementKind::part || (about.side && analysis.for_side(*about.side) == nullptr))
      continue;
    const bool same_line = !by_line.empty() && by_line.back().line == uses[statement].line;
    if (same_line && by_line.back().best) continue;
    if (same_line) by_line.pop_back();
    by_line.push_back(std::move(uses[statement]));
  }
  return by_line;
}

}  // namespace tateti
