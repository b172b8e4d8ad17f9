// From faults and unused text to findings: one for each cause.
#pragma once

#include "scripted/check/analysis.hpp"

namespace tateti {

/// What findings are made from.
struct Evidence {
  const Source& source;
  const Subject& subject;
  const Analysis& analysis;

  const Statement& statement(StatementId id) const { return subject.outline().statements[id]; }
};

/// What the search for fixes made of the faults.
struct FaultFixes {
  std::set<FaultKey> absorbed;  ///< by a typo, which is a finding of its own
  std::map<FaultKey, const Fix*> proposed;
};

/// The faults that are not absorbed, and the text that could not be read.
std::vector<Finding> fault_findings(const Evidence& evidence, const FaultFixes& fixes);
std::vector<Finding> unused_text_findings(const Evidence& evidence, std::span<const UnusedText> unused_text);
/// Goes by the games of the `fixed` strategy, since a typo can hide a mirror case, and passes over the
/// statements that those fixes `edited`.
std::vector<Finding> asymmetry_findings(const Evidence& evidence, const Analysis& fixed,
                                        const std::set<StatementId>& edited);

/// In source order; a program's with the gravest and plainest first, since its lines are only suspects.
void sort_findings(Form form, std::vector<Finding>& findings);

/// A statement's text, without the letter case and spacing that mean nothing: its key in a baseline.
std::string normalised(std::string_view text);

}  // namespace tateti
