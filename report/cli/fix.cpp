#include "scripted/jobs/fix.hpp"

#include <algorithm>
#include <filesystem>

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/cli/saving.hpp"
#include "report/formats/patch.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/catalogue/problems.hpp"
#include "report/words/catalogue/verdicts.hpp"
#include "report/words/printable.hpp"
#include "scripted/jobs/verify.hpp"

namespace tateti::cli {
namespace {

/// A line for each fix, or for each cell of a workbook.
std::string edit_list(const Words& words, const Fixed& fixed) {
  std::string text;
  for (const auto& [source, fix] : fixed.applied) {
    const auto add = [&, &file = *source](Span span, const std::string& phrase) {
      text += printable(file.path()) + ":" + place_text(file, span) + ": " + phrase + "\n";
    };
    if (source->is_workbook())
      for (const TextEdit& edit : fix.edits) add(edit.span, edit_phrase(words, *source, edit));
    else
      add(fix.edits.front().span, edit_phrase(words, *source, fix));
  }
  return text;
}

std::string account(const Words& words, const Fixed& fixed, bool preview) {
  std::string text =
      (fixed.applied.empty() ? words(msg::done_no_fix)
                             : words(preview ? msg::done_would_fix : msg::done_fixed, fixed.applied.size())) +
      "\n";
  if (fixed.unsafe_left > 0) text += words(msg::advice_fix_unsafe, fixed.unsafe_left) + "\n";
  if (fixed.gave_up) text += words(msg::word_remark) + ": " + words.of(problems::remark_gave_up()) + "\n";
  return fixed.errors_left ? text + words(msg::done_errors_left) + "\n" : text;
}

}  // namespace

Status run_fix(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const std::string& path = arguments.operands[0];
  const bool preview = arguments.has("diff");
  // A patch would destroy the strategy; the fixed text may replace it.
  refuse_to_overwrite(preview ? arguments : Arguments{.flags = arguments.flags}, arguments.get("output"));
  refuse_document_name(arguments.get("output"));
  const Source source = read_source(path);
  Verifier verifier(verify_options(arguments));
  const bool in_place = path != "-" && (!arguments.has("output") || writes_over(arguments, path));
  if (source.is_workbook()) {
    if (preview || arguments.has("output")) fail(in_file(problems::fix_workbook(), path));
  } else if (source.is_document()) {
    if (preview || !arguments.has("output")) fail(in_file(problems::fix_document(), path));
    refuse_to_overwrite(arguments, arguments.get("output"));
  }
  if (!arguments.has("rules")) {
    // Fixes that are proved under the wrong rules would ruin a sound table.
    const FileVerdict verdict = verifier.verify(source);
    if (verdict.form == Form::table && may_be_tic_tac_toe(verdict))
      fail(in_file(problems::fix_which_rules(), path));
  }
  const Fixed fixed = fix(verifier, source, arguments.has("unsafe") ? Fixes::all : Fixes::safe);
  tell_remarks(arguments.words, fixed.remarks);
  if (source.is_workbook()) {
    print(edit_list(arguments.words, fixed));
    if (!fixed.applied.empty()) tell(arguments.words(msg::done_cells_listed) + "\n");
    tell(account(arguments.words, fixed, true));
    return Status::ok;
  }
  if (preview)
    emit_verbatim(arguments, unified_diff(std::filesystem::proximate(path).generic_string(), source.bytes(),
                                          fixed.text.bytes()));
  else if (!in_place)
    emit_verbatim(arguments, writes_to_terminal(arguments) && !source.is_document() ? fixed.text.text()
                                                                                    : fixed.text.bytes());
  else if (!fixed.applied.empty())
    write_file(path, fixed.text.bytes(), source.bytes());
  tell(edit_list(arguments.words, fixed) + account(arguments.words, fixed, preview));
  return Status::ok;
}

}  // namespace tateti::cli
