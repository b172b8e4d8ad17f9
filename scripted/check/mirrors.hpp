// Cases of a strategy that are mirror images of each other, and whether they agree.
#pragma once

#include <map>

#include "scripted/check/analysis.hpp"
#include "solver/game/symmetry.hpp"

namespace tateti {

class Mirrors {
 public:
  Mirrors(const Rules& rules, const PlayGraph& graph);

  /// How many other statements meet an image of this vertex's position and make the image of its move.
  std::size_t agreeing(Vertex vertex) const;

  /// How many other statements have any move for an image of it.
  std::size_t covering(Vertex vertex) const;

  struct Consensus {
    std::size_t statements = 0;
    Move move;  ///< what they would play here
  };
  /// What two or more mirror cases agree on, if this vertex is the only one that differs.
  std::optional<Consensus> against(Vertex vertex) const;

 private:
  /// Where the moves at a vertex lead, up to symmetry.
  std::vector<Position> successors(Vertex vertex) const;
  std::map<std::vector<Position>, std::vector<StatementId>> votes(Vertex vertex) const;

  const Rules& rules_;
  const PlayGraph& graph_;
  std::vector<Symmetry> group_;
  std::multimap<Position, Vertex> by_shape_;
};

}  // namespace tateti
