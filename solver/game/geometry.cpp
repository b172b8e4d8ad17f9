#include "tateti/geometry.hpp"

#include <algorithm>
#include <cstdlib>

namespace tateti {
namespace {

template <class Predicate>
CellSet cells_where(const Rules& rules, Predicate holds) {
  CellSet cells;
  for (const Cell cell : rules.cells())
    if (holds(rules.spots[index(cell)])) cells.add(cell);
  return cells;
}

int rims_touched(const Rules& rules, Spot spot) {
  return (spot.row == 0 || spot.row == rules.rows - 1 ? 1 : 0) +
         (spot.column == 0 || spot.column == rules.columns - 1 ? 1 : 0);
}

/// Adds the shape wherever all of it lies on the board.
void add_everywhere(const Rules& rules, const std::vector<Spot>& shape, std::vector<Path>& paths) {
  for (const Spot origin : rules.spots) {
    Path path;
    for (const Spot step : shape)
      path.push_back(cell_on(rules, {origin.row + step.row, origin.column + step.column}));
    if (std::ranges::count(path, Cell::none) == 0) paths.push_back(path);
  }
}

}  // namespace

Cell cell_on(const Rules& rules, Spot spot) {
  const auto found = std::ranges::find(rules.spots, spot);
  return found == rules.spots.end() ? Cell::none : static_cast<Cell>(found - rules.spots.begin());
}

std::vector<Path> straight_runs(const Rules& rules, int length, bool diagonals) {
  std::vector<Path> runs;
  for (const Spot direction : {Spot{0, 1}, Spot{1, 0}, Spot{1, 1}, Spot{1, -1}}) {
    if (!diagonals && direction.row != 0 && direction.column != 0) continue;
    std::vector<Spot> shape(static_cast<std::size_t>(length));
    for (int i = 0; Spot & step : shape) {
      step = {i * direction.row, i * direction.column};
      ++i;
    }
    add_everywhere(rules, shape, runs);
  }
  return runs;
}

std::vector<Path> squares(const Rules& rules, int largest) {
  std::vector<Path> found;
  for (int side = 1; side <= largest; ++side)
    add_everywhere(rules, {{0, 0}, {0, side}, {side, side}, {side, 0}}, found);
  return found;
}

CellSet centre_cells(const Rules& rules) {
  return cells_where(rules, [&](Spot spot) {
    return std::abs(2 * spot.row + 1 - rules.rows) <= 1 && std::abs(2 * spot.column + 1 - rules.columns) <= 1;
  });
}

CellSet corner_cells(const Rules& rules) {
  return cells_where(rules, [&](Spot spot) { return rims_touched(rules, spot) == 2; });
}

CellSet side_cells(const Rules& rules) {
  return cells_where(rules, [&](Spot spot) { return rims_touched(rules, spot) == 1; });
}

Cell opposite_cell(const Rules& rules, Cell cell) {
  const Spot spot = rules.spots[index(cell)];
  return cell_on(rules, {rules.rows - 1 - spot.row, rules.columns - 1 - spot.column});
}

}  // namespace tateti
