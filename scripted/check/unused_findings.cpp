// Findings about text that no game uses: dead branches and impossible cells.
#include <algorithm>

#include "scripted/check/findings.hpp"
#include "scripted/check/problems.hpp"
#include "scripted/check/witnesses.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// The first game in which a statement, or else the block around it, comes up.
std::optional<Scene> first_visit(const Evidence& evidence, StatementId statement) {
  for (; statement != no_statement; statement = evidence.statement(statement).parent)
    for (const auto& check : evidence.analysis.checks)
      if (const Coverage::Use& use = check->coverage.uses[statement]; use.tested)
        return scene_at(evidence.subject, check->graph, use.first);
  return std::nullopt;
}

Finding statement_finding(const Evidence& evidence, const UnusedText& unused) {
  const Statement& statement = evidence.statement(unused.statement);
  Finding finding{unused.code, Severity::warning, statement.side, statement.span};
  const std::optional<Scene> scene = first_visit(evidence, unused.statement);
  const Position position = scene ? scene->position : evidence.subject.rules().start;
  std::vector<std::string> names;
  for (const CellRef& cell : unused.cells) {
    names.push_back(evidence.subject.outline().naming.names[index(cell.cell)]);
    finding.labels.push_back({cell.span, problems::label_always_taken()});
    finding.occurrences.push_back({unused.code, position, evidence.subject.rules().names[index(cell.cell)]});
  }
  if (unused.code == Code::impossible_cell) {
    finding.span = unused.cells.front().span;
    finding.reason = problems::finding_impossible_cell(join(names, ", "), names.size());
    finding.scene = scene;
    if (finding.scene) finding.scene->shows = unused.code;
    return finding;
  }
  finding.reason = statement.kind == StatementKind::arm ? problems::finding_dead_arm()
                   : statement.in_list                  ? problems::finding_dead_rule()
                                                        : problems::finding_dead_statement();
  finding.occurrences = {{unused.code, position,
                          statement.kind == StatementKind::arm || statement.in_list
                              ? normalised(evidence.source.text(statement.focus))
                              : ""}};
  if (unused.shadow != no_statement)
    finding.labels.push_back({evidence.statement(unused.shadow).focus, problems::label_takes_its_games()});
  return finding;
}

/// All the rows of a table that are shadowed, or all that are merely never needed.
std::optional<Finding> rows_finding(const Evidence& evidence, std::span<const UnusedText> unused_text,
                                    bool shadowed) {
  std::optional<Finding> finding;
  for (const UnusedText& unused : unused_text) {
    if ((unused.shadow != no_statement) != shadowed) continue;
    const Statement& row = evidence.statement(unused.statement);
    if (!finding) {
      finding = Finding{unused.code, Severity::warning, std::nullopt, row.span};
      if (shadowed)
        finding->labels.push_back(
            {evidence.statement(unused.shadow).span, problems::label_takes_its_games()});
    }
    finding->occurrences.push_back({unused.code, evidence.subject.rules().start,
                                    evidence.subject.strategy->key_of_row(unused.statement)});
  }
  if (finding)
    finding->reason = (shadowed ? problems::finding_shadowed_rows
                                : problems::finding_dead_rows)(finding->occurrences.size());
  return finding;
}

}  // namespace

std::vector<Finding> unused_text_findings(const Evidence& evidence, std::span<const UnusedText> unused_text) {
  std::vector<Finding> findings;
  if (evidence.subject.outline().form == Form::table) {
    for (const bool shadowed : {true, false})
      if (auto finding = rows_finding(evidence, unused_text, shadowed))
        findings.push_back(*std::move(finding));
  } else {
    for (const UnusedText& unused : unused_text) findings.push_back(statement_finding(evidence, unused));
  }
  return findings;
}

}  // namespace tateti
