#include "scripted/repair/candidates.hpp"

#include <algorithm>

namespace tateti {
namespace {

/// Each edit is tried against all the text that a turn tests, so a step of the search is this much of it.
constexpr std::size_t bytes_per_step = 128;

struct SiteCollector final : Observer {
  void tested(SiteId site) override { sites.push_back(site); }
  std::vector<SiteId> sites;
};

bool answers_alike(const PlayGraph& graph, Vertex vertex, const Answer& answer) {
  const auto steps = graph.steps_from(vertex);
  return std::ranges::equal(steps, answer.moves, {}, &Step::move) &&
         (steps.empty() || graph.situations[steps[0].to].place == answer.next);
}

/// Plays on from `start`, depth first, and gives up at the first new wrong move. Most edits fail at once.
bool looks_sound(const Subject& subject, const std::set<FaultKey>& known, const Situation& start,
                 std::size_t glance, Budget& budget) {
  std::vector<Situation> pending{start};
  std::vector<Move> replies;
  for (; !pending.empty() && glance > 0; --glance) {
    budget.spend(1);
    Situation situation = pending.back();
    pending.pop_back();
    const Answer answer = ask(*subject.strategy, subject.rules(), situation);
    const auto is_new = [&](Code code) { return !known.contains({code, answer.site, situation.position}); };
    if (answer.refusal && code_for(answer.refusal.stop) == Code::illegal_move && is_new(Code::illegal_move))
      return false;
    situation.place = answer.next;
    for (const Move move : answer.moves) {
      const auto code = judge_move(subject.solution.value(situation.position),
                                   subject.solution.value(situation.position, move));
      if ((code == Code::losing_move || code == Code::missed_win) && is_new(*code)) return false;
      const Situation next = after(subject.outline(), situation, move);
      legal_moves(subject.rules(), next.position, replies);
      for (const Move reply : replies)
        if (const Situation ours = after(subject.outline(), next, reply);
            !legal_moves(subject.rules(), ours.position).empty())
          pending.push_back(ours);
    }
  }
  return true;
}

std::vector<Move> value_keeping_moves(const Solution& solution, const Position& position) {
  std::vector<Move> moves;
  for (const auto& [move, value] : valued_moves(solution, position))
    if (value.result == solution.value(position).result) moves.push_back(move);
  return moves;
}

std::vector<Variation> revivals(Subject& subject, const Survey& survey, SiteId arm) {
  std::vector<Variation> all = subject.strategy->variations(arm, {});
  const SiteId shadow = std::ranges::find(survey.lints, arm, &Lint::site)->shadow;
  if (shadow != no_site) std::ranges::move(subject.strategy->variations(shadow, {}), std::back_inserter(all));
  // With no failing game to go by, the wider kinds of edit would bring almost any arm to life.
  std::erase_if(all, [](const Variation& edit) { return edit.kind > EditKind::surplus_cell; });
  return all;
}

}  // namespace

std::vector<Variation> candidates(Subject& subject, const Survey& survey, const std::set<FaultKey>& known,
                                  const Target& target, std::size_t glance, Budget& budget) {
  if (target.check == nullptr) return revivals(subject, survey, target.key.site);
  const PlayGraph& graph = target.check->graph;
  std::vector<Vertex> turns = graph.path_to(target.vertex);
  std::erase_if(turns, [&](Vertex vertex) { return !graph.is_ours(vertex); });
  // A wrong row is put right, not avoided.
  if (subject.outline().form == Form::table && !is_gap(target.key.code)) turns = {target.vertex};

  const auto changes_game = [&](std::span<const Vertex> from_here) {
    for (const Vertex vertex : from_here) {
      budget.spend(1);
      const Answer answer = ask(*subject.strategy, subject.rules(), graph.situations[vertex]);
      if (!answers_alike(graph, vertex, answer))
        return !answer.refusal && looks_sound(subject, known, graph.situations[vertex], glance, budget);
    }
    return false;
  };
  std::vector<Variation> promising;
  std::set<SiteId> seen;
  for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
    SiteCollector collector;
    ask(*subject.strategy, subject.rules(), graph.situations[*turn], &collector);
    const std::vector<Move> good = value_keeping_moves(subject.solution, graph.position(*turn));
    std::size_t bytes = 0;
    for (const SiteId site : collector.sites) {
      const Span span = subject.outline().sites[site].span;
      bytes += span.end - span.begin;
    }
    for (const SiteId site : collector.sites) {
      if (budget.spent() || !seen.insert(site).second) continue;
      for (Variation& edit : subject.strategy->variations(site, good)) {
        if (budget.spent()) break;
        budget.spend(std::max(collector.sites.size() / 4, bytes / bytes_per_step));
        edit.toggle();
        const bool keep = changes_game({turn, turns.end()});
        edit.toggle();
        if (keep) promising.push_back(std::move(edit));
      }
    }
  }
  return promising;
}

}  // namespace tateti
