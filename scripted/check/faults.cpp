#include "scripted/check/faults.hpp"

#include <algorithm>

namespace tateti {

StatementId blamed_statement(const PlayGraph& graph, Vertex vertex) {
  while (graph.nodes[vertex].statement == no_statement && vertex != 0) vertex = graph.nodes[vertex].parent;
  return graph.nodes[vertex].statement;
}

std::optional<Code> judge_move(Value best, Value played) {
  if (played == best) return std::nullopt;
  if (played.result == best.result) return best.result == Result::win ? Code::slow_win : Code::weak_defence;
  return played.result == Result::loss ? Code::losing_move : Code::missed_win;
}

Blunder blunder_of(Value best, Value played) {
  if (best == Value{Result::win, 1}) return Blunder::misses_win;
  return played == Value{Result::loss, 2} ? Blunder::misses_block : Blunder::subtle;
}

Code code_for(StopReason reason) {
  switch (reason) {
    case StopReason::no_arm: return Code::unhandled_reply;
    case StopReason::cut_off: return Code::cut_off;
    case StopReason::unreadable:
    case StopReason::no_answer: return Code::unreadable;
    case StopReason::illegal:
    case StopReason::wrong_piece:
    case StopReason::no_such_move: return Code::illegal_move;
    default: return Code::unfinished;
  }
}

Severity severity_of(Code code, const PlayGraph& graph) {
  switch (code) {
    case Code::missed_win:
    case Code::never_wins:
      return graph.nodes[0].value.result == Result::win ? Severity::error : Severity::warning;
    case Code::dead_branch:
    case Code::misnumbered:
    case Code::impossible_cell: return Severity::warning;
    case Code::slow_win:
    case Code::weak_defence:
    case Code::asymmetric:
    case Code::unclosed: return Severity::note;
    default: return Severity::error;
  }
}

std::vector<Fault> find_faults(const PlayGraph& graph, const Outcomes& outcomes) {
  // A best move brings the win nearer, so every idle cycle has a slow move on it.
  // Those are the cycle's faults.
  std::vector<const std::vector<Vertex>*> cycle_of(outcomes.idle_cycles.empty() ? 0 : graph.size());
  for (const std::vector<Vertex>& cycle : outcomes.idle_cycles)
    for (const Vertex vertex : cycle) cycle_of[vertex] = &cycle;
  const auto stays_on_cycle = [&](Vertex vertex, Step step) {
    return !cycle_of.empty() && cycle_of[vertex] != nullptr && cycle_of[vertex] == cycle_of[step.to];
  };

  std::vector<Fault> faults;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    const PlayNode& node = graph.nodes[vertex];
    if (!graph.is_ours(vertex) || node.stop.reason == StopReason::unexplored ||
        node.stop.reason == StopReason::not_asked)
      continue;
    if (node.stop) faults.push_back({code_for(node.stop.reason), blamed_statement(graph, vertex), vertex});
    const std::size_t first_here = faults.size();
    for (const Step step : graph.steps_from(vertex)) {
      std::optional<Code> code = judge_move(node.value, graph.value_of(step));
      if (code == Code::slow_win && stays_on_cycle(vertex, step)) code = Code::never_wins;
      if (code && std::ranges::count(std::span(faults).subspan(first_here), *code, &Fault::code) == 0)
        faults.push_back({*code, node.statement, vertex, step});
    }
  }
  return faults;
}

}  // namespace tateti
