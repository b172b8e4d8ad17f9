#include "scripted/check/analysis.hpp"

#include <algorithm>

namespace tateti {
namespace {

Survey survey_of(const Outline& outline, std::vector<std::shared_ptr<const Check>> checks) {
  Coverage coverage(outline.sites.size());
  std::vector<const PlayGraph*> graphs;
  for (const auto& side : checks) {
    coverage.include(side->coverage);
    graphs.push_back(&side->graph);
  }
  Survey result{std::move(checks), find_lints(outline, coverage, graphs), {}};
  for (const Coverage::Use& use : coverage.uses) result.taken.push_back(use.taken);
  return result;
}

std::shared_ptr<const Check> check_side(const Subject& subject, Side side) {
  return std::make_shared<Check>(check(*subject.strategy, subject.solution, side, subject.limit));
}

}  // namespace

bool Check::has(Code code) const { return std::ranges::count(faults, code, &Fault::code) > 0; }

bool Check::has_errors() const {
  return std::ranges::any_of(faults, [&](const Fault& fault) { return severity(fault) == Severity::error; });
}

const Check* Survey::for_side(Side side) const {
  for (const auto& one : checks)
    if (one->graph.side == side) return one.get();
  return nullptr;
}

bool Survey::complete() const {
  return std::ranges::all_of(checks, [](const auto& side) { return side->graph.complete; });
}

FaultKey key_of(const Check& check, const Fault& fault) {
  return {fault.code, fault.site, check.graph.position(fault.vertex)};
}

std::set<FaultKey> fault_keys(const Survey& survey) {
  std::set<FaultKey> keys;
  for (const auto& check : survey.checks)
    for (const Fault& fault : check->faults) keys.insert(key_of(*check, fault));
  return keys;
}

Check check(const Strategy& strategy, const Solution& solution, Side side, std::size_t limit) {
  Check result{Coverage(strategy.outline().sites.size()), {}, {}, {}};
  result.graph = explore(strategy, solution, side, limit, result.coverage);
  result.prospects = assess(result.graph);
  result.faults = find_faults(result.graph, result.prospects);
  return result;
}

Survey survey(const Subject& subject) {
  std::vector<std::shared_ptr<const Check>> checks;
  for (const Side side : subject.sides) checks.push_back(check_side(subject, side));
  return survey_of(subject.outline(), std::move(checks));
}

Survey survey_again(const Subject& subject, const Survey& before, SiteId site) {
  const std::optional<Side> edited = site == no_site ? std::nullopt : subject.outline().sites[site].side;
  std::vector<std::shared_ptr<const Check>> checks = before.checks;
  for (auto& side : checks)
    if (!edited || edited == side->graph.side) side = check_side(subject, side->graph.side);
  return survey_of(subject.outline(), std::move(checks));
}

}  // namespace tateti
