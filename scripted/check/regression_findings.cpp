#include "scripted/check/regression_findings.hpp"

#include <algorithm>
#include <tuple>

#include "scripted/check/divergences.hpp"
#include "scripted/check/problems.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

std::set<Position> positions_in_error(const FileVerdict& file, Side side) {
  std::set<Position> positions;
  for (const Finding& finding : file.findings)
    if (finding.severity == Severity::error && finding.side == side && finding.scene)
      for (const Occurrence& occurrence : finding.occurrences) positions.insert(occurrence.position);
  return positions;
}

Problem worse_than(Names names, std::span<const Step> old_steps) {
  if (old_steps.empty()) return problems::finding_worse_than_gap();
  std::vector<std::string> moves;
  for (const Step step : old_steps) moves.push_back(move_text(names, step.move));
  return problems::finding_worse_than(join(moves, ", "));
}

/// Its game is the one along which the two were compared: a shorter one may be no worse than it was.
Scene regression_scene(const Solution& solution, const SideCheck& now, const Divergence& divergence,
                       const Problem& trouble) {
  const PlayGraph& graph = now.graph;
  Scene scene;
  scene.shows = Code::regression;
  scene.trouble = trouble;
  scene.witness = divergence.route;
  scene.moment = scene.witness.size();
  scene.position = graph.position(divergence.after);
  scene.value = graph.nodes[divergence.after].value;
  scene.best = best_moves(solution, scene.position);
  if (graph.steps_from(divergence.after).empty()) return scene;
  const Step worst = std::ranges::min(graph.steps_from(divergence.after), {}, [&](Step step) {
    const Outcome& outcome = now.outcomes.by_vertex[step.to];
    return std::tuple(graph.value_of(step).result, outcome.attainable, !outcome.can_lose, !outcome.can_stop);
  });
  scene.played = {worst.move, graph.value_of(worst)};
  scene.witness.push_back(worst.move);
  scene.sequel = way_to_loss(graph, now.outcomes, worst.to);
  return scene;
}

}  // namespace

std::shared_ptr<const KeptPlay> keep_play(const Subject& subject, const Analysis& analysis) {
  KeptPlay play{subject.solution, analysis.checks, {}};
  for (const Statement& statement : subject.outline().statements) play.spans.push_back(statement.span);
  return std::make_shared<KeptPlay>(std::move(play));
}

std::vector<Finding> regression_findings(const FileVerdict& file, const SideCheck& then,
                                         const SideCheck& now) {
  const std::set<Position> reported = positions_in_error(file, now.graph.side);
  std::vector<Finding> findings;
  std::map<StatementId, std::size_t> by_statement;
  std::set<std::pair<StatementId, Position>> seen;
  for (const Divergence& divergence : divergences(then, now)) {
    const Position& position = now.graph.position(divergence.after);
    const StatementId statement = blamed_statement(now.graph, divergence.after);
    if (!divergence.worse || reported.contains(position) || !seen.emplace(statement, position).second)
      continue;
    const auto [group, is_new] = by_statement.emplace(statement, findings.size());
    if (is_new) {
      Finding finding{Code::regression, Severity::error, now.graph.side,
                      statement == no_statement ? Span{} : file.play->spans[statement],
                      worse_than(file.naming.names, then.graph.steps_from(divergence.before))};
      finding.scene = regression_scene(file.play->solution, now, divergence, finding.reason);
      findings.push_back(std::move(finding));
    }
    findings[group->second].occurrences.push_back({Code::regression, position, {}});
  }
  return findings;
}

}  // namespace tateti
