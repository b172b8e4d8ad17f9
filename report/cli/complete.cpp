#include "scripted/jobs/complete.hpp"

#include <unistd.h>

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/words/catalogue/problems.hpp"
#include "report/words/completion.hpp"

namespace tateti::cli {
namespace {

/// On a terminal, one line that rewrites itself. In a log, a line for each round.
std::function<void(const ShortProgress&)> short_progress(Words words, std::size_t rounds) {
  return [words, rounds, is_terminal = isatty(STDERR_FILENO) != 0](const ShortProgress& progress) {
    const std::string line = progress_sentence(words, progress, rounds);
    tell(is_terminal ? "\r\x1B[K" + (progress.round < rounds ? line : "") : line + "\n");
  };
}

std::optional<Shortening> shortening_of(const Arguments& arguments) {
  if (arguments.has("budget") && !arguments.has("short")) fail(problems::usage_needs("--budget", "--short"));
  if (!arguments.has("short")) return std::nullopt;
  const std::size_t budget = arguments.whole("budget", Shortening{}.budget, 1, Shortening::most_budget);
  return Shortening{budget, short_progress(arguments.words, budget)};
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
  if (const auto problem = misleading_name(arguments.get("output"), completed)) fail(*problem);
  emit_verbatim(arguments, writes_to_terminal(arguments) ? completed.text.text() : completed.text.bytes());
  tell_remarks(words, completed.remarks);
  for (const std::string& sentence : completion_sentences(words, completed, verifier.options().side,
                                                          shortening.value_or(Shortening{}).budget))
    tell(sentence + "\n");
  return Status::ok;
}

}  // namespace tateti::cli
