// What every command that takes `--program` does about it.
#pragma once

#include "report/cli/command.hpp"
#include "tateti/verify.hpp"

namespace tateti::cli {

/// Throws a `Failure` unless it is named as a file that can be run.
void add_program(Arguments& arguments, const std::string& path);
/// An adapter stands for its program, which `class/*.py` lists too.
void name_programs_once(Arguments& arguments);
void add_program_options(const Arguments& arguments, VerifyOptions& options);

/// Writes the adapter that a problem asks for, unless some file already has its name.
void offer_adapter(const Problem& problem, const Words& words);

}  // namespace tateti::cli
