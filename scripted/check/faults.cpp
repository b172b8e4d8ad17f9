#include "scripted/check/faults.hpp"

#include <algorithm>

namespace tateti {
namespace {

/// A missing row has no place of its own, so it is put down to the row that led there.
SiteId blamed_site(const PlayGraph& graph, Vertex vertex) {
  while (graph.nodes[vertex].site == no_site && vertex != 0) vertex = graph.nodes[vertex].parent;
  return graph.nodes[vertex].site;
}

}  // namespace

std::optional<Code> judge_move(Value best, Value played) {
  if (played == best) return std::nullopt;
  if (played.result == best.result) return best.result == Result::win ? Code::slow_win : Code::weak_defence;
  return played.result == Result::loss ? Code::losing_move : Code::missed_win;
}

Code code_for(Stop stop) {
  switch (stop) {
    case Stop::no_arm: return Code::unhandled_reply;
    case Stop::cut_off: return Code::cut_off;
    case Stop::unreadable:
    case Stop::no_answer: return Code::unreadable;
    case Stop::illegal:
    case Stop::wrong_piece:
    case Stop::no_such_move: return Code::illegal_move;
    default: return Code::unfinished;
  }
}

Severity severity_of(Code code, const PlayGraph& graph) {
  switch (code) {
    case Code::missed_win:
    case Code::never_wins:
      return graph.nodes[0].value.result == Result::win ? Severity::error : Severity::warning;
    case Code::dead_branch:
    case Code::impossible_cell: return Severity::warning;
    case Code::slow_win:
    case Code::weak_defence:
    case Code::asymmetric:
    case Code::unclosed: return Severity::note;
    default: return Severity::error;
  }
}

std::vector<Fault> find_faults(const PlayGraph& graph, const Prospects& prospects) {
  // A best move brings the win nearer, so every idle cycle has a slow move on it. Those are the cycle's
  // faults.
  std::vector<const std::vector<Vertex>*> cycle_of(prospects.idle_cycles.empty() ? 0 : graph.size());
  for (const std::vector<Vertex>& cycle : prospects.idle_cycles)
    for (const Vertex vertex : cycle) cycle_of[vertex] = &cycle;
  const auto stays_on_cycle = [&](Vertex vertex, Step step) {
    return !cycle_of.empty() && cycle_of[vertex] != nullptr && cycle_of[vertex] == cycle_of[step.to];
  };

  std::vector<Fault> faults;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    const PlayNode& node = graph.nodes[vertex];
    if (!graph.is_ours(vertex) || node.refusal.stop == Stop::unexplored ||
        node.refusal.stop == Stop::not_asked)
      continue;
    if (node.refusal) faults.push_back({code_for(node.refusal.stop), blamed_site(graph, vertex), vertex});
    const std::size_t first_here = faults.size();
    for (const Step step : graph.steps_from(vertex)) {
      std::optional<Code> code = judge_move(node.value, graph.value_of(step));
      if (code == Code::slow_win && stays_on_cycle(vertex, step)) code = Code::never_wins;
      if (code && std::ranges::count(std::span(faults).subspan(first_here), *code, &Fault::code) == 0)
        faults.push_back({*code, node.site, vertex, step});
    }
  }
  return faults;
}

}  // namespace tateti
