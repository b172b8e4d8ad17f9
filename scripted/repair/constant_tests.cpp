#include "scripted/repair/constant_tests.hpp"

#include <algorithm>

namespace tateti {
namespace {

struct Tally {
  std::size_t held = 0;
  std::size_t failed = 0;

  /// What a test always says. One that is asked just once, as on the opening move, shows nothing.
  std::optional<bool> constant() const {
    return held + failed > 1 && (held == 0 || failed == 0) ? std::optional(held > 0) : std::nullopt;
  }
};

struct Tallies final : Observer {
  void judged(std::size_t test, bool holds) override {
    ++(holds ? by_test[test].held : by_test[test].failed);
  }
  std::map<std::size_t, Tally> by_test;
};

/// Games that an earlier arm takes count too, or a last arm that lists all the other cells would be constant.
std::map<std::size_t, Tally> tally(const Subject& subject, const Analysis& analysis, StatementId arm,
                                   Budget& budget) {
  Tallies tallies;
  tallies.watched = arm;
  for (const auto& check : analysis.checks) {
    if (!check->coverage.uses[subject.outline().statements[arm].parent].tested) continue;
    budget.spend(check->coverage.tests);
    for (Vertex vertex = 0; vertex < check->graph.size(); ++vertex)
      if (check->graph.is_ours(vertex) && check->graph.nodes[vertex].statement != no_statement)
        ask(*subject.strategy, subject.rules(), check->graph.situations[vertex], &tallies);
  }
  return std::move(tallies.by_test);
}

}  // namespace

bool makes_constant(const Subject& subject, const Analysis& before, const Analysis& after,
                    const Mutation& mutation, Budget& budget) {
  if (subject.outline().statements[mutation.statement].kind != StatementKind::arm) return false;
  mutation.toggle();
  auto now = tally(subject, after, mutation.statement, budget);
  mutation.toggle();
  std::erase_if(now, [](const auto& test) { return !test.second.constant().has_value(); });
  if (now.empty()) return false;
  auto then = tally(subject, before, mutation.statement, budget);
  return std::ranges::any_of(
      now, [&](const auto& test) { return test.second.constant() != then[test.first].constant(); });
}

}  // namespace tateti
