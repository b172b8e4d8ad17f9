// From flags to what the libraries take.
#pragma once

#include "report/cli/command.hpp"
#include "tateti/verify.hpp"

namespace tateti::cli {

/// A built-in name, or else a path.
Rules rules_named(const std::string& name);
VerifyOptions verify_options(const Arguments& arguments);

/// Throws a `Failure` that says why the text is not a legal move here.
Move legal_move(const Words& words, const Rules& rules, Names names, const Position& position,
                const std::string& text, std::size_t number);
/// The moves in `texts`, played from `position`, which is left at their end.
std::vector<Move> play_moves(const Words& words, const Rules& rules, Names names,
                             std::span<const std::string> texts, Position& position);

}  // namespace tateti::cli
