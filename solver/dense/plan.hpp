// The shape of a game for the dense engine, worked out before anything is allocated.
#pragma once

#include "solver/game/symmetry.hpp"

namespace tateti::dense {

/// The positions with given numbers of pieces on the board.
/// Where both sides win alike, their turns share one.
struct Shape {
  std::size_t movers = 0;
  std::size_t rivals = 0;
  Side side = Side::first;  ///< to move; `first` if both share it
  bool operator==(const Shape&) const = default;
};

enum class MoveKind : std::uint8_t { place, slide, pass };

struct Passage {
  std::size_t from = 0;  ///< both are numbers of shapes
  std::size_t to = 0;
  MoveKind kind = MoveKind::place;
};

struct Plan {
  std::vector<Shape> shapes;  ///< the start's is first
  std::vector<Passage> passages;
  bool shared = false;

  Shape shape_of(const Position& position) const;
};

Plan plan_for(const Rules& rules);

/// An upper bound.
double possible_positions(const Rules& rules, const Plan& plan);
double dense_bytes(const Rules& rules, const Plan& plan, std::span<const Symmetry> group);

}  // namespace tateti::dense
