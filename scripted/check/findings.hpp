// From faults, lints and cures to findings: one for each cause.
#pragma once

#include "scripted/repair/search.hpp"

namespace tateti {

/// What every maker of findings needs to hand.
struct Evidence {
  const Source& source;
  const Subject& subject;
  const Survey& survey;
  const Mending& mending;

  const Site& site(SiteId id) const { return subject.outline().sites[id]; }
};

/// In source order.
std::vector<Finding> findings_of(const Evidence& evidence);

// Its parts.
std::vector<Finding> lint_findings(const Evidence& evidence, std::span<const Lint> lints);
std::vector<Finding> asymmetry_findings(const Evidence& evidence);
Finding typo_finding(const Evidence& evidence, const Cure& cure);

/// A statement's text, without the letter case and spacing that mean nothing: its key in a baseline.
std::string gist(std::string_view text);

}  // namespace tateti
