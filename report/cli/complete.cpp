#include "scripted/jobs/complete.hpp"

#include <unistd.h>

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/catalogue/problems.hpp"

namespace tateti::cli {
namespace {

std::string list_title(const Words& words, std::optional<Side> side) {
  return side ? side_title(words, *side) : words(msg::list_both_sides);
}

/// On a terminal, one line that rewrites itself. In a log, a line for each round.
std::function<void(const ShortProgress&)> short_progress(Words words, std::size_t rounds) {
  return [words, rounds, is_terminal = isatty(STDERR_FILENO) != 0](const ShortProgress& progress) {
    const std::string line = words(msg::progress_shortening, list_title(words, progress.side), progress.round,
                                   rounds, progress.added);
    tell(is_terminal ? "\r\x1B[K" + (progress.round < rounds ? line : "") : line + "\n");
  };
}

std::optional<Shortening> shortening_of(const Arguments& arguments) {
  if (arguments.has("budget") && !arguments.has("short")) fail(problems::usage_needs("--budget", "--short"));
  if (!arguments.has("short")) return std::nullopt;
  const std::size_t budget = arguments.whole("budget", Shortening{}.budget, 1, 100'000);
  return Shortening{budget, short_progress(arguments.words, budget)};
}

void tell_lengths(const Words& words, std::span<const ListLength> lists, std::size_t budget) {
  for (const ListLength& list : lists)
    tell((list.added == list.rules
              ? words(msg::done_list, list_title(words, list.side), list.rules)
              : words(msg::done_list_added, list_title(words, list.side), list.rules, list.added)) +
         "\n");
  if (std::ranges::any_of(lists, [](const ListLength& list) { return list.added > 1; }))
    tell(words(msg::done_searched, budget) + "\n");
}

}  // namespace

Status run_complete(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  refuse_to_overwrite(arguments, arguments.get("output"));
  refuse_document_name(arguments.get("output"));
  const Words& words = arguments.words;
  const std::optional<Shortening> shortening = shortening_of(arguments);
  Verifier verifier(verify_options(arguments));
  const Completed completed = arguments.operands.empty()
                                  ? perfect_strategy(verifier, words.language, shortening)
                                  : complete(verifier, read_source(arguments.operands[0]), shortening);
  refuse_misleading_name(arguments.get("output"), completed);
  emit_verbatim(arguments, writes_to_terminal(arguments) ? completed.text.text() : completed.text.bytes());
  tell_remarks(words, completed.remarks);
  if (completed.fixes > 0) tell(words(msg::done_fixed, completed.fixes) + "\n");
  if (completed.rewritten)
    tell(words(completed.is_table ? msg::done_new_table : msg::done_rewritten) + "\n");
  else if (completed.is_table)
    tell(words(msg::done_rows, completed.changed_rows, completed.added_rows, completed.removed_rows) + "\n");
  tell(words(msg::done_completed, completed.text.lines()) + "\n");
  if (arguments.has("side"))
    tell(words(completed.changed_other_side ? msg::done_shared_text : msg::done_one_side,
               arguments.get("side")) +
         "\n");
  if (shortening) tell_lengths(words, completed.lists, shortening->budget);
  return Status::ok;
}

}  // namespace tateti::cli
