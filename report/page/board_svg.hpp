// A board as inline SVG. board.js redraws the pieces of these boards, in the same markup.
#pragma once

#include "report/words/narration.hpp"

namespace tateti {

struct BoardPicture {
  std::span<const Move> route{};  ///< from the start; replaying it numbers the pieces
  std::span<const Move> best{};
  std::span<const Move> played{};
  std::span<const ValuedMove> values{};  ///< of placements, written on their cells
};

std::string board_svg(const Words& words, const Rules& rules, Names names, const BoardPicture& picture);

/// The opening tag of a board, and the lines that its cells stand on.
std::string board_ground(const Rules& rules, const std::string& label);
/// SVG that is drawn around the origin, moved to a cell.
std::string group_at(const Rules& rules, Cell cell, const std::string& attributes,
                     const std::string& content);
/// A cell's name on a plate that fits it.
std::string cell_plate(const std::string& name);
/// The arrow of a slide, around its last cell.
std::string slide_arrow(const Rules& rules, Move move);

/// Where a cell is drawn, in the SVG's units.
std::array<int, 2> centre_of(const Rules& rules, Cell cell);

}  // namespace tateti
