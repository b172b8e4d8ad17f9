// Why a game is too large for a list.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<Number> complete_too_large{"complete.too-large"};
inline constexpr ProblemKind<Number, Number> short_too_many_positions{"short.too-many-positions"};
inline constexpr ProblemKind<Number> short_too_many_cells{"short.too-many-cells"};
inline constexpr ProblemKind<Number> short_too_many_moves{"short.too-many-moves"};
inline constexpr ProblemKind<Number> short_too_many_situations{"short.too-many-situations"};

}  // namespace tateti::problems
