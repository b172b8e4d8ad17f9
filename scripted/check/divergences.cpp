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

/// One strategy at a parting.
struct Standing {
  bool moves;
  Value worst_move;
  Outlook outlook;
};

Standing standing(const Check& check, Vertex vertex) {
  Standing result{!check.graph.steps_from(vertex).empty(), check.graph.nodes[vertex].value,
                  check.prospects.outlooks[vertex]};
  for (const Step step : check.graph.steps_from(vertex))
    if (is_better(result.worst_move, check.graph.value_of(step)))
      result.worst_move = check.graph.value_of(step);
  return result;
}

/// The result that the strategy makes sure of by itself.
Result secured(const Outlook& outlook) { return outlook.can_stop ? Result::loss : outlook.hope; }

/// Whether `now` gives up something that `then` had. Getting further before stopping gives up nothing.
bool gives_up(const Standing& then, const Standing& now) {
  if (!now.moves) return then.moves;
  if (now.worst_move.result < then.worst_move.result || now.outlook.hope < then.outlook.hope) return true;
  if (secured(now.outlook) < secured(then.outlook)) return true;
  return then.moves && !then.outlook.can_lose && now.outlook.can_lose &&
         is_better(then.worst_move, now.worst_move);
}

}  // namespace

std::vector<Parting> partings(const Check& before, const Check& after) {
  std::vector<Parting> found;
  Numbering<Pair> pairs;
  std::vector<Step> arrivals{{}};
  pairs.add({0, 0});
  for (Vertex at = 0; at < pairs.size(); ++at) {
    const Pair pair = pairs[at];
    const auto unexplored = [](const Check& check, Vertex vertex) {
      return check.graph.nodes[vertex].refusal.stop == Stop::unexplored;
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

    const Standing then = standing(before, pair.before);
    const Standing now = standing(after, pair.after);
    Parting& parting = found.emplace_back(Parting{pair.before, pair.after});
    parting.worse = gives_up(then, now);
    parting.better = !parting.worse && gives_up(now, then);
    parting.slower = secured(then.outlook) == Result::win && now.outlook.plies > then.outlook.plies;
    for (Vertex back = at; back != 0; back = arrivals[back].to) parting.route.push_back(arrivals[back].move);
    std::ranges::reverse(parting.route);
  }
  return found;
}

}  // namespace tateti
