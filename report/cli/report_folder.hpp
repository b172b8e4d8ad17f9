// `verify -o FOLDER/`: each file's own report, to hand back, and an index of them.
#pragma once

#include "report/cli/command.hpp"
#include "tateti/verify.hpp"

namespace tateti::cli {

/// Whether `-o` ends in a slash, or names a folder that exists.
bool writes_to_folder(const Arguments& arguments);

/// Makes the folder if need be. Throws a `Failure`, with nothing written, if a report would replace one of
/// the operands or of the `inputs`.
void write_reports(const Arguments& arguments, const VerifyOptions& checking, const Verdict& verdict,
                   const ReportOptions& options, const std::vector<std::string>& inputs);

}  // namespace tateti::cli
