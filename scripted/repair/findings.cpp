#include "scripted/repair/findings.hpp"

#include <algorithm>
#include <iterator>

namespace tateti {

std::vector<Finding> findings_of(const Evidence& evidence, const SearchResult& found) {
  std::vector<Finding> findings;
  FaultFixes fixes;
  std::set<StatementId> absorbed_text;
  std::set<StatementId> edited;
  for (const ProvedFix& proved : found.fixes) {
    edited.insert(proved.statement);
    if (!proved.is_typo) {
      fixes.proposed[proved.target] = &proved.fix;
      continue;
    }
    findings.push_back(typo_finding(evidence, proved));
    fixes.absorbed.insert(proved.removed_faults.begin(), proved.removed_faults.end());
    for (const UnusedText& unused : proved.resolved_text) absorbed_text.insert(unused.statement);
  }

  std::vector<UnusedText> unused_text = evidence.analysis.unused_text;
  std::erase_if(unused_text,
                [&](const UnusedText& unused) { return absorbed_text.contains(unused.statement); });
  std::ranges::move(fault_findings(evidence, fixes), std::back_inserter(findings));
  std::ranges::move(unused_text_findings(evidence, unused_text), std::back_inserter(findings));
  std::ranges::move(asymmetry_findings(evidence, found.fixed, edited), std::back_inserter(findings));

  for (Finding& finding : findings) {
    std::ranges::sort(finding.occurrences);
    finding.occurrences.erase(std::unique(finding.occurrences.begin(), finding.occurrences.end()),
                              finding.occurrences.end());
  }
  sort_findings(evidence.subject.outline().form, findings);
  return findings;
}

}  // namespace tateti
