// A whole check of a strategy, before anything is made of it: its play graphs, faults and lints.
#pragma once

#include <memory>
#include <set>

#include "scripted/check/coverage.hpp"
#include "scripted/check/faults.hpp"

namespace tateti {

/// One side's games.
struct Check {
  Coverage coverage;
  PlayGraph graph;
  Prospects prospects;
  std::vector<Fault> faults;

  Score score() const { return score_of(prospects.outlooks[0]); }
  Severity severity(const Fault& fault) const { return severity_of(fault.code, graph); }
  bool has(Code code) const;
  bool has_errors() const;
};

struct Survey {
  std::vector<std::shared_ptr<const Check>> checks;  ///< in the order of the subject's sides
  std::vector<Lint> lints;
  std::vector<bool> taken;  ///< by site, on either side

  const Check* for_side(Side side) const;
  bool complete() const;
};

/// Identifies a fault across edits, which renumber vertices but not sites.
struct FaultKey {
  Code code = Code::typo;
  SiteId site = no_site;
  Position position;
  auto operator<=>(const FaultKey&) const = default;
};

FaultKey key_of(const Check& check, const Fault& fault);
std::set<FaultKey> fault_keys(const Survey& survey);

/// A strategy, ready to be checked.
struct Subject {
  const Solution& solution;
  std::unique_ptr<Strategy> strategy;
  std::vector<Side> sides;
  std::size_t limit = 0;  ///< on each play graph
  std::vector<Problem> remarks{};

  const Rules& rules() const { return solution.rules(); }
  const Outline& outline() const { return strategy->outline(); }
};

Check check(const Strategy& strategy, const Solution& solution, Side side, std::size_t limit);
Survey survey(const Subject& subject);
/// After an edit at `site`, which leaves the other side's part as it was.
Survey survey_again(const Subject& subject, const Survey& before, SiteId site);

}  // namespace tateti
