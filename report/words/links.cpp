#include "report/words/links.hpp"

#include <algorithm>

#include "tateti/geometry.hpp"

namespace tateti {

Cell first_cell_from(const Rules& rules, Spot spot, Spot step) {
  for (int left = std::max(rules.rows, rules.columns); left > 0; --left) {
    if (const Cell cell = cell_on(rules, spot); cell != Cell::none) return cell;
    spot = {spot.row + step.row, spot.column + step.column};
  }
  return Cell::none;
}

bool is_in_sight(const Rules& rules, Cell a, Cell b) {
  const Spot from = rules.spots[index(a)];
  const Spot to = rules.spots[index(b)];
  const Spot step{std::clamp(to.row - from.row, -1, 1), std::clamp(to.column - from.column, -1, 1)};
  return first_cell_from(rules, {from.row + step.row, from.column + step.column}, step) == b;
}

bool is_all_linked(const Rules& rules) {
  return std::ranges::all_of(rules.links, [&](CellSet links) { return links.size() + 1 == rules.size(); });
}

std::vector<Move> undrawn_links(const Rules& rules) {
  std::vector<Move> links;
  if (is_all_linked(rules)) return links;
  for (const Cell from : rules.cells())
    for (const Cell to : rules.links[index(from)])
      if (from < to && !is_in_sight(rules, from, to)) links.push_back({from, to});
  return links;
}

}  // namespace tateti
