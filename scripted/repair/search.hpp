// The search for typos: try small edits, check each edited strategy, keep those that are proved.
#pragma once

#include "scripted/repair/proof.hpp"

namespace tateti {

/// A fix, with what it does away with.
struct ProvedFix {
  StatementId statement = no_statement;
  FaultKey target;
  Fix fix;
  /// False for a wrong decision that happens to be one edit away from a right one.
  bool is_typo = false;
  /// With the earlier fixes applied.
  /// It is as large as the strategy, so only a typo, whose finding needs it, has it.
  Analysis before{};
  std::set<FaultKey> removed_faults{};
  std::vector<UnusedText> resolved_text{};
};

struct SearchResult {
  std::vector<ProvedFix> fixes{};  ///< each proved on top of those before it; the safe ones come first
  Analysis fixed;                  ///< with all of them applied
  bool gave_up = false;
};

/// Leaves the strategy as it found it. `effort` multiplies the bound on the search.
SearchResult find_fixes(Subject& subject, const Analysis& base, std::size_t effort = 1);

}  // namespace tateti
