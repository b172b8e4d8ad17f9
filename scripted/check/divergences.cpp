#include "scripted/check/divergences.hpp"

#include <algorithm>

namespace tateti {
namespace {

struct Pair {
  Vertex before;
  Vertex after;
  bool operator==(const Pair&) const = default;
};

std::uint64_t hash_of(Pair pair) { return mix(mix(1, pair.before), pair.after); }

/// What one strategy does at a divergence, and what follows.
struct Branch {
  bool has_move;
  Value worst_move;
  Outcome outcome;
};

Branch branch_at(const SideCheck& check, Vertex vertex) {
  Branch result{!check.graph.steps_from(vertex).empty(), check.graph.nodes[vertex].value,
                check.outcomes.by_vertex[vertex]};
  for (const Step step : check.graph.steps_from(vertex))
    if (is_better(result.worst_move, check.graph.value_of(step)))
      result.worst_move = check.graph.value_of(step);
  return result;
}

/// The result that the strategy makes sure of by itself.
Result secured(const Outcome& outcome) { return outcome.can_stop ? Result::loss : outcome.attainable; }

/// Whether `now` gives up something that `then` had. Getting further before stopping gives up nothing.
bool gives_up(const Branch& then, const Branch& now) {
  if (!now.has_move) return then.has_move;
  if (now.worst_move.result < then.worst_move.result || now.outcome.attainable < then.outcome.attainable)
    return true;
  if (secured(now.outcome) < secured(then.outcome)) return true;
  return then.has_move && !then.outcome.can_lose && now.outcome.can_lose &&
         is_better(then.worst_move, now.worst_move);
}

}  // namespace

std::vector<Divergence> divergences(const SideCheck& before, const SideCheck& after) {
  std::vector<Divergence> found;
  Numbering<Pair> pairs;
  std::vector<Step> arrivals{{}};
  pairs.add({0, 0});
  for (Vertex at = 0; at < pairs.size(); ++at) {
    const Pair pair = pairs[at];
    const auto unexplored = [](const SideCheck& check, Vertex vertex) {
      return check.graph.nodes[vertex].stop.reason == StopReason::unexplored;
    };
    if (unexplored(before, pair.before) || unexplored(after, pair.after)) continue;
    const auto old_steps = before.graph.steps_from(pair.before);
    const auto new_steps = after.graph.steps_from(pair.after);
    for (const Step step : old_steps) {
      const auto same = std::ranges::lower_bound(new_steps, step.move, {}, &Step::move);
      if (same != new_steps.end() && same->move == step.move && pairs.add({step.to, same->to}).second)
        arrivals.push_back({step.move, at});
    }
    if (std::ranges::equal(old_steps, new_steps, {}, &Step::move, &Step::move)) continue;

    const Branch then = branch_at(before, pair.before);
    const Branch now = branch_at(after, pair.after);
    Divergence& divergence = found.emplace_back(Divergence{pair.before, pair.after});
    divergence.worse = gives_up(then, now);
    divergence.better = !divergence.worse && gives_up(now, then);
    divergence.slower = secured(then.outcome) == Result::win && now.outcome.plies > then.outcome.plies;
    for (Vertex back = at; back != 0; back = arrivals[back].to)
      divergence.route.push_back(arrivals[back].move);
    std::ranges::reverse(divergence.route);
  }
  return found;
}

}  // namespace tateti
