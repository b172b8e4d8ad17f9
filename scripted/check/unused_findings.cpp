// Findings about text that no game uses: dead branches and impossible cells.
#include <algorithm>

#include "scripted/check/findings.hpp"
#include "scripted/check/problems.hpp"
#include "scripted/check/witnesses.hpp"
#include "tateti/strings.hpp"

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
    finding.labels.push_back({cell.span, problems::label_always_taken()});
    finding.occurrences.push_back({lint.code, position, evidence.subject.rules().names[index(cell.cell)]});
  }
  if (lint.code == Code::impossible_cell) {
    finding.span = lint.cells.front().span;
    finding.reason = problems::finding_impossible_cell(join(names, ", "), names.size());
    finding.scene = scene;
    if (finding.scene) finding.scene->shows = lint.code;
    return finding;
  }
  finding.reason = site.kind == SiteKind::arm ? problems::finding_dead_arm()
                   : site.in_list             ? problems::finding_dead_rule()
                                              : problems::finding_dead_statement();
  finding.occurrences = {
      {lint.code, position,
       site.kind == SiteKind::arm || site.in_list ? gist(evidence.source.text(site.focus)) : ""}};
  if (lint.shadow != no_site)
    finding.labels.push_back({evidence.site(lint.shadow).focus, problems::label_takes_its_games()});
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
      if (shadowed)
        finding->labels.push_back({evidence.site(lint.shadow).span, problems::label_takes_its_games()});
    }
    finding->occurrences.push_back(
        {lint.code, evidence.subject.rules().start, evidence.subject.strategy->key_of_row(lint.site)});
  }
  if (finding)
    finding->reason = (shadowed ? problems::finding_shadowed_rows
                                : problems::finding_dead_rows)(finding->occurrences.size());
  return finding;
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

}  // namespace tateti
