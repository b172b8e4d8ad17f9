#include "scripted/jobs/complete.hpp"

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "scripted/table/grid.hpp"

namespace tateti::cli {
namespace {

/// A file's name decides how it is read back.
void refuse_misleading_name(const std::string& path, const Completed& completed) {
  const Source named(path, "");
  if (!completed.is_table && has_table_name(named)) throw Failure({.key = "output.is-script", .file = path});
  if (is_json(named) && !is_json(completed.text)) throw Failure({.key = "output.is-csv", .file = path});
}

}  // namespace

Status run_complete(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  refuse_to_overwrite(arguments, arguments.get("output"));
  const Words& words = arguments.words;
  Verifier verifier(verify_options(arguments));
  const Completed completed =
      arguments.operands.empty()
          ? perfect_strategy(verifier,
                             words.language == Language::spanish ? Tongue::spanish : Tongue::english)
          : complete(verifier, read_source(arguments.operands[0]));
  refuse_misleading_name(arguments.get("output"), completed);
  emit_verbatim(arguments, writes_to_terminal(arguments) ? completed.text.text() : completed.text.bytes());
  if (completed.fixes > 0) tell(words("done.fixed", completed.fixes) + "\n");
  if (completed.is_table) tell(words("done.new-table") + "\n");
  if (completed.rewritten) tell(words("done.rewritten") + "\n");
  tell(words("done.completed", completed.text.lines()) + "\n");
  if (arguments.has("side")) tell(words("done.one-side", arguments.get("side")) + "\n");
  return Status::ok;
}

}  // namespace tateti::cli
