// The engine for large games. layers.hpp draws the idea.
#pragma once

#include "solver/dense/kernels.hpp"

namespace tateti::dense {

std::shared_ptr<const Solution> solve_dense(const Rules& rules, const SolveOptions& options,
                                            Vectors vectors = best_vectors());

/// Wraps solved layers as a `Solution`.
std::shared_ptr<const Solution> solution_of(const Rules& rules, std::unique_ptr<const Layers> solved,
                                            Census census);

}  // namespace tateti::dense
