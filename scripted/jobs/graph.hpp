// Part of a strategy's play graph, cut out to be drawn.
#pragma once

#include "scripted/check/analysis.hpp"
#include "solver/graph/excerpt_graph.hpp"

namespace tateti {

/// From the end of `route`, or else from the first game that reaches `board`. Folding merges all situations
/// whose positions are images of each other, and shows what the strategy does in the first.
GraphExcerpt excerpt_play(const Source& source, const Subject& subject, Side side,
                          std::span<const Move> route, const std::optional<Position>& board,
                          const ExcerptOptions& options);

}  // namespace tateti
