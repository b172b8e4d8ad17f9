// Part of a game's graph, cut out to be drawn.
#pragma once

#include <functional>
#include <string>

#include "solver/graph/numbering.hpp"
#include "tateti/solution.hpp"

namespace tateti {

struct GraphExcerpt {
  struct Point {
    Position position;
    Value value;   ///< for the side to move
    int line = 0;  ///< in a play graph, the statement that moves here
    bool stops = false;
  };
  struct Link {
    Vertex from = 0;
    Vertex to = 0;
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

/// Walks breadth first from `root`. `identify` says which states are one vertex, `describe` gives a state's
/// point, and `expand` calls its second argument with each move and the state that it leads to.
template <class State, class Identify, class Describe, class Expand>
GraphExcerpt cut_excerpt(const State& root, const ExcerptOptions& options, Identify identify,
                         Describe describe, Expand expand) {
  GraphExcerpt excerpt;
  Numbering<decltype(identify(root))> numbers;
  std::vector<std::pair<State, std::size_t>> queue{{root, 0}};
  numbers.add(identify(root));
  for (Vertex vertex = 0; vertex < queue.size(); ++vertex) {
    const auto [state, depth] = queue[vertex];
    excerpt.points.push_back(describe(state));
    if (depth == options.depth) continue;
    const std::size_t first_link = excerpt.links.size();
    expand(state, [&, next_depth = depth + 1](Move move, const State& next) {
      const auto [to, is_new] = numbers.add(identify(next));
      if (is_new) queue.emplace_back(next, next_depth);
      for (std::size_t link = first_link; link < excerpt.links.size(); ++link)
        if (excerpt.links[link].to == to) return;
      excerpt.links.push_back({vertex, to, move});
    });
    if (queue.size() > options.most_points) fail("limit.graph", {std::to_string(options.most_points)});
  }
  return excerpt;
}

}  // namespace tateti
