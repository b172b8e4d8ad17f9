// A proved edit as a finding, at the typo itself, in place of all the findings that the typo causes.
#include <algorithm>
#include <iterator>

#include "scripted/check/witnesses.hpp"
#include "scripted/repair/findings.hpp"
#include "scripted/repair/problems.hpp"

namespace tateti {
namespace {

/// The text of `span` once the edit inside it is made.
std::string text_after(const Source& source, Span span, const TextEdit& edit) {
  return std::string(source.text({span.begin, edit.span.begin})) + edit.text +
         std::string(source.text({edit.span.end, span.end}));
}

void describe_typo(const Evidence& evidence, const ProvedFix& proved, Finding& finding) {
  const TextEdit& edit = proved.fix.edits.front();
  const std::string old_text(evidence.source.text(edit.span));
  const Span focus = evidence.statement(proved.statement).focus;
  Problem label = problems::label_should_be(edit.text);
  switch (proved.fix.kind) {
    case EditKind::swap:
      finding.reason = problems::typo_swap();
      label = problems::label_goes_second();
      finding.labels.push_back({proved.fix.edits.back().span, problems::label_goes_first()});
      break;
    case EditKind::surplus_cell:
      finding.reason = problems::typo_surplus_cell();
      label = problems::label_remove();
      break;
    case EditKind::missing_cell: finding.reason = problems::typo_missing_cell(); break;
    case EditKind::negation:
      finding.reason = problems::typo_negation();
      if (edit.text.empty()) label = problems::label_remove();
      break;
    default: finding.reason = problems::typo_replace(old_text, edit.text);
  }
  finding.labels.push_back({edit.span, label});

  const auto dead = std::ranges::find_if(proved.resolved_text, [&](const UnusedText& unused) {
    return unused.statement == proved.statement && unused.code == Code::dead_branch;
  });
  if (dead == proved.resolved_text.end() || edit.span.begin < focus.begin || edit.span.end > focus.end)
    return;
  const bool leaves_gap = finding.scene && finding.scene->shows == Code::unhandled_reply;
  const auto reason = leaves_gap ? problems::typo_dead_arm_and_gap : problems::typo_dead_arm;
  finding.reason = reason(text_after(evidence.source, focus, edit));
  if (dead->shadow != no_statement)
    finding.labels.push_back(
        {evidence.statement(dead->shadow).focus, problems::label_already_takes(evidence.source.text(focus))});
}

}  // namespace

Finding typo_finding(const Evidence& evidence, const ProvedFix& proved) {
  Finding finding{Code::typo, Severity::warning, evidence.statement(proved.statement).side,
                  proved.fix.edits.front().span};
  finding.fix = proved.fix;
  // Its witness is the shortest game among its gravest faults. The file as written is searched first, and
  // the file with the earlier fixes only if the typo does not show there.
  std::optional<Severity> gravest;
  StatementId goes_wrong_at = no_statement;
  for (const Analysis* analysis : {&evidence.analysis, &proved.before}) {
    for (const auto& check : analysis->checks) {
      for (const Fault& fault : check->faults) {
        if (check->severity(fault) == Severity::note ||
            !proved.removed_faults.contains(key_of(*check, fault)))
          continue;
        finding.occurrences.push_back({fault.code, check->graph.position(fault.vertex), {}});
        if (gravest >= check->severity(fault)) continue;
        gravest = finding.severity = check->severity(fault);
        finding.side = check->graph.side;
        finding.scene = scene_of(evidence.subject, *check, fault);
        goes_wrong_at = fault.statement;
      }
    }
    if (gravest) break;
  }
  if (!gravest)
    for (const Finding& unused : unused_text_findings(evidence, proved.resolved_text))
      std::ranges::copy(unused.occurrences, std::back_inserter(finding.occurrences));
  describe_typo(evidence, proved, finding);
  if (finding.scene && !is_gap(finding.scene->shows) && goes_wrong_at != proved.statement &&
      proved.fix.kind != EditKind::swap)
    finding.labels.push_back({evidence.statement(goes_wrong_at).span, problems::label_goes_wrong()});
  if (finding.scene) finding.scene->replies.clear();
  return finding;
}

}  // namespace tateti
