// Which lines of a program are likeliest at fault: those that its bad moves run, and its good ones do not.
#pragma once

#include "scripted/check/analysis.hpp"
#include "scripted/program/program_strategy.hpp"

namespace tateti {

/// A fault, with the games that it is in.
struct FaultAt {
  const SideCheck* check = nullptr;
  const Fault* fault = nullptr;

  const Situation& situation() const { return check->graph.situations[fault->vertex]; }
};

/// Every line that any of these `faults` runs, the likeliest first.
std::vector<int> suspect_lines(const programs::ProgramStrategy& program, const Analysis& analysis,
                               std::span<const FaultAt> faults);

/// Gives each answer a line: for a fault, the likeliest that it shares with others of its kind, so that one
/// cause makes one finding; otherwise the rarest that it runs. The analysis must be made again to show them.
void blame_lines(programs::ProgramStrategy& program, const Analysis& analysis);

}  // namespace tateti
