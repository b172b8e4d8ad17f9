#include "scripted/repair/candidates.hpp"

#include <algorithm>
#include <iterator>

namespace tateti {
namespace {

/// Trying an edit reruns all the text that a turn tests. This much text costs one step of the budget.
constexpr std::size_t bytes_per_step = 128;

struct TestedStatements final : Observer {
  void tested(StatementId statement) override { statements.push_back(statement); }
  std::vector<StatementId> statements;
};

bool answers_alike(const PlayGraph& graph, Vertex vertex, const Answer& answer) {
  const auto steps = graph.steps_from(vertex);
  return std::ranges::equal(steps, answer.moves, {}, &Step::move) &&
         (steps.empty() || graph.situations[steps[0].to].resume == answer.next);
}

/// Plays on from `start`, depth first, and gives up at the first new wrong move. Most edits fail at once.
bool looks_sound(const Subject& subject, const std::set<FaultKey>& known, const Situation& start,
                 std::size_t lookahead, Budget& budget) {
  std::vector<Situation> pending{start};
  std::vector<Move> replies;
  for (; !pending.empty() && lookahead > 0; --lookahead) {
    budget.spend(1);
    Situation situation = pending.back();
    pending.pop_back();
    const Answer answer = ask(*subject.strategy, subject.rules(), situation);
    const auto is_new = [&](Code code) {
      return !known.contains({code, answer.statement, situation.position});
    };
    if (answer.stop && code_for(answer.stop.reason) == Code::illegal_move && is_new(Code::illegal_move))
      return false;
    situation.resume = answer.next;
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

std::vector<Mutation> mutations_for_dead_arm(Subject& subject, const Analysis& analysis, StatementId arm) {
  std::vector<Mutation> all = subject.strategy->mutations(arm, {});
  const StatementId shadow = std::ranges::find(analysis.unused_text, arm, &UnusedText::statement)->shadow;
  if (shadow != no_statement)
    std::ranges::move(subject.strategy->mutations(shadow, {}), std::back_inserter(all));
  // With no failing game to go by, the wider kinds of edit would bring almost any arm to life.
  std::erase_if(all, [](const Mutation& mutation) { return !is_narrow(mutation.kind); });
  return all;
}

}  // namespace

std::vector<Mutation> candidates(Subject& subject, const Analysis& analysis, const std::set<FaultKey>& known,
                                 const Target& target, std::size_t lookahead, Budget& budget) {
  if (target.check == nullptr) return mutations_for_dead_arm(subject, analysis, target.key.statement);
  const PlayGraph& graph = target.check->graph;
  std::vector<Vertex> turns = graph.path_to(target.vertex);
  std::erase_if(turns, [&](Vertex vertex) { return !graph.is_ours(vertex); });
  // Only the wrong row itself is edited; changing an earlier one would merely steer play round it.
  if (subject.outline().form == Form::table && !is_gap(target.key.code)) turns = {target.vertex};

  const auto changes_game = [&](std::span<const Vertex> from_here) {
    for (const Vertex vertex : from_here) {
      budget.spend(1);
      const Answer answer = ask(*subject.strategy, subject.rules(), graph.situations[vertex]);
      if (!answers_alike(graph, vertex, answer))
        return !answer.stop && looks_sound(subject, known, graph.situations[vertex], lookahead, budget);
    }
    return false;
  };
  std::vector<Mutation> promising;
  std::set<StatementId> seen;
  for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
    TestedStatements collector;
    ask(*subject.strategy, subject.rules(), graph.situations[*turn], &collector);
    const std::vector<Move> good = value_keeping_moves(subject.solution, graph.position(*turn));
    std::size_t bytes = 0;
    for (const StatementId statement : collector.statements) {
      const Span span = subject.outline().statements[statement].span;
      bytes += span.end - span.begin;
    }
    for (const StatementId statement : collector.statements) {
      if (budget.spent() || !seen.insert(statement).second) continue;
      for (Mutation& mutation : subject.strategy->mutations(statement, good)) {
        if (budget.spent()) break;
        budget.spend(std::max(collector.statements.size() / 4, bytes / bytes_per_step));
        mutation.toggle();
        const bool keep = changes_game({turn, turns.end()});
        mutation.toggle();
        if (keep) promising.push_back(std::move(mutation));
      }
    }
  }
  return promising;
}

}  // namespace tateti
