// From a file to a strategy that is ready to be checked: its form, its names for the cells, and its sides.
#pragma once

#include "scripted/check/analysis.hpp"
#include "tateti/verify.hpp"

namespace tateti {

std::optional<NamedRules> rules_named_in(const Source& source);

/// `source` and `solution` must outlive the result. Throws a `Failure` if there is nothing to check.
Subject load(const Source& source, const Solution& solution, const VerifyOptions& options);
/// The same under the game and the options of `verifier`, with the file named in any `Failure`.
Subject load(const Source& source, Verifier& verifier);
Subject load_program(const std::vector<std::string>& command, const Solution& solution,
                     const VerifyOptions& options);

}  // namespace tateti
