// Shapes on the board as it is drawn.
#pragma once

#include <vector>

#include "tateti/rules.hpp"

namespace tateti {

/// Cells in order, each the neighbour of the one before.
using Path = std::vector<Cell>;

/// `Cell::none` for a hole or a spot off the board.
Cell cell_on(const Rules& rules, Spot spot);

std::vector<Path> straight_runs(const Rules& rules, int length, bool diagonals);
/// The corners of upright squares whose sides span at most `largest` steps, clockwise.
std::vector<Path> squares(const Rules& rules, int largest);

/// The middle cell, or the two or four around the middle.
CellSet centre_cells(const Rules& rules);
CellSet corner_cells(const Rules& rules);
/// The rim without its corners.
CellSet side_cells(const Rules& rules);
/// The cell across the centre.
Cell opposite_cell(const Rules& rules, Cell cell);

/// A rotation or a reflection of the drawing. Its bits reverse the columns, reverse the rows, and then
/// exchange the two.
enum class BoardTurn : std::uint8_t {
  none,
  left_right,
  top_bottom,
  half,
  falling_diagonal,
  quarter_left,
  quarter_right,
  rising_diagonal
};

}  // namespace tateti
