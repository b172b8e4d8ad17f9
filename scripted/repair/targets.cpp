#include "scripted/repair/targets.hpp"

#include <algorithm>
#include <map>

namespace tateti {
namespace {

/// How many faults of one finding become targets.
/// A chain gets more, since each reply that it misses may be a separate typo.
constexpr std::size_t targets_per_chain = 8;
constexpr std::size_t targets_per_finding = 2;

/// The faults that would be reported together.
struct FindingKey {
  Code code;
  StatementId statement;
  auto operator<=>(const FindingKey&) const = default;
};

/// Whether the shortest game to `vertex` passes through one of `others` on its way.
bool comes_after(const PlayGraph& graph, Vertex vertex, const std::set<Vertex>& others) {
  return std::ranges::any_of(graph.path_to(graph.nodes[vertex].parent),
                             [&](Vertex passed) { return passed != vertex && others.contains(passed); });
}

}  // namespace

Targets targets_in(const Outline& outline, const Analysis& analysis) {
  Targets targets;
  std::set<std::optional<Side>> parts_with_wrong_move;
  for (const auto& check : analysis.checks) {
    std::map<FindingKey, std::size_t> faults_seen;
    std::set<Vertex> wrong_moves;
    for (const Fault& fault : check->faults) {
      if (check->severity(fault) == Severity::note || fault.code == Code::cut_off ||
          fault.code == Code::unreadable)
        continue;
      const bool is_knock_on = comes_after(check->graph, fault.vertex, wrong_moves);
      if (!is_gap(fault.code) && outline.form == Form::script &&
          !outline.statements[fault.statement].in_list) {
        wrong_moves.insert(fault.vertex);
        parts_with_wrong_move.insert(outline.statements[fault.statement].side);
      }
      const std::size_t most = fault.code == Code::unhandled_reply ? targets_per_chain : targets_per_finding;
      if (++faults_seen[{fault.code, fault.statement}] <= most)
        (is_knock_on ? targets.knock_on : targets.direct)
            .push_back({key_of(*check, fault), check.get(), fault.vertex});
    }
  }
  for (const UnusedText& unused : analysis.unused_text) {
    const Statement& statement = outline.statements[unused.statement];
    if (unused.code != Code::dead_branch || statement.kind != StatementKind::arm) continue;
    const bool is_knock_on = parts_with_wrong_move.contains(statement.side);
    (is_knock_on ? targets.knock_on : targets.direct).push_back({{unused.code, unused.statement, {}}});
  }
  return targets;
}

}  // namespace tateti
