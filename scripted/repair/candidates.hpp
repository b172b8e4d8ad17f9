// The edits worth a full check for one target.
#pragma once

#include <algorithm>

#include "scripted/repair/proof.hpp"

namespace tateti {

/// How much play the search may still look at, in situations.
struct Budget {
  std::size_t left = 0;

  void spend(std::size_t amount) { left -= std::min(left, amount); }
  bool spent() const { return left == 0; }
};

/// Edits to the statements that the target's shortest game runs or tests, if they change that game. In the
/// `lookahead` situations after the change, they must show no fault that is not `known`.
std::vector<Mutation> candidates(Subject& subject, const Analysis& analysis, const std::set<FaultKey>& known,
                                 const Target& target, std::size_t lookahead, Budget& budget);

}  // namespace tateti
