#include "solver/graph/retrograde.hpp"

#include <boost/range/iterator_range.hpp>

namespace tateti {

// A vertex is its chooser's as soon as one edge leads to a vertex of theirs, and the other side's once every
// edge has turned out to be. The queue is in order of distance, so the first edge is the quickest win and the
// last one the longest defence.
void retrograde(const Digraph& graph, std::span<const Side> choosers, std::span<ForcedWin> forced_wins) {
  std::vector<Vertex> escapes(num_vertices(graph));
  std::vector<std::pair<Vertex, Side>> queue;
  for (const Vertex vertex : boost::make_iterator_range(vertices(graph))) {
    escapes[vertex] = out_degree(vertex, graph);
    if (const auto winner = forced_wins[vertex].winner) queue.emplace_back(vertex, *winner);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [decided, winner] = queue[next];
    for (const auto edge : boost::make_iterator_range(in_edges(decided, graph))) {
      const Vertex before = source(edge, graph);
      if (forced_wins[before].winner || (choosers[before] != winner && --escapes[before] > 0)) continue;
      forced_wins[before] = {winner, forced_wins[decided].plies + 1};
      queue.emplace_back(before, winner);
    }
  }
}

}  // namespace tateti
