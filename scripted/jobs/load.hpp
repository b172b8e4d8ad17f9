// From a file to a strategy that is ready to be checked: its form, its names for the cells, and its sides.
#pragma once

#include "scripted/check/analysis.hpp"
#include "scripted/table/table_strategy.hpp"
#include "tateti/verify.hpp"

namespace tateti {

inline constexpr const char* default_rules = "tateti";
inline constexpr const char* placement_only_rules = "tic-tac-toe";

std::optional<NamedRules> rules_named_in(const Source& source);
/// The built-in game that a file names, or else the one that it fits: `usual`, unless it is a table whose
/// boards cannot occur there.
std::string game_named_by(const Source& source, const VerifyOptions& options,
                          const std::string& usual = default_rules);

/// `source` and `solution` must outlive the result. Throws a `Failure` if there is nothing to check.
Subject load(const Source& source, const Solution& solution, const VerifyOptions& options);
/// The same under the game and the options of `verifier`, with the file named in any `Failure`.
Subject load(const Source& source, Verifier& verifier);
/// Null for another form.
const tables::TableStrategy* table_of(const Subject& subject);
/// How a table or a program was read. None for a script.
std::vector<Problem> reading_remarks(const Subject& subject);

}  // namespace tateti
