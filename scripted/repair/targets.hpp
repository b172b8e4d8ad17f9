// What the search for fixes sets out to remove, and in which order.
#pragma once

#include "scripted/check/analysis.hpp"

namespace tateti {

/// What an edit is meant to remove: a fault, or else a dead arm.
struct Target {
  FaultKey key;
  const SideCheck* check = nullptr;  ///< null for a dead arm
  Vertex vertex = 0;
};

struct Targets {
  /// A few faults from each finding, and then the dead arms.
  std::vector<Target> direct;
  /// In a turn-by-turn script, what goes wrong after a wrong move may only follow from it. An edit that suits
  /// such a fault would blame the wrong line, so these are tried last, and never give a safe fix.
  std::vector<Target> knock_on;
};

Targets targets_in(const Outline& outline, const Analysis& analysis);

}  // namespace tateti
