// Findings about a case that plays unlike its mirror images, and does no harm by it.
#include <algorithm>

#include "scripted/check/findings.hpp"
#include "scripted/check/mirrors.hpp"
#include "scripted/check/problems.hpp"
#include "scripted/check/witnesses.hpp"

namespace tateti {
namespace {

/// The statement that makes `move` one turn after `vertex`, if one does: the other half of a swap.
StatementId makes_move_next(const PlayGraph& graph, Vertex vertex, Move move) {
  for (const Step reply : graph.steps_from(graph.steps_from(vertex)[0].to))
    if (std::ranges::count(graph.steps_from(reply.to), move, &Step::move) > 0)
      return graph.nodes[reply.to].statement;
  return no_statement;
}

}  // namespace

std::vector<Finding> asymmetry_findings(const Evidence& evidence, const Analysis& fixed,
                                        const std::set<StatementId>& edited) {
  std::vector<Finding> findings;
  const std::vector<Statement>& statements = evidence.subject.outline().statements;
  const auto is_turn = [](const Statement& statement) {
    return statement.kind == StatementKind::action && !statement.in_list;
  };
  if (evidence.subject.outline().form == Form::program || std::ranges::count_if(statements, is_turn) < 3 ||
      !evidence.analysis.complete())
    return findings;
  for (const auto& check : fixed.checks) {
    const PlayGraph& graph = check->graph;
    const Mirrors mirrors(evidence.subject.rules(), graph);
    std::set<StatementId> reported = edited;
    for (const Fault& fault : check->faults)
      if (!is_gap(fault.code)) reported.insert(fault.statement);

    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
      const StatementId statement = graph.nodes[vertex].statement;
      if (statement == no_statement || !is_turn(statements[statement]) || graph.steps_from(vertex).empty() ||
          reported.contains(statement))
        continue;
      const auto consensus = mirrors.against(vertex);
      if (!consensus ||
          !evidence.analysis.for_side(graph.side)->graph.situations.find(graph.situations[vertex]))
        continue;
      reported.insert(statement);
      const std::string move = move_text(evidence.subject.outline().naming.names, consensus->move);
      Finding finding{Code::asymmetric, Severity::note, graph.side, statements[statement].span,
                      problems::finding_asymmetric(consensus->statements, move)};
      if (const StatementId next = makes_move_next(graph, vertex, consensus->move); next != no_statement)
        finding.labels.push_back({statements[next].span, problems::label_comes_later(move)});
      Scene scene = scene_at(evidence.subject, graph, vertex);
      scene.shows = Code::asymmetric;
      scene.played = {graph.steps_from(vertex)[0].move, graph.value_of(graph.steps_from(vertex)[0])};
      scene.witness.push_back(scene.played->move);
      finding.occurrences = {{Code::asymmetric, scene.position, {}}};
      finding.scene = std::move(scene);
      findings.push_back(std::move(finding));
    }
  }
  return findings;
}

}  // namespace tateti
