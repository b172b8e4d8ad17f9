// The ways in which authors name cells.
#pragma once

#include "tateti/verdict.hpp"

namespace tateti {

Naming own_naming(const Rules& rules);

/// The rules' own names first, then the usual schemes in order of preference.
std::vector<Naming> usual_namings(const Rules& rules);

/// What `--cells` says: a scheme, or a name for each cell in reading order.
Naming naming_from_option(const Rules& rules, const std::string& option);

/// The cell with this name. Letter case and accents count only where they tell two cells apart.
std::optional<Cell> cell_called(std::span<const std::string> names, std::string_view text);

/// Whether cells are written "row,column".
bool uses_commas(const Naming& naming);

}  // namespace tateti
