// Part of a game's state graph, or of a strategy's play graph, cut out to be drawn.
#pragma once

#include "scripted/jobs/inputs.hpp"

namespace tateti {

struct GraphExcerpt {
  struct Point {
    Position position;
    Value value;   ///< for the side to move
    int line = 0;  ///< in a play graph, the statement that moves here
    bool stops = false;
  };
  struct Link {
    std::size_t from = 0;
    std::size_t to = 0;
    Move move;
  };
  std::vector<Point> points;
  std::vector<Link> links;
};

struct ExcerptOptions {
  std::size_t depth = SIZE_MAX;
  std::size_t most_points = SIZE_MAX;
  bool fold = false;  ///< one vertex for all the images of a position
};

GraphExcerpt excerpt_states(const Solution& solution, const Position& root, const ExcerptOptions& options);

/// From the end of `route`, or else from the first game that reaches `board`. Folding merges all situations
/// whose positions are images of each other, and shows what the strategy does in the first.
GraphExcerpt excerpt_play(const LoadedFile& file, Side side, std::span<const Move> route,
                          const std::optional<Position>& board, const ExcerptOptions& options);

}  // namespace tateti
