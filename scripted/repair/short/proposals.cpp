#include "scripted/repair/short/proposals.hpp"

#include <algorithm>

namespace tateti {
namespace {

auto place_in(Draft& draft, std::size_t line) { return draft.begin() + static_cast<std::ptrdiff_t>(line); }

}  // namespace

Traits SeededDice::bit_of(Traits bits) {
  for (std::size_t skipped = below(static_cast<std::size_t>(std::popcount(bits))); skipped > 0; --skipped)
    bits &= bits - 1;
  return bits & -bits;
}

ListLine Proposer::line_of(const ShortRule& rule) {
  work += 200 + 2 * vocabulary_.shapes()[rule.shape].instances.size();
  return {rule, std::make_shared<Firings>(vocabulary_.firings(rule))};
}

std::optional<ShortRule> Proposer::some_right_move(Vertex point) {
  const std::vector<RuleShape>& shapes = vocabulary_.shapes();
  for (int tries = 40; tries > 0; --tries) {
    const std::size_t shape = dice.one_in(4) ? 0 : dice.below(shapes.size());
    const std::span<const Instance> instances = shapes[shape].at(point);
    if (instances.empty()) continue;
    if (const Instance& one = instances[dice.below(instances.size())];
        (one.move & arena_.points[point].sensible) != 0)
      return ShortRule{shape, one.traits};
  }
  return std::nullopt;
}

std::size_t Proposer::harm_of(Traits traits) {
  work += harmful_.size();
  std::size_t harm = 0;
  for (const Traits wrong : harmful_) harm += (traits & ~wrong) == 0 ? 1 : 0;
  return harm;
}

bool Proposer::invent(Draft& draft, const Rehearsal& rehearsal) {
  const std::vector<Vertex>& targets = rehearsal.faults().empty() ? rehearsal.reached() : rehearsal.faults();
  const Vertex target = targets[dice.below(targets.size())];
  const std::size_t line =
      dice.one_in(3) ? rehearsal.line_at(target) : dice.below(rehearsal.line_at(target) + 1);
  std::optional<ShortRule> rule = some_right_move(target);
  if (!rule) return false;

  const auto gather = [&](std::vector<Traits>& moves, std::span<const Vertex> points, bool sensible) {
    moves.clear();
    work += 15 * points.size();
    for (const Vertex point : points)
      if (rehearsal.line_at(point) >= line)
        for (const Instance& instance : vocabulary_.shapes()[rule->shape].at(point))
          if (((instance.move & arena_.points[point].sensible) != 0) == sensible)
            moves.push_back(instance.traits);
  };
  gather(harmful_, rehearsal.reached(), false);
  gather(helpful_, rehearsal.faults(), true);

  // Now and then a rule may be wrong somewhere, for another to put right.
  const std::size_t tolerated = harm_of(rule->traits) + (dice.one_in(4) ? dice.below(3) : 0);
  const auto widen_to = [&](Traits fewer) {
    if (fewer != rule->traits && harm_of(fewer) <= tolerated) rule->traits = fewer;
  };
  for (std::size_t tries = std::min<std::size_t>(helpful_.size(), 8); tries > 0; --tries)
    widen_to(rule->traits & helpful_[dice.below(helpful_.size())]);
  for (Traits untried = rule->traits; untried != 0;) {
    const Traits trait = dice.bit_of(untried);
    untried ^= trait;
    widen_to(rule->traits ^ trait);
  }
  if (!is_sayable(*rule)) return false;
  draft.insert(place_in(draft, line), line_of(*rule));
  return true;
}

bool Proposer::drop(Draft& draft) {
  if (draft.empty()) return false;
  const auto line = place_in(draft, dice.below(draft.size()));
  if (line->written)
    line->is_struck = !line->is_struck;
  else
    draft.erase(line);
  return true;
}

bool Proposer::reorder(Draft& draft) {
  if (draft.empty()) return false;
  const std::size_t from = dice.below(draft.size());
  const std::size_t to = dice.below(draft.size());
  if (from == to || draft[from].written) return false;
  ListLine line = std::move(draft[from]);
  draft.erase(place_in(draft, from));
  draft.insert(place_in(draft, to), std::move(line));
  return true;
}

bool Proposer::reword(Draft& draft, const Rehearsal& rehearsal) {
  if (draft.empty()) return false;
  ListLine& line = draft[dice.below(draft.size())];
  if (line.written) return false;
  ShortRule rule = line.rule;
  const std::size_t change = dice.below(3);
  if (change != 0 && rule.traits != 0) rule.traits ^= dice.bit_of(rule.traits);
  if (change != 1) {
    // The new trait is that of a move that the rule allows in some game, so the rule keeps a use.
    const std::vector<Instance>& instances = vocabulary_.shapes()[rule.shape].instances;
    Traits spare = 0;
    for (std::size_t seen = 0, at = dice.below(instances.size()); seen < instances.size() && spare == 0;
         ++seen, ++work, at = at + 1 == instances.size() ? 0 : at + 1)
      if ((rule.traits & ~instances[at].traits) == 0 && rehearsal.is_reached(instances[at].point))
        spare = instances[at].traits & ~rule.traits;
    if (spare != 0) rule.traits |= dice.bit_of(spare);
  }
  if (rule.traits == line.rule.traits || !is_sayable(rule)) return false;
  line = line_of(rule);
  return true;
}

}  // namespace tateti
