// Tells an edit that corrects a condition from one that only makes it say nothing.
#pragma once

#include "scripted/repair/candidates.hpp"

namespace tateti {

/// Whether some test of the edited arm now comes out the same in every game, and did not before.
/// The mutation must not be applied; `after` is the analysis with it.
bool makes_constant(const Subject& subject, const Analysis& before, const Analysis& after,
                    const Mutation& mutation, Budget& budget);

}  // namespace tateti
