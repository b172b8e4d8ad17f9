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

/// Where a cell is drawn, in the SVG's units.
std::array<int, 2> centre_of(const Rules& rules, Cell cell);

}  // namespace tateti
