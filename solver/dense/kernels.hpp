// The dense engine's inner loops. Each is compiled once for every instruction set, and chosen at run time.
#pragma once

#include "solver/dense/layers.hpp"

namespace tateti::dense {

enum class Vectors : std::uint8_t { baseline, avx2, avx512 };

/// The widest that this processor has.
Vectors best_vectors();

/// Some rows of one panel.
struct Tile {
  std::size_t panel = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// `to[x][r] = from[r][x]`, for one panel of each.
struct Transpose {
  const BitMatrix& from;
  const Subsets& rows;     ///< of `from`
  const Subsets& columns;  ///< of `from`
  std::span<const std::size_t> inverses;
  const BitMatrix& to;
};

/// Moves a frontier along a route. The result has the movers' new sets as rows, and may hold overlaps.
struct Spread {
  const Layer& layer;
  const Route& route;
  const BitMatrix& frontier;
  const BitMatrix& moved;
};

/// Takes in the positions that are legal and new, and adds to the frontier those whose game goes on.
struct Arrive {
  const Layer& layer;
  Side side;
  const BitMatrix& candidates;
  const BitMatrix& frontier;
};

/// Sorts the reached positions into ended games and those that move or pass.
struct Begin {
  const Layer& layer;
  Blocked blocked;
  const BitMatrix* moving;
  const BitMatrix* passing;
};

/// Decides the positions that are won, or lost, in `ply` plies.
struct Sweep {
  const Layer& layer;
  const Route& route;
  const BitMatrix& next;  ///< transposed: the lost positions on an odd ply, the unwon on an even one
  unsigned ply;
};

void run(Vectors vectors, const Transpose& job, std::size_t from_panel, std::size_t to_panel);
// These return how many positions, mirror images included, were reached, or were decided.
std::uint64_t run(Vectors vectors, const Spread& job, Tile tile);
std::uint64_t run(Vectors vectors, const Arrive& job, Tile tile);
std::uint64_t run(Vectors vectors, const Begin& job, Tile tile);
std::uint64_t run(Vectors vectors, const Sweep& job, Tile tile);

}  // namespace tateti::dense
