// The dense engine's data.
//
// A layer holds the positions with given numbers of pieces as bit matrices: a row for each set of cells that
// the side to move can hold, a column for each set that its rival can. A move changes the row and nothing
// else, so one OR of two lines answers "does this move reach such a position?" for 512 rivals at once:
//
//                     rival's sets ->
//     mover's   m     0 0 1 0 1 0 0 1 ...  = m1 OR m2, the sets that m can slide to
//     sets      m1    0 0 1 0 0 0 0 1 ...
//       |       m2    0 0 0 0 1 0 0 1 ...
//       v
//
// After the move the rival is to move, so what is known about m1 and m2 stands in the next layer's *columns*.
// Each ply therefore first transposes that matrix.
//
// A position and its mirror images have one value, so only one rival's set of each orbit gets a column.
// Transposing then takes one pass over the blocks for each symmetry,
// and no bit is ever permuted within a line.
#pragma once

#include <map>

#include "solver/dense/plan.hpp"
#include "solver/dense/subsets.hpp"
#include "tateti/solution.hpp"

namespace tateti::dense {

/// For each row, the rows that it is linked with.
struct Links {
  std::vector<std::size_t> starts;
  std::vector<Rank> rows;

  std::span<const Rank> of(std::size_t row) const {
    return std::span(rows).subspan(starts[row], starts[row + 1] - starts[row]);
  }
};

struct Layer {
  Shape shape;
  const Subsets* movers = nullptr;
  const Subsets* rivals = nullptr;
  std::vector<CellSet> targets{};      ///< by row: where it could move if the rival were not there
  std::array<BitMatrix, 2> reached{};  ///< by side to move; absent if that side never moves here
  BitMatrix lost{};
  BitMatrix unwon{};                ///< reached, and not known to be won
  std::vector<BitMatrix> planes{};  ///< the binary digits of plies + 1; all zero for a draw
};

/// One kind of move, from one layer to another.
struct Route {
  Passage passage;
  Links forward;
  Links backward;    ///< empty where `forward` is its own reverse
  BitMatrix open{};  ///< the undecided positions that move this way
};

struct Layers {
  Layers(const Rules& rules, Plan planned, std::vector<Symmetry> symmetry_group, ThreadPool& pool);

  Plan plan;
  std::vector<Symmetry> group;
  std::vector<std::size_t> inverses;       ///< by symmetry
  std::map<std::size_t, Subsets> subsets;  ///< by size
  std::vector<Layer> layers;               ///< by shape
  std::vector<Route> routes;
};

}  // namespace tateti::dense
