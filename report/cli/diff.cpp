
#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/render.hpp"
#include "scripted/jobs/inputs.hpp"

namespace tateti::cli {

Status run_diff(const Arguments& arguments) {
  const std::size_t files = arguments.has("since") ? 1 : 2;
  arguments.expect_operands(files, files);
  refuse_to_overwrite(arguments, arguments.get("output"));
  Verifier verifier(verify_options(arguments));
  const Source before = arguments.has("since")
                            ? source_from_git(arguments.get("since"), arguments.operands[0])
                            : read_source(arguments.operands[0]);
  const Comparison comparison = compare(verifier, before, read_source(arguments.operands.back()));
  emit(arguments, render(comparison, report_options(arguments)));
  return comparison.is_regression() ? Status::found_errors : Status::ok;
}

}  // namespace tateti::cli
