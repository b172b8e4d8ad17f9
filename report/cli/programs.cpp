#include "report/cli/programs.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "report/cli/output.hpp"
#include "report/cli/saving.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/catalogue/problems.hpp"
#include "scripted/jobs/inputs.hpp"

namespace tateti::cli {
namespace {

/// On a terminal, one line that rewrites itself. In a log, a line now and then.
std::function<void(const ProgramProgress&)> program_progress(Words words) {
  using Phase = ProgramProgress::Phase;
  const bool is_terminal = isatty(STDERR_FILENO) != 0;
  return [words, is_terminal, shown = 0.0](const ProgramProgress& progress) mutable {
    const std::string erase_line = is_terminal ? "\r\x1B[K" : "";
    if (progress.phase == Phase::done || progress.seconds < shown) {
      if (std::exchange(shown, 0) > 0) tell(erase_line);
      return;
    }
    if (progress.seconds < (is_terminal ? std::max(1.0, shown + 0.2) : shown + 10)) return;
    shown = progress.seconds;
    const auto message = progress.phase == Phase::reading  ? msg::progress_trying
                         : progress.phase == Phase::asking ? msg::progress_asking
                                                           : msg::progress_mending;
    tell(erase_line + words(message, progress.path, progress.count, static_cast<std::size_t>(shown)) +
         (is_terminal ? "" : "\n"));
  };
}

}  // namespace

void add_program(Arguments& arguments, const std::string& path) {
  if (!is_program_name(path) && path.find('*') == std::string::npos)
    fail(in_file(problems::program_other_tongue(), path));
  arguments.operands.push_back(path);
}

void name_programs_once(Arguments& arguments) {
  if (!arguments.has("program")) return;
  const std::vector<std::string> all = arguments.operands;
  std::erase_if(arguments.operands, [&](const std::string& path) {
    return program_path(path) != path && std::ranges::count(all, program_path(path)) > 0;
  });
  std::ranges::transform(arguments.operands, arguments.operands.begin(), program_path);
}

void add_program_options(const Arguments& arguments, VerifyOptions& options) {
  // A plain minimax in Python takes several seconds over its first move.
  constexpr double seconds_for_program = 30;
  if (arguments.has("function") && !arguments.has("program"))
    fail(problems::usage_needs("--function", "--program"));
  options.run_programs = arguments.has("program");
  options.function = arguments.get("function");
  options.answer_seconds = arguments.number(
      "timeout", options.run_programs ? seconds_for_program : options.answer_seconds, 0.001, 86'400);
  options.budget_seconds =
      arguments.number("budget", std::max(options.budget_seconds, 10 * options.answer_seconds), 0.001, 1e7);
  options.on_program_progress = program_progress(arguments.words);
}

void offer_adapter(const Problem& problem, const Words& words) {
  const auto adapter = adapter_in(problem);
  std::error_code unknown;
  if (!adapter || std::filesystem::exists(std::filesystem::symlink_status(adapter->path, unknown))) return;
  try {
    write_file(adapter->path, adapter->text);
    tell(words(msg::done_wrote, adapter->path) + "\n");
  } catch (const Failure& failure) {
    complain(failure.problem, words.language);
  }
}

}  // namespace tateti::cli
