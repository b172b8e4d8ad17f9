// The search for typos: try small edits, check each edited strategy, keep those that are proved.
#pragma once

#include "scripted/repair/proof.hpp"

namespace tateti {

struct Cure {
  SiteId site = no_site;
  Target target;
  Fix fix;
  /// A slip of the pen, as against a wrong decision that happens to be one edit away from a right one.
  bool is_typo = false;
  Survey before;  ///< for a typo: with the earlier cures applied; it owns `target.check`
  std::set<FaultKey> removed_faults;
  std::vector<Lint> removed_lints;
};

struct Mending {
  std::vector<Cure> cures;  ///< each proved on top of those before it; the safe ones come first
  Survey mended;
  bool gave_up = false;
};

/// Leaves the strategy as it found it. `effort` multiplies the bound on the search.
Mending find_cures(Subject& subject, const Survey& base, std::size_t effort = 1);

}  // namespace tateti
