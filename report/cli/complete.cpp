#include "scripted/jobs/complete.hpp"

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/words/catalogue/commands.hpp"

namespace tateti::cli {

Status run_complete(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  refuse_to_overwrite(arguments, arguments.get("output"));
  refuse_document_name(arguments.get("output"));
  const Words& words = arguments.words;
  Verifier verifier(verify_options(arguments));
  const Completed completed = arguments.operands.empty()
                                  ? perfect_strategy(verifier, words.language)
                                  : complete(verifier, read_source(arguments.operands[0]));
  refuse_misleading_name(arguments.get("output"), completed);
  emit_verbatim(arguments, writes_to_terminal(arguments) ? completed.text.text() : completed.text.bytes());
  tell_remarks(words, completed.remarks);
  if (completed.fixes > 0) tell(words(msg::done_fixed, completed.fixes) + "\n");
  if (completed.rewritten)
    tell(words(completed.is_table ? msg::done_new_table : msg::done_rewritten) + "\n");
  else if (completed.is_table)
    tell(words(msg::done_rows, completed.changed_rows, completed.added_rows, completed.removed_rows) + "\n");
  tell(words(msg::done_completed, completed.text.lines()) + "\n");
  if (arguments.has("side")) tell(words(msg::done_one_side, arguments.get("side")) + "\n");
  return Status::ok;
}

}  // namespace tateti::cli
