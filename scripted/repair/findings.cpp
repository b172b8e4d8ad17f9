#include "scripted/repair/findings.hpp"

#include <algorithm>
#include <iterator>

namespace tateti {

std::vector<Finding> findings_of(const Evidence& evidence, const Mending& mending) {
  std::vector<Finding> findings;
  FaultFixes fixes;
  std::set<SiteId> absorbed_lints;
  std::set<SiteId> edited;
  for (const Cure& cure : mending.cures) {
    edited.insert(cure.site);
    if (!cure.is_typo) {
      fixes.proposed[cure.target.key] = &cure.fix;
      continue;
    }
    findings.push_back(typo_finding(evidence, cure));
    fixes.absorbed.insert(cure.removed_faults.begin(), cure.removed_faults.end());
    for (const Lint& lint : cure.removed_lints) absorbed_lints.insert(lint.site);
  }

  std::vector<Lint> lints = evidence.survey.lints;
  std::erase_if(lints, [&](const Lint& lint) { return absorbed_lints.contains(lint.site); });
  std::ranges::move(fault_findings(evidence, fixes), std::back_inserter(findings));
  std::ranges::move(lint_findings(evidence, lints), std::back_inserter(findings));
  std::ranges::move(asymmetry_findings(evidence, mending.mended, edited), std::back_inserter(findings));

  for (Finding& finding : findings) {
    std::ranges::sort(finding.occurrences);
    finding.occurrences.erase(std::unique(finding.occurrences.begin(), finding.occurrences.end()),
                              finding.occurrences.end());
  }
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    return std::pair(finding.span.begin, -static_cast<int>(finding.severity));
  });
  return findings;
}

}  // namespace tateti
