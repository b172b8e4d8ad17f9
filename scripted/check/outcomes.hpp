// Where play can go from each vertex of a play graph: the graph algorithms, in one place.
#pragma once

#include "scripted/check/play_graph.hpp"

namespace tateti {

struct Outcome {
  Result attainable = Result::win;  ///< what is sure if perfect play takes over wherever the strategy stops
  bool can_lose = false;
  bool can_stop = false;  ///< some game is unfinished
  bool can_draw = false;  ///< or go on for ever
  bool countable = true;
  Games games;
  int plies = 0;  ///< to the quickest loss, or to the slowest win if all games are won
};

Score score_of(const Outcome& outcome);

struct Outcomes {
  std::vector<Outcome> by_vertex;
  /// Sets of won vertices, each in order, among which the rival can keep play going for ever.
  std::vector<std::vector<Vertex>> idle_cycles;
};

Outcomes outcomes_of(const PlayGraph& graph);

/// The moves of the shortest way from one vertex to another that stays `within` a sorted set.
std::vector<Move> shortest_way(const PlayGraph& graph, std::span<const Vertex> within, Vertex from,
                               Vertex to);

/// The quickest way to a lost game; nothing if there is none.
std::vector<Move> way_to_loss(const PlayGraph& graph, const Outcomes& outcomes, Vertex from);

}  // namespace tateti
