// Checking a program's file: its game, its sides, and the lines at fault.
#pragma once

#include "scripted/check/analysis.hpp"
#include "tateti/verify.hpp"

namespace tateti {

/// Whether `options` say to run this file rather than to read it.
bool is_run(const Source& source, const VerifyOptions& options);

/// Runs it, under the rules of `verifier` or else under those that it plays by. Unless it is only to be
/// played against, it is asked all that a check needs to know.
Subject load_program(const Source& source, Verifier& verifier);

/// Gives each finding its suspects, and a cure where one is found.
void add_suspects(const Source& source, const Subject& subject, const Analysis& analysis,
                  std::vector<Finding>& findings);

}  // namespace tateti
