// What can be wrong with a strategy of any form.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<> file_no_instruction{"file.no-instruction"};

inline constexpr ProblemKind<> finding_cut_off{"finding.cut-off"};

inline constexpr ProblemKind<Number> limit_nesting{"limit.nesting"};

}  // namespace tateti::problems
