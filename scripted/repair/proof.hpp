// Whether an edited strategy is really fixed, shown by comparing its games with the old ones.
#pragma once

#include <set>

#include "scripted/repair/targets.hpp"

namespace tateti {

/// What is still wrong with an edited strategy. Smaller is better, field by field.
struct Cost {
  bool leaves_gaps = false;  ///< games get further than before, but not to their end
  std::size_t errors = 0;
  std::size_t unreached = 0;
  std::size_t gaps = 0;
  std::size_t notes = 0;
  auto operator<=>(const Cost&) const = default;
};

struct Proof {
  Cost cost;
  bool revives = false;  ///< something that never ran now does
  bool slower = false;   ///< some sure win now comes later
};

Cost cost_of(const Outline& outline, const Analysis& analysis);

/// Nothing unless `after` is free of the target, makes no game worse and has no new error.
/// `known` is `fault_keys(before)`.
std::optional<Proof> prove(const Outline& outline, const Analysis& before, const std::set<FaultKey>& known,
                           const Analysis& after, const Target& target, const Mutation& mutation);

}  // namespace tateti
