#include "solver/graph/state_graph.hpp"

#include "solver/graph/retrograde.hpp"

namespace tateti {
namespace {

struct StateGraph {
  Numbering<Position> positions;
  Digraph moves;
};

StateGraph explore_states(const Rules& rules, const SolveOptions& options) {
  Numbering<Position> positions;
  std::vector<Arc> arcs;
  std::vector<Move> moves;
  positions.add(rules.start);
  int ply = 0;
  for (Vertex vertex = 0, ply_ends = 1; vertex < positions.size(); ++vertex) {
    if (vertex == ply_ends) {
      ply_ends = positions.size();
      if (options.on_progress) options.on_progress({Progress::Phase::reaching, ++ply});
    }
    const Position position = positions[vertex];
    legal_moves(rules, position, moves);
    for (const Move move : moves) arcs.emplace_back(vertex, positions.add(after(position, move)).first);
  }
  const Vertex count = positions.size();
  return {std::move(positions), make_digraph(arcs, count)};
}

std::vector<Value> values_of(const Rules& rules, const StateGraph& graph) {
  const Vertex count = graph.positions.size();
  std::vector<Side> movers(count);
  std::vector<ForcedWin> forced_wins(count);
  for (Vertex vertex = 0; vertex < count; ++vertex) {
    movers[vertex] = graph.positions[vertex].to_move;
    if (out_degree(vertex, graph.moves) == 0)
      forced_wins[vertex].winner = winner(rules, graph.positions[vertex]);
  }
  retrograde(graph.moves, movers, forced_wins);
  std::vector<Value> values(count);
  for (Vertex vertex = 0; vertex < count; ++vertex)
    if (const ForcedWin forced = forced_wins[vertex]; forced.winner)
      values[vertex] = {forced.winner == movers[vertex] ? Result::win : Result::loss, forced.plies};
  return values;
}

class GraphSolution final : public Solution {
 public:
  GraphSolution(const Rules& rules, StateGraph graph)
      : Solution(rules), values_(values_of(rules, graph)), positions_(std::move(graph.positions)) {
    for (const Value value : values_) census_.add(value, 1);
  }

  Engine engine() const override { return Engine::graph; }
  const Census& census() const override { return census_; }

  std::optional<Value> find(const Position& position) const override {
    const auto vertex = positions_.find(position);
    return vertex ? std::optional(values_[*vertex]) : std::nullopt;
  }

  void visit(std::size_t share, std::size_t shares, const Visitor& visitor) const override {
    for (std::size_t vertex = share; vertex < values_.size(); vertex += shares)
      visitor(positions_[static_cast<Vertex>(vertex)], 1);
  }

 private:
  std::vector<Value> values_;
  Numbering<Position> positions_;
  Census census_;
};

}  // namespace

std::shared_ptr<const Solution> solve_state_graph(const Rules& rules, const SolveOptions& options) {
  return std::make_shared<GraphSolution>(rules, explore_states(rules, options));
}

}  // namespace tateti
