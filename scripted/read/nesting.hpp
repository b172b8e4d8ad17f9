// Builds a script's tree from its flat run of clauses.
#pragma once

#include "scripted/read/clauses.hpp"

namespace tateti {

Script nest(const Source& source, std::vector<Clause> clauses);

}  // namespace tateti
