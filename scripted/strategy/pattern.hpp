// A board with wildcards, as scripts and tables write it.
#pragma once

#include "tateti/board.hpp"

namespace tateti {

/// A cell in none of the sets may hold anything.
struct Pattern {
  CellSet empty;
  std::array<CellSet, 2> by_side{};  ///< X and O
  CellSet ours;
  CellSet rivals;

  /// It is our turn in `position`.
  constexpr bool matches(const Position& position) const {
    return (position.taken() & empty).empty() && position.pieces[0].covers(by_side[0]) &&
           position.pieces[1].covers(by_side[1]) && position.mover().covers(ours) &&
           position.waiter().covers(rivals);
  }
};

}  // namespace tateti
