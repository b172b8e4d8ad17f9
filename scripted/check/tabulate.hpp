// A strategy as a position table.
#pragma once

#include <map>

#include "scripted/check/analysis.hpp"

namespace tateti {

/// Two games that reach one position, in which the strategy does different things.
struct Conflict {
  struct Game {
    std::vector<Move> route;
    std::vector<Move> moves;
    SiteId site = no_site;
  };
  Position position;
  std::array<Game, 2> games;
};

struct Tabulation {
  std::vector<std::pair<Position, std::vector<Move>>>
      rows;  ///< side by side, in the order in which games reach them
  std::optional<Conflict> conflict;
  std::size_t gaps = 0;  ///< positions in which it has no legal move, and which get no row
};

Tabulation tabulate(const Subject& subject);

}  // namespace tateti
