// Chooses the pattern rules that make a priority list perfect, as few as it can.
#include <algorithm>
#include <set>

#include "scripted/repair/completion.hpp"
#include "scripted/repair/passages.hpp"
#include "scripted/repair/short/problems.hpp"
#include "scripted/strategy/tactics.hpp"
#include "solver/game/symmetry.hpp"

namespace tateti {
namespace {

/// Rules that go above the author's, to overrule a wrong move, or below them, to fill a gap.
struct Additions {
  bool win = false;
  std::vector<std::pair<Position, Move>> rules;
};

class RuleChooser {
 public:
  RuleChooser(const CheckedScript& checked, const SideCheck& check)
      : subject_(checked.subject),
        rules_(subject_.rules()),
        group_(drawn_symmetries(rules_)),
        forbid_slow_(check.has(Code::never_wins)) {}

  /// Plays on from the seeds, one image of each position, and adds a rule wherever the list falls short.
  void cover(std::vector<Situation> pending) {
    for (const Situation& seed : pending) seen_.insert(canonical(group_, seed.position));
    std::set<Position> settled;
    for (std::size_t next = 0; next < pending.size(); ++next) {
      Situation situation = pending[next];
      if (!settled.insert(canonical(group_, situation.position)).second) continue;
      const Answer answer = ask(*subject_.strategy, rules_, situation);
      situation.resume = answer.next;
      for (const Move move : is_sound(situation.position, answer)
                                 ? answer.moves
                                 : add_rule(situation.position, answer.stop ? below : above)) {
        const Situation moved = after(subject_.outline(), situation, move);
        for (const Move reply : legal_moves(rules_, moved.position)) {
          const Situation ours = after(subject_.outline(), moved, reply);
          if (!legal_moves(rules_, ours.position).empty() &&
              seen_.insert(canonical(group_, ours.position)).second)
            pending.push_back(ours);
        }
      }
      if (above.rules.size() + below.rules.size() > limits::statements / 4)
        fail(problems::complete_too_large(limits::statements / 4));
    }
  }

  Additions above;
  Additions below;

 private:
  bool is_sound(const Position& position, const Answer& answer) const {
    const Value best = subject_.solution.value(position);
    return !answer.stop && std::ranges::all_of(answer.moves, [&](Move move) {
      const auto code = judge_move(best, subject_.solution.value(position, move));
      return !code || code == Code::weak_defence || (code == Code::slow_win && !forbid_slow_);
    });
  }

  /// How many more rules a move would need on the very next turn.
  std::size_t novelty(const Position& position, Move move) const {
    std::set<Position> fresh;
    const Position moved = after(position, move);
    for (const Move reply : legal_moves(rules_, moved)) {
      const Position ours = canonical(group_, after(moved, reply));
      const Value value = subject_.solution.value(ours);
      if (!seen_.contains(ours) && (value.result == Result::draw || value.plies > 1)) fresh.insert(ours);
    }
    return fresh.size();
  }

  std::vector<Move> add_rule(const Position& position, Additions& additions) const {
    if (!winning_moves(rules_, position).empty()) {
      additions.win = true;
      return {};
    }
    const Move move = std::ranges::min(best_moves(subject_.solution, position), {},
                                       [&](Move one) { return novelty(position, one); });
    additions.rules.emplace_back(position, move);
    return {move};
  }

  const Subject& subject_;
  const Rules& rules_;
  std::vector<Symmetry> group_;
  bool forbid_slow_;
  std::set<Position> seen_;
};

std::vector<std::string> lines_for(const CheckedScript& checked, StatementId list,
                                   const Additions& additions) {
  const ScriptWriter& writer = checked.writer;
  std::vector<std::string> lines;
  if (additions.win) lines.emplace_back(writer.keywords.win);
  for (const auto& [position, move] : additions.rules)
    lines.push_back(writer.rule(position, move, !checked.statement(list).side));
  return lines;
}

}  // namespace

Edits add_perfect_rules(const CheckedScript& checked, StatementId list) {
  for (const auto& check : checked.analysis.checks) {
    std::vector<Situation> seeds;
    for (const Fault& fault : check->faults)
      if (check->severity(fault) != Severity::note && checked.list_around(fault.statement) == list)
        seeds.push_back(check->graph.situations[fault.vertex]);
    if (seeds.empty()) continue;
    RuleChooser chooser(checked, *check);
    chooser.cover(std::move(seeds));
    Revision revision(checked.children(list).size());
    revision.added.front() = lines_for(checked, list, chooser.above);
    for (std::string& line : lines_for(checked, list, chooser.below))
      revision.added.back().push_back(std::move(line));
    return revise(checked, list, revision);
  }
  return {};
}

}  // namespace tateti
