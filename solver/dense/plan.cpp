#include "solver/dense/plan.hpp"

#include <algorithm>
#include <cmath>

#include "solver/dense/subsets.hpp"

namespace tateti::dense {

Shape Plan::shape_of(const Position& position) const {
  return {position.mover().size(), position.waiter().size(), shared ? Side::first : position.to_move};
}

Plan plan_for(const Rules& rules) {
  Plan plan{{}, {}, rules.wins[0] == rules.wins[1]};
  plan.shapes.push_back(plan.shape_of(rules.start));
  for (std::size_t from = 0; from < plan.shapes.size(); ++from) {
    const Shape shape = plan.shapes[from];
    const auto lead = [&](MoveKind kind) {
      const Shape next{shape.rivals, shape.movers + (kind == MoveKind::place ? 1 : 0),
                       plan.shared ? Side::first : other(shape.side)};
      const auto to = static_cast<std::size_t>(std::ranges::find(plan.shapes, next) - plan.shapes.begin());
      if (to == plan.shapes.size()) plan.shapes.push_back(next);
      plan.passages.push_back({from, to, kind});
    };
    const bool placing = shape.movers < rules.pieces;
    const std::size_t empty = rules.size() - shape.movers - shape.rivals;
    if (empty > 0 && (placing || has_slides(rules))) lead(placing ? MoveKind::place : MoveKind::slide);
    if (rules.blocked == Blocked::passes && (!placing || empty <= rules.closed_while_placing.size()))
      lead(MoveKind::pass);
  }
  return plan;
}

double possible_positions(const Rules& rules, const Plan& plan) {
  double positions = 0;
  for (const Shape& shape : plan.shapes) {
    const bool both_turns = plan.shared && (std::max(shape.movers, shape.rivals) == rules.pieces ||
                                            rules.blocked == Blocked::passes);
    positions += binomial(rules.size(), shape.movers) * binomial(rules.size() - shape.movers, shape.rivals) *
                 (both_turns ? 2 : 1);
  }
  return positions;
}

double dense_bytes(const Rules& rules, const Plan& plan, std::span<const Symmetry> group) {
  // Reached (two), open (two), lost, unwon, and planes enough for 127 plies.
  constexpr double matrices = 13;
  constexpr double scratch_matrices = 2;
  const auto matrix = [&](std::size_t rows, std::size_t columns) {
    return binomial(rules.size(), rows) * std::ceil(orbit_count(group, rules.size(), columns) / line_bits) *
           sizeof(Bits);
  };
  double bytes = 0;
  double largest = 0;
  for (const Shape& shape : plan.shapes) {
    const std::size_t moves = shape.movers < rules.pieces
                                  ? 2 * rules.size()
                                  : shape.movers * std::ranges::max(rules.links, {}, &CellSet::size).size();
    const auto per_row = static_cast<double>(sizeof(Rank) * (group.size() + moves + 10));
    bytes += matrices * matrix(shape.movers, shape.rivals) + per_row * binomial(rules.size(), shape.movers);
    largest = std::max({largest, matrix(shape.movers, shape.rivals), matrix(shape.rivals, shape.movers)});
  }
  return bytes + scratch_matrices * largest;
}

}  // namespace tateti::dense
