// Findings about a case that plays unlike its mirror images, and does no harm by it.
#include <algorithm>

#include "scripted/check/findings.hpp"
#include "scripted/check/mirrors.hpp"
#include "scripted/check/problems.hpp"
#include "scripted/check/witnesses.hpp"

namespace tateti {
namespace {

/// The statement that makes `move` one turn after `vertex`, if one does: the other half of a swap.
SiteId makes_move_next(const PlayGraph& graph, Vertex vertex, Move move) {
  for (const Step reply : graph.steps_from(graph.steps_from(vertex)[0].to))
    if (std::ranges::count(graph.steps_from(reply.to), move, &Step::move) > 0)
      return graph.nodes[reply.to].site;
  return no_site;
}

}  // namespace

std::vector<Finding> asymmetry_findings(const Evidence& evidence, const Survey& fixed,
                                        const std::set<SiteId>& edited) {
  std::vector<Finding> findings;
  const std::vector<Site>& sites = evidence.subject.outline().sites;
  const auto is_turn = [](const Site& site) { return site.kind == SiteKind::action && !site.in_list; };
  if (std::ranges::count_if(sites, is_turn) < 3 || !evidence.survey.complete()) return findings;
  for (const auto& check : fixed.checks) {
    const PlayGraph& graph = check->graph;
    const Mirrors mirrors(evidence.subject.rules(), graph);
    std::set<SiteId> spoken_for = edited;
    for (const Fault& fault : check->faults)
      if (!is_gap(fault.code)) spoken_for.insert(fault.site);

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
      Finding finding{Code::asymmetric, Severity::note, graph.side, sites[site].span,
                      problems::finding_asymmetric(consensus->sites, move)};
      if (const SiteId next = makes_move_next(graph, vertex, consensus->move); next != no_site)
        finding.labels.push_back({sites[next].span, problems::label_comes_later(move)});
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
