#include "scripted/repair/proof.hpp"

#include <algorithm>

#include "scripted/check/divergences.hpp"

namespace tateti {
namespace {

bool revives(const Analysis& before, const Analysis& after) {
  for (std::size_t statement = 0; statement < before.taken.size(); ++statement)
    if (after.taken[statement] && !before.taken[statement]) return true;
  return false;
}

std::set<Position> stopping_points(const SideCheck& check) {
  std::set<Position> positions;
  for (const Fault& fault : check.faults)
    if (check.graph.nodes[fault.vertex].stop) positions.insert(check.graph.position(fault.vertex));
  return positions;
}

}  // namespace

Cost cost_of(const Outline& outline, const Analysis& analysis) {
  Cost cost;
  // A table may hold any number of rows that no game needs.
  if (outline.form == Form::script)
    cost.unreached =
        static_cast<std::size_t>(std::count(analysis.taken.begin(), analysis.taken.end(), false));
  for (const auto& check : analysis.checks)
    for (const Fault& fault : check->faults)
      ++(is_gap(fault.code)                         ? cost.gaps
         : check->severity(fault) == Severity::note ? cost.notes
                                                    : cost.errors);
  return cost;
}

std::optional<Proof> prove(const Outline& outline, const Analysis& before, const std::set<FaultKey>& known,
                           const Analysis& after, const Target& target, const Mutation& mutation) {
  if (!after.complete() || (target.check == nullptr && !after.taken[target.key.statement]))
    return std::nullopt;
  if (outline.statements[mutation.statement].kind == StatementKind::arm && before.taken[mutation.statement] &&
      !after.taken[mutation.statement])
    return std::nullopt;  // It only switches the arm off.
  Proof proof{cost_of(outline, after), outline.form == Form::script && revives(before, after)};
  // Sending an unhandled reply into some other arm also makes a game last longer. That counts as progress
  // only if the author's own dead text comes to life, or a wrong move is put right.
  const bool may_stop_later = target.check != nullptr && (proof.revives || !is_gap(target.key.code));
  const bool replaces_label =
      mutation.kind == EditKind::cell && outline.statements[mutation.statement].kind == StatementKind::arm;
  const bool may_fix_part =
      (proof.revives && !outline.statements[mutation.statement].in_list) || replaces_label;

  for (std::size_t side = 0; side < after.checks.size(); ++side) {
    const SideCheck& then = *before.checks[side];
    const SideCheck& now = *after.checks[side];
    if (&then == &now) continue;
    std::optional<std::set<Position>> stopped_before;
    for (const Fault& fault : now.faults) {
      const FaultKey key = key_of(now, fault);
      const bool same_finding =
          &then == target.check && key.code == target.key.code && key.statement == target.key.statement;
      if (key == target.key || (same_finding && !may_fix_part)) return std::nullopt;
      if (known.contains(key)) continue;
      if (!may_stop_later || (!is_gap(fault.code) && now.severity(fault) != Severity::note))
        return std::nullopt;
      if (!is_gap(fault.code)) continue;
      if (!stopped_before) stopped_before = stopping_points(then);
      if (stopped_before->contains(key.position)) return std::nullopt;
      proof.cost.leaves_gaps = true;
    }
    for (const Divergence& divergence : divergences(then, now)) {
      if (divergence.worse) return std::nullopt;
      proof.slower = proof.slower || divergence.slower;
      // Trading one sound move for another, after which games stop somewhere new, only avoids the fault.
      if (proof.cost.leaves_gaps && divergence.is_harmless() &&
          now.outcomes.by_vertex[divergence.after].can_stop)
        return std::nullopt;
    }
  }
  return proof;
}

}  // namespace tateti
