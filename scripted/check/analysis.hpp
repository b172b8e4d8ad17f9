// A whole check of a strategy, before it is put into findings: play graphs, faults and unused text.
#pragma once

#include <memory>
#include <set>

#include "scripted/check/coverage.hpp"
#include "scripted/check/faults.hpp"

namespace tateti {

/// One side's games.
struct SideCheck {
  Coverage coverage;
  PlayGraph graph;
  Outcomes outcomes;
  std::vector<Fault> faults;

  Score score() const { return score_of(outcomes.by_vertex[0]); }
  Severity severity(const Fault& fault) const { return severity_of(fault.code, graph); }
  bool has(Code code) const;
  bool has_errors() const;
};

struct Analysis {
  std::vector<std::shared_ptr<const SideCheck>> checks;  ///< in the order of the subject's sides
  std::vector<UnusedText> unused_text;
  std::vector<bool> taken;  ///< by statement, on either side

  const SideCheck* for_side(Side side) const;
  /// Whether it would give no error and no warning.
  bool is_clean() const;
  bool complete() const;
};

/// Identifies a fault across edits, which renumber vertices but not statements.
struct FaultKey {
  Code code = Code::typo;
  StatementId statement = no_statement;
  Position position;
  auto operator<=>(const FaultKey&) const = default;
};

FaultKey key_of(const SideCheck& check, const Fault& fault);
std::set<FaultKey> fault_keys(const Analysis& analysis);

struct RunningProgram;

/// A strategy, ready to be checked.
struct Subject {
  const Solution& solution;
  std::shared_ptr<Strategy> strategy;
  std::vector<Side> sides;
  std::size_t limit = 0;  ///< on each play graph
  std::vector<Problem> remarks{};
  bool is_proved = true;                      ///< its answers are all that it can give
  std::shared_ptr<RunningProgram> program{};  ///< for the file of a program
  /// For a script: whether its text is understood as well after these edits.
  std::function<bool(std::span<const TextEdit>)> still_reads{};

  const Rules& rules() const { return solution.rules(); }
  const Outline& outline() const { return strategy->outline(); }
};

SideCheck check(const Strategy& strategy, const Solution& solution, Side side, std::size_t limit);
Analysis analyse(const Subject& subject);
/// After an edit to `statement`. Only the sides that it serves are checked again.
Analysis reanalyse(const Subject& subject, const Analysis& before, StatementId statement);

}  // namespace tateti
