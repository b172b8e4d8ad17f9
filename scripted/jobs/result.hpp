// Tells a strategy that plays wrongly from one that could not be checked.
#pragma once

#include "tateti/verdict.hpp"

namespace tateti {

/// What one finding makes of a strategy.
CheckResult weigh(const Finding& finding);
/// What the findings and the limits make of one side, or of all.
CheckResult weigh(const FileVerdict& file, std::optional<Side> side = {});
/// The same for one side under a variant of the rules, which has its own games and its own limit.
CheckResult weigh_variant(const FileVerdict& file, const PartVerdict& there);
/// Whether all of it was read, and every game that it can play was followed.
bool is_exhaustive(const FileVerdict& file);

/// A program that was not waited for may have had any answer.
bool is_timeout(const Finding& finding);

}  // namespace tateti
