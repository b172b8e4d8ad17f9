#include "scripted/read/pairing.hpp"

#include <utility>

namespace tateti {
namespace {

/// The tactic that answers a win or a fork, if the test is about one.
std::optional<Tactic> defence_against(const CanPlay& test) {
  if (test.action.options.empty()) return std::nullopt;
  const Tactic threat = test.action.options.front().tactic;
  if (threat != Tactic::win && threat != Tactic::fork) return std::nullopt;
  return threat == Tactic::win ? Tactic::block : Tactic::block_fork;
}

}  // namespace

const char* what_is_missing(const Condition& condition) {
  const char* missing = nullptr;
  for_each_test(condition, [&](const Condition& part) {
    const auto* test = std::get_if<CanPlay>(&part.test);
    if (test != nullptr && test->action.options.empty()) missing = "read.unclear-condition";
    if (test != nullptr && test->doubt == CanPlay::Doubt::unknown) missing = "read.whose";
  });
  return missing;
}

std::vector<Option> implied_options(const Condition& condition) {
  if (const auto* test = std::get_if<CanPlay>(&condition.test); test != nullptr && !condition.negated) {
    if (test->doubt == CanPlay::Doubt::unknown) return {};
    if (test->who == Owner::ours) return test->action.options;
    if (const auto defence = defence_against(*test)) return {{*defence}};
  }
  const auto* test = std::get_if<CellsHeld>(&condition.test);
  if (test == nullptr || test->holder != (condition.negated ? Holder::anybody : Holder::nobody)) return {};
  std::vector<Option> options;
  for (const CellRef cell : test->cells.named) options.push_back({.to = {cell.cell, {}}});
  if (!test->cells.region.empty())
    options.push_back({.tactic = Tactic::region, .region = test->cells.region});
  return options;
}

void pair_up(Condition& condition, Action& action) {
  Tactic& tactic = action.options.front().tactic;
  const bool blocks = tactic == Tactic::block || tactic == Tactic::block_fork;
  bool fears_win = false;
  bool fears_fork = false;
  for_each_test(condition, [&](Condition& part) {
    auto* test = std::get_if<CanPlay>(&part.test);
    if (test == nullptr) return;
    if (test->action.options.empty()) test->action = action;
    const auto defence = defence_against(*test);
    if (!defence || part.negated || (!blocks && tactic != Tactic::win)) return;
    if (std::exchange(test->doubt, {}) != CanPlay::Doubt::none && blocks) test->who = Owner::rivals;
    if (test->who == Owner::rivals) (defence == Tactic::block ? fears_win : fears_fork) = true;
  });
  if (tactic != Tactic::block || !fears_fork) return;
  if (fears_win)
    action.options.push_back({Tactic::block_fork});
  else
    tactic = Tactic::block_fork;
  action.ordered = action.ordered || fears_win;
}

}  // namespace tateti
