// Which links a drawing of the board can show.
#pragma once

#include "tateti/rules.hpp"

namespace tateti {

/// Whether two cells lie in a row, column or diagonal with nothing but holes between them.
bool is_in_sight(const Rules& rules, Cell a, Cell b);
/// The first cell from `spot` on, going by `step`; `Cell::none` if there is none.
Cell first_cell_from(const Rules& rules, Spot spot, Spot step);

bool is_all_linked(const Rules& rules);
/// The links between cells out of sight of each other. None where everything is linked.
std::vector<Move> undrawn_links(const Rules& rules);

}  // namespace tateti
