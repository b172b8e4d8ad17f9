#include "scripted/repair/proof.hpp"

#include <algorithm>

#include "scripted/check/divergences.hpp"

namespace tateti {
namespace {

bool revives(const Survey& before, const Survey& after) {
  for (std::size_t site = 0; site < before.taken.size(); ++site)
    if (after.taken[site] && !before.taken[site]) return true;
  return false;
}

std::set<Position> stopping_points(const Check& check) {
  std::set<Position> positions;
  for (const Fault& fault : check.faults)
    if (check.graph.nodes[fault.vertex].refusal) positions.insert(check.graph.position(fault.vertex));
  return positions;
}

}  // namespace

Merit merit_of(const Outline& outline, const Survey& survey) {
  Merit merit;
  // A table may hold any number of rows that no game needs.
  if (outline.form == Form::script)
    merit.unreached = static_cast<std::size_t>(std::count(survey.taken.begin(), survey.taken.end(), false));
  for (const auto& check : survey.checks)
    for (const Fault& fault : check->faults)
      ++(is_gap(fault.code)                         ? merit.gaps
         : check->severity(fault) == Severity::note ? merit.blemishes
                                                    : merit.errors);
  return merit;
}

std::optional<Proof> prove(const Outline& outline, const Survey& before, const std::set<FaultKey>& known,
                           const Survey& after, const Target& target, const Variation& edit) {
  if (!after.complete() || (target.check == nullptr && !after.taken[target.key.site])) return std::nullopt;
  if (outline.sites[edit.site].kind == SiteKind::arm && before.taken[edit.site] && !after.taken[edit.site])
    return std::nullopt;  // It only switches the arm off.
  Proof proof{merit_of(outline, after), outline.form == Form::script && revives(before, after)};
  // Sending an unhandled reply into some other arm also makes a game last longer. That counts as progress
  // only if the author's own dead text comes to life, or a wrong move is put right.
  const bool may_stop_later = target.check != nullptr && (proof.revives || !is_gap(target.key.code));
  const bool replaces_label = edit.kind == EditKind::cell && outline.sites[edit.site].kind == SiteKind::arm;
  const bool may_cure_part = (proof.revives && !outline.sites[edit.site].in_list) || replaces_label;

  for (std::size_t side = 0; side < after.checks.size(); ++side) {
    const Check& then = *before.checks[side];
    const Check& now = *after.checks[side];
    if (&then == &now) continue;
    std::optional<std::set<Position>> stopped_before;
    for (const Fault& fault : now.faults) {
      const FaultKey key = key_of(now, fault);
      const bool same_finding =
          &then == target.check && key.code == target.key.code && key.site == target.key.site;
      if (key == target.key || (same_finding && !may_cure_part)) return std::nullopt;
      if (known.contains(key)) continue;
      if (!may_stop_later || (!is_gap(fault.code) && now.severity(fault) != Severity::note))
        return std::nullopt;
      if (!is_gap(fault.code)) continue;
      if (!stopped_before) stopped_before = stopping_points(then);
      if (stopped_before->contains(key.position)) return std::nullopt;
      proof.merit.leaves_gaps = true;
    }
    for (const Parting& parting : partings(then, now)) {
      if (parting.worse) return std::nullopt;
      proof.slower = proof.slower || parting.slower;
      // Trading one sound move for another, after which games stop somewhere new, only avoids the fault.
      if (proof.merit.leaves_gaps && parting.is_harmless() && now.prospects.outlooks[parting.after].can_stop)
        return std::nullopt;
    }
  }
  return proof;
}

}  // namespace tateti
