// The edits worth a full check for one target.
#pragma once

#include "scripted/repair/proof.hpp"

namespace tateti {

/// How much play the search may still look at, in situations.
struct Budget {
  std::size_t left = 0;

  void spend(std::size_t amount) { left -= std::min(left, amount); }
  bool spent() const { return left == 0; }
};

/// Edits to what the target's shortest game passes through or by, which change that game. A glance of at most
/// `glance` situations past the change must show no fault that is not `known`.
std::vector<Variation> candidates(Subject& subject, const Survey& survey, const std::set<FaultKey>& known,
                                  const Target& target, std::size_t glance, Budget& budget);

}  // namespace tateti
