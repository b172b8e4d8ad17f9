#include "scripted/script/parse/pairing.hpp"

#include <utility>

#include "scripted/script/problems.hpp"
#include "tateti/geometry.hpp"

namespace tateti {
namespace {

/// The tactic that answers a win or a fork, if the test is about one.
std::optional<Tactic> defence_against(const CanPlay& test) {
  if (test.action.options.empty()) return std::nullopt;
  const Tactic threat = test.action.options.front().tactic;
  if (threat != Tactic::win && threat != Tactic::fork) return std::nullopt;
  return threat == Tactic::win ? Tactic::block : Tactic::block_fork;
}

/// The tests that hold whenever the whole condition does, as far as "and" tells.
std::span<const Condition> sure_tests(const Condition& condition) {
  const auto* junction = std::get_if<Junction>(&condition.test);
  if (junction != nullptr && junction->all && !condition.negated) return junction->operands;
  return {&condition, 1};
}

/// Whose pieces a test finds, and where they may be.
struct Holding {
  Owner owner;
  CellSet cells;
  std::optional<PieceRef> piece{};
};

std::vector<Holding> holdings_in(const Condition& condition) {
  std::vector<Holding> found;
  for (const Condition& part : sure_tests(condition)) {
    if (part.negated) continue;
    if (const auto* test = std::get_if<PieceOn>(&part.test); test != nullptr && test->piece)
      found.push_back({test->piece->piece.owner, test->cells.all(), test->piece});
    const auto* test = std::get_if<CellsHeld>(&part.test);
    if (test != nullptr && test->holder >= Holder::ours)
      found.push_back({test->holder == Holder::ours ? Owner::ours : Owner::rivals, test->cells.all()});
  }
  return found;
}

/// In "if I have a corner, play the opposite corner", it is opposite that one.
void aim_opposite(const Rules& rules, const Condition& condition, Option& option) {
  std::vector<Holding> corners = holdings_in(condition);
  std::erase_if(corners, [&](const Holding& holding) { return !corner_cells(rules).covers(holding.cells); });
  if (corners.size() != 1 || option.across_from.value_or(corners[0].owner) != corners[0].owner) return;
  option.across_from = corners[0].owner;
  option.region = corners[0].cells;
}

std::vector<Option> implied_by_test(const Condition& condition) {
  if (const auto* test = std::get_if<CanPlay>(&condition.test); test != nullptr && !condition.negated) {
    if (test->doubt == CanPlay::Doubt::unknown) return {};
    if (test->who == Owner::ours) return test->action.options;
    if (const auto defence = defence_against(*test)) return {{*defence}};
  }
  const auto* test = std::get_if<CellsHeld>(&condition.test);
  if (test == nullptr || test->holder != (condition.negated ? Holder::anybody : Holder::nobody)) return {};
  std::vector<Option> options = test->cells.options();
  for (Option& option : options) option.to.span = {};  // The move has no text of its own to edit.
  return options;
}

}  // namespace

std::optional<Problem> what_is_missing(const Condition& condition) {
  std::optional<Problem> missing;
  for_each_test(condition, [&](const Condition& part) {
    const auto* test = std::get_if<CanPlay>(&part.test);
    if (test != nullptr && test->action.options.empty()) missing = problems::read_unclear_condition();
    if (test != nullptr && test->doubt == CanPlay::Doubt::unknown) missing = problems::read_whose();
  });
  return missing;
}

std::vector<Option> implied_options(const Condition& condition) {
  std::vector<Option> implied;
  for (const Condition& part : sure_tests(condition)) {
    std::vector<Option> options = implied_by_test(part);
    if (!options.empty() && !implied.empty()) return {};
    if (!options.empty()) implied = std::move(options);
  }
  return implied;
}

bool lend_piece(const Condition& condition, Action& action) {
  std::vector<Holding> ours = holdings_in(condition);
  std::erase_if(ours, [](const Holding& holding) { return holding.owner != Owner::ours; });
  if (ours.size() != 1 || (!ours[0].piece && ours[0].cells.size() != 1)) return false;
  if (ours[0].piece)
    action.piece = PieceRef{ours[0].piece->piece, {}};
  else
    action.from = {*ours[0].cells.begin(), {}};
  return true;
}

void pair_up(const Rules& rules, Condition& condition, Action& action) {
  for (Option& option : action.options)
    if (option.tactic == Tactic::opposite_corner) aim_opposite(rules, condition, option);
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
