// Whether an edited strategy is really a cure, shown by comparing its games with the old ones.
#pragma once

#include <set>

#include "scripted/check/analysis.hpp"

namespace tateti {

/// What an edit is meant to remove: a fault, or else a dead arm.
struct Target {
  FaultKey key;
  const Check* check = nullptr;  ///< null for a dead arm
  Vertex vertex = 0;
};

/// Smaller is better, field by field.
struct Merit {
  bool leaves_gaps = false;  ///< games get further than before, but not to their end
  std::size_t errors = 0;
  std::size_t unreached = 0;
  std::size_t gaps = 0;
  std::size_t blemishes = 0;
  auto operator<=>(const Merit&) const = default;
};

struct Proof {
  Merit merit;
  bool revives = false;  ///< something that never ran now does
  bool slower = false;   ///< some sure win now comes later
};

Merit merit_of(const Outline& outline, const Survey& survey);

/// Nothing unless `after` is free of the target, makes no game worse and has no new error.
/// `known` is `fault_keys(before)`.
std::optional<Proof> prove(const Outline& outline, const Survey& before, const std::set<FaultKey>& known,
                           const Survey& after, const Target& target, const Variation& edit);

}  // namespace tateti
