// Findings about text that does no harm in any game: dead branches, impossible cells, odd mirror cases.
#include <algorithm>

#include "scripted/check/findings.hpp"
#include "scripted/check/mirrors.hpp"
#include "scripted/check/witnesses.hpp"
#include "solver/game/notation.hpp"

namespace tateti {
namespace {

/// The first game in which a site, or else the block around it, comes up.
std::optional<Scene> first_visit(const Evidence& evidence, SiteId site) {
  for (; site != no_site; site = evidence.site(site).parent)
    for (const auto& check : evidence.survey.checks)
      if (const Coverage::Use& use = check->coverage.uses[site]; use.tested)
        return scene_at(evidence.subject, check->graph, use.first);
  return std::nullopt;
}

Finding statement_finding(const Evidence& evidence, const Lint& lint) {
  const Site& site = evidence.site(lint.site);
  Finding finding{lint.code, Severity::warning, site.side, site.span};
  const std::optional<Scene> scene = first_visit(evidence, lint.site);
  const Position position = scene ? scene->position : evidence.subject.rules().start;
  std::vector<std::string> names;
  for (const CellRef& cell : lint.cells) {
    names.push_back(evidence.subject.outline().naming.names[index(cell.cell)]);
    finding.labels.push_back({cell.span, {"label.always-taken"}});
    finding.occurrences.push_back({lint.code, position, evidence.subject.rules().names[index(cell.cell)]});
  }
  if (lint.code == Code::impossible_cell) {
    finding.span = lint.cells.front().span;
    finding.reason = {"finding.impossible-cell", {join(names, ", "), std::to_string(names.size())}};
    finding.scene = scene;
    if (finding.scene) finding.scene->shows = lint.code;
    return finding;
  }
  finding.reason = {site.kind == SiteKind::arm ? "finding.dead-arm"
                    : site.in_list             ? "finding.dead-rule"
                                               : "finding.dead-statement"};
  finding.occurrences = {
      {lint.code, position,
       site.kind == SiteKind::arm || site.in_list ? gist(evidence.source.text(site.focus)) : ""}};
  if (lint.shadow != no_site)
    finding.labels.push_back({evidence.site(lint.shadow).focus, {"label.takes-its-games"}});
  return finding;
}

/// All the rows of a table that are shadowed, or all that are merely never needed.
std::optional<Finding> rows_finding(const Evidence& evidence, std::span<const Lint> lints, bool shadowed) {
  std::optional<Finding> finding;
  for (const Lint& lint : lints) {
    if ((lint.shadow != no_site) != shadowed) continue;
    const Site& row = evidence.site(lint.site);
    if (!finding) {
      finding = Finding{lint.code, Severity::warning, std::nullopt, row.span};
      if (shadowed) finding->labels.push_back({evidence.site(lint.shadow).span, {"label.takes-its-games"}});
    }
    finding->occurrences.push_back(
        {lint.code, evidence.subject.rules().start, evidence.subject.strategy->key_of_row(lint.site)});
  }
  if (finding)
    finding->reason = {shadowed ? "finding.shadowed-rows" : "finding.dead-rows",
                       {std::to_string(finding->occurrences.size())}};
  return finding;
}

/// The statement that makes `move` one turn after `vertex`, if one does: the other half of a swap.
SiteId makes_move_next(const PlayGraph& graph, Vertex vertex, Move move) {
  for (const Step reply : graph.steps_from(graph.steps_from(vertex)[0].to))
    if (std::ranges::count(graph.steps_from(reply.to), move, &Step::move) > 0)
      return graph.nodes[reply.to].site;
  return no_site;
}

}  // namespace

std::vector<Finding> lint_findings(const Evidence& evidence, std::span<const Lint> lints) {
  std::vector<Finding> findings;
  if (evidence.subject.outline().form == Form::table) {
    for (const bool shadowed : {true, false})
      if (auto finding = rows_finding(evidence, lints, shadowed)) findings.push_back(*std::move(finding));
  } else {
    for (const Lint& lint : lints) findings.push_back(statement_finding(evidence, lint));
  }
  return findings;
}

std::vector<Finding> asymmetry_findings(const Evidence& evidence) {
  std::vector<Finding> findings;
  const std::vector<Site>& sites = evidence.subject.outline().sites;
  const auto is_turn = [](const Site& site) { return site.kind == SiteKind::action && !site.in_list; };
  if (std::ranges::count_if(sites, is_turn) < 3 || !evidence.survey.complete()) return findings;
  // The mended games are asked, since a typo can hide a mirror case.
  for (const auto& check : evidence.mending.mended.checks) {
    const PlayGraph& graph = check->graph;
    const Mirrors mirrors(evidence.subject.rules(), graph);
    std::set<SiteId> spoken_for;
    for (const Fault& fault : check->faults)
      if (!is_gap(fault.code)) spoken_for.insert(fault.site);
    for (const Cure& cure : evidence.mending.cures) spoken_for.insert(cure.site);
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
      const SiteId site = graph.nodes[vertex].site;
      if (site == no_site || !is_turn(sites[site]) || graph.steps_from(vertex).empty() ||
          spoken_for.contains(site))
        continue;
      const auto consensus = mirrors.against(vertex);
      if (!consensus ||
          !evidence.survey.for_side(graph.side)->graph.situations.find(graph.situations[vertex]))
        continue;
      spoken_for.insert(site);
      const std::string move = move_text(evidence.subject.outline().naming.names, consensus->move);
      Finding finding{Code::asymmetric,
                      Severity::note,
                      graph.side,
                      sites[site].span,
                      {"finding.asymmetric", {std::to_string(consensus->sites), move}}};
      if (const SiteId next = makes_move_next(graph, vertex, consensus->move); next != no_site)
        finding.labels.push_back({sites[next].span, {"label.comes-later", {move}}});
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
