#include "scripted/check/analysis.hpp"

#include <algorithm>

namespace tateti {
namespace {

Analysis analysis_of(const Outline& outline, std::vector<std::shared_ptr<const SideCheck>> checks) {
  Coverage coverage(outline.statements.size());
  std::vector<const PlayGraph*> graphs;
  for (const auto& side : checks) {
    coverage.include(side->coverage);
    graphs.push_back(&side->graph);
  }
  Analysis result{std::move(checks), find_unused_text(outline, coverage, graphs), {}};
  for (const Coverage::Use& use : coverage.uses) result.taken.push_back(use.taken);
  return result;
}

std::shared_ptr<const SideCheck> check_side(const Subject& subject, Side side) {
  return std::make_shared<SideCheck>(check(*subject.strategy, subject.solution, side, subject.limit));
}

}  // namespace

bool SideCheck::has(Code code) const { return std::ranges::count(faults, code, &Fault::code) > 0; }

bool SideCheck::has_errors() const {
  return std::ranges::any_of(faults, [&](const Fault& fault) { return severity(fault) == Severity::error; });
}

bool Analysis::is_clean() const {
  const auto has_only_notes = [](const auto& check) {
    return std::ranges::all_of(check->faults,
                               [&](const Fault& fault) { return check->severity(fault) == Severity::note; });
  };
  return complete() && unused_text.empty() && std::ranges::all_of(checks, has_only_notes);
}

const SideCheck* Analysis::for_side(Side side) const {
  for (const auto& one : checks)
    if (one->graph.side == side) return one.get();
  return nullptr;
}

bool Analysis::complete() const {
  return std::ranges::all_of(checks, [](const auto& side) { return side->graph.complete; });
}

FaultKey key_of(const SideCheck& check, const Fault& fault) {
  return {fault.code, fault.statement, check.graph.position(fault.vertex)};
}

std::set<FaultKey> fault_keys(const Analysis& analysis) {
  std::set<FaultKey> keys;
  for (const auto& check : analysis.checks)
    for (const Fault& fault : check->faults) keys.insert(key_of(*check, fault));
  return keys;
}

SideCheck check(const Strategy& strategy, const Solution& solution, Side side, std::size_t limit) {
  SideCheck result{Coverage(strategy.outline().statements.size()), {}, {}, {}};
  result.graph = explore(strategy, solution, side, limit, result.coverage);
  result.outcomes = outcomes_of(result.graph);
  result.faults = find_faults(result.graph, result.outcomes);
  return result;
}

Analysis analyse(const Subject& subject) {
  std::vector<std::shared_ptr<const SideCheck>> checks;
  for (const Side side : subject.sides) checks.push_back(check_side(subject, side));
  return analysis_of(subject.outline(), std::move(checks));
}

Analysis reanalyse(const Subject& subject, const Analysis& before, StatementId statement) {
  const std::optional<Side> edited =
      statement == no_statement ? std::nullopt : subject.outline().statements[statement].side;
  std::vector<std::shared_ptr<const SideCheck>> checks = before.checks;
  for (auto& side : checks)
    if (!edited || edited == side->graph.side) side = check_side(subject, side->graph.side);
  return analysis_of(subject.outline(), std::move(checks));
}

}  // namespace tateti
