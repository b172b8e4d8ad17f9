// A proved edit as a finding, at the slip itself, absorbing all that the slip causes.
#include <algorithm>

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

void word_the_slip(const Evidence& evidence, const Cure& cure, Finding& finding) {
  const TextEdit& edit = cure.fix.edits.front();
  const std::string old_text(evidence.source.text(edit.span));
  const Span focus = evidence.site(cure.site).focus;
  Problem label = problems::label_should_be(edit.text);
  switch (cure.fix.kind) {
    case EditKind::swap:
      finding.reason = problems::typo_swap();
      label = problems::label_goes_second();
      finding.labels.push_back({cure.fix.edits.back().span, problems::label_goes_first()});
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

  const auto dead = std::ranges::find_if(cure.removed_lints, [&](const Lint& lint) {
    return lint.site == cure.site && lint.code == Code::dead_branch;
  });
  if (dead == cure.removed_lints.end() || edit.span.begin < focus.begin || edit.span.end > focus.end) return;
  const bool leaves_gap = finding.scene && finding.scene->shows == Code::unhandled_reply;
  const auto reason = leaves_gap ? problems::typo_dead_arm_and_gap : problems::typo_dead_arm;
  finding.reason = reason(text_after(evidence.source, focus, edit));
  if (dead->shadow != no_site)
    finding.labels.push_back(
        {evidence.site(dead->shadow).focus, problems::label_already_takes(evidence.source.text(focus))});
}

}  // namespace

Finding typo_finding(const Evidence& evidence, const Cure& cure) {
  Finding finding{Code::typo, Severity::warning, evidence.site(cure.site).side, cure.fix.edits.front().span};
  finding.fix = cure.fix;
  // Its game is the shortest of the gravest, taken from the file as written if the slip shows there.
  std::optional<Severity> gravest;
  SiteId goes_wrong_at = no_site;
  for (const Survey* survey : {&evidence.survey, &cure.before}) {
    for (const auto& check : survey->checks) {
      for (const Fault& fault : check->faults) {
        if (check->severity(fault) == Severity::note || !cure.removed_faults.contains(key_of(*check, fault)))
          continue;
        finding.occurrences.push_back({fault.code, check->graph.position(fault.vertex), {}});
        if (gravest >= check->severity(fault)) continue;
        gravest = check->severity(fault);
        finding.severity = Severity::error;
        finding.side = check->graph.side;
        finding.scene = scene_of(evidence.subject, *check, fault);
        goes_wrong_at = fault.site;
      }
    }
    if (gravest) break;
  }
  if (!gravest)
    for (const Finding& lint : lint_findings(evidence, cure.removed_lints))
      std::ranges::copy(lint.occurrences, std::back_inserter(finding.occurrences));
  word_the_slip(evidence, cure, finding);
  if (finding.scene && !is_gap(finding.scene->shows) && goes_wrong_at != cure.site &&
      cure.fix.kind != EditKind::swap)
    finding.labels.push_back({evidence.site(goes_wrong_at).span, problems::label_goes_wrong()});
  if (finding.scene) finding.scene->replies.clear();
  return finding;
}

}  // namespace tateti
