// Findings about play that is worse than it once was.
#pragma once

#include "scripted/check/analysis.hpp"

namespace tateti {

/// What a verdict keeps of its analysis, to be compared when the strategy is no longer loaded.
struct KeptPlay {
  const Solution& solution;
  std::vector<std::shared_ptr<const SideCheck>> checks;
  std::vector<Span> spans;  ///< by statement
};

std::shared_ptr<const KeptPlay> keep_play(const Subject& subject, const Analysis& analysis);

/// A finding for each statement at which `now`, one of the checks of `file.play`, is worse than `then`.
/// Positions at which `file` reports an error already are left to that.
std::vector<Finding> regression_findings(const FileVerdict& file, const SideCheck& then,
                                         const SideCheck& now);

}  // namespace tateti
