#include "scripted/check/play_map.hpp"

#include <algorithm>

namespace tateti {
namespace {

struct TakenSites final : Observer {
  void taken(SiteId site) override { sites.push_back(site); }
  std::vector<SiteId> sites;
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
std::uint64_t games_through(const Check& check, std::span<const Vertex> order,
                            std::span<const Vertex> marked) {
  std::vector<std::uint64_t> ways(check.graph.size());
  ways[0] = 1;
  std::uint64_t games = 0;
  for (const Vertex vertex : order) {
    if (ways[vertex] == 0) continue;
    if (std::ranges::binary_search(marked, vertex))
      games += ways[vertex] * check.prospects.outlooks[vertex].games.total();
    else
      for (const Step step : check.graph.steps_from(vertex)) ways[step.to] += ways[vertex];
  }
  return games;
}

}  // namespace

PlayMap map_play(const Source& source, const Outline& outline, const Check& check, std::size_t most) {
  const PlayGraph& graph = check.graph;
  const auto kept = static_cast<Vertex>(std::min<std::size_t>(most, graph.size()));
  PlayMap map{{}, graph.size() - kept};
  for (Vertex vertex = 0; vertex < kept; ++vertex) {
    const PlayNode& node = graph.nodes[vertex];
    PlayMap::Point point{graph.position(vertex),
                         node.value,
                         score_of(check.prospects.outlooks[vertex]),
                         line_of(source, outline, node.site),
                         graph.has_ended(vertex),
                         {}};
    for (const Step step : graph.steps_from(vertex)) {
      const bool mapped = step.to < kept && graph.nodes[step.to].refusal.stop != Stop::unexplored;
      point.steps.push_back(
          {step.move, graph.value_of(step), mapped ? std::optional<std::size_t>(step.to) : std::nullopt});
    }
    map.points.push_back(std::move(point));
  }
  return map;
}

std::vector<StatementUse> statement_uses(const Source& source, const Subject& subject, const Survey& survey,
                                         std::size_t most) {
  // Counting takes a pass over the graph for each statement.
  constexpr std::size_t most_counting = 50'000'000;
  const Outline& outline = subject.outline();
  std::vector<StatementUse> uses(std::min(most, outline.sites.size()));
  for (SiteId site = 0; site < uses.size(); ++site)
    uses[site] = {line_of(source, outline, site), false, 0, {}, {}, {}};
  for (const auto& check : survey.checks) {
    const PlayGraph& graph = check->graph;
    std::vector<std::vector<Vertex>> users(uses.size());
    for (Vertex vertex = 0; vertex < graph.size() && !uses.empty(); ++vertex) {
      if (!graph.is_ours(vertex) || graph.has_ended(vertex) ||
          graph.nodes[vertex].refusal.stop == Stop::unexplored)
        continue;
      TakenSites taken;
      ask(*subject.strategy, subject.rules(), graph.situations[vertex], &taken);
      for (const SiteId site : taken.sites)
        if (site < uses.size()) users[site].push_back(vertex);
      const PlayNode& node = graph.nodes[vertex];
      if (node.site >= uses.size() || (node.refusal && is_gap(code_for(node.refusal.stop)))) continue;
      const auto is_best = [&](Step step) { return graph.value_of(step) == node.value; };
      uses[node.site].best = uses[node.site].best.value_or(true) && !node.refusal &&
                             std::ranges::all_of(graph.steps_from(vertex), is_best);
    }
    const bool countable = check->score().games && uses.size() * graph.size() <= most_counting;
    const std::vector<Vertex> order = countable ? in_playing_order(graph) : std::vector<Vertex>{};
    for (SiteId site = 0; site < uses.size(); ++site) {
      StatementUse& use = uses[site];
      if (users[site].empty()) continue;
      use.games = countable && use.games
                      ? std::optional(*use.games + games_through(*check, order, users[site]))
                      : std::nullopt;
      if (std::exchange(use.reached, true)) continue;
      use.side = graph.side;
      use.route = graph.moves_to(users[site].front());
    }
  }
  // A line with several sites (`SI ... ENTONCES PONER ...`) is known by its last and innermost.
  std::vector<StatementUse> by_line;
  for (SiteId site = 0; site < uses.size(); ++site) {
    const Site& about = outline.sites[site];
    if (about.kind == SiteKind::part || (about.side && survey.for_side(*about.side) == nullptr)) continue;
    const bool same_line = !by_line.empty() && by_line.back().line == uses[site].line;
    if (same_line && by_line.back().best) continue;
    if (same_line) by_line.pop_back();
    by_line.push_back(std::move(uses[site]));
  }
  return by_line;
}

}  // namespace tateti
