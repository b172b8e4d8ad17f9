#include <algorithm>
#include <filesystem>

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/cli/programs.hpp"
#include "report/cli/report_folder.hpp"
#include "report/cli/saving.hpp"
#include "report/formats/short_names.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/catalogue/problems.hpp"
#include "scripted/jobs/baseline.hpp"
#include "scripted/jobs/batch.hpp"
#include "scripted/jobs/inputs.hpp"

namespace tateti::cli {
namespace {

namespace fs = std::filesystem;

/// A page shows this many files in full, and the rest in its table only.
constexpr std::size_t most_mapped_files = 12;

/// A file's name in a baseline is relative to the baseline, so it holds wherever the command is run from.
std::string name_in(const std::string& baseline_path, const FileVerdict& file) {
  if (file.path == "-" || !file.has_text()) return file.path;
  return fs::absolute(file.path)
      .lexically_normal()
      .lexically_proximate(fs::absolute(baseline_path).lexically_normal().parent_path())
      .generic_string();
}

/// By its path; or else the baseline of a single file also serves a single file that was copied or renamed.
Baseline::File* entry_for(Baseline& baseline, const std::string& baseline_path, const Verdict& verdict,
                          const FileVerdict& file) {
  if (const auto found = baseline.files.find(name_in(baseline_path, file)); found != baseline.files.end())
    return &found->second;
  return baseline.files.size() == 1 && verdict.files.size() == 1 ? &baseline.files.begin()->second : nullptr;
}

/// `--write-baseline *.txt` would take the first strategy for the baseline.
void refuse_other_file(const std::string& path) {
  std::error_code unknown;
  if (!fs::is_regular_file(path, unknown) || fs::is_empty(path, unknown)) return;
  if (!is_baseline(read_source(path))) fail(in_file(problems::baseline_other_file(), path));
}

void use_baseline(const Arguments& arguments, Verdict& verdict) {
  const bool writing = arguments.has("write-baseline");
  const std::string path = arguments.get(writing ? "write-baseline" : "baseline");
  if (path.empty()) return;
  Baseline baseline;
  std::optional<std::string> as_read;
  if (writing) {
    if (!std::ranges::all_of(verdict.files, &FileVerdict::complete)) {
      for (const FileVerdict& file : verdict.files)
        if (file.failure) complain(*file.failure, arguments.words.language);
      fail(problems::baseline_incomplete());
    }
    for (const FileVerdict& file : verdict.files)
      if (!file.all_asked()) fail(in_file(problems::program_not_all_asked(), file.path));
    for (const FileVerdict& file : verdict.files) baseline.files[name_in(path, file)] = record(file);
  } else {
    const Source source = read_source(path);
    baseline = parse_baseline(source);
    as_read = source.bytes();
  }
  std::size_t pruned = 0;
  for (FileVerdict& file : verdict.files) {
    if (file.failure) continue;
    Baseline::File* accepted = entry_for(baseline, path, verdict, file);
    if (accepted == nullptr) {
      file.remarks.push_back(problems::remark_not_in_baseline());
      continue;
    }
    apply_baseline(path, *accepted, file);
    if (!arguments.has("prune-baseline")) continue;
    prune(*accepted, file);
    for (const StaleEntry& entry : std::exchange(file.stale, {})) pruned += entry.places.size();
  }
  if (writing || pruned > 0) write_file(path, baseline_text(baseline), as_read);
  if (writing) tell(arguments.words(msg::done_wrote, path) + "\n");
  if (arguments.has("prune-baseline")) tell(arguments.words(msg::done_pruned, pruned, path) + "\n");
}

/// One bad file among several does not stop the others.
Verdict verify_all(const Arguments& arguments, Verifier& verifier, const std::vector<std::string>& program) {
  Verdict verdict;
  verdict.files =
      verify_each(verifier, arguments.operands, writes_to_folder(arguments) ? SIZE_MAX : most_mapped_files);
  for (const FileVerdict& file : verdict.files) {
    if (!file.failure) continue;
    if (verdict.files.size() == 1 && program.empty()) fail(*file.failure);
    offer_adapter(*file.failure, arguments.words);
  }
  if (!program.empty()) verdict.files.push_back(verifier.verify_program(program));
  const auto checked =
      std::ranges::find_if(verdict.files, [](const FileVerdict& file) { return !file.failure; });
  verdict.rules =
      checked != verdict.files.end() ? checked->rules->name : verifier.default_game().rules().name;
  return verdict;
}

}  // namespace

Status run_verify(const Arguments& arguments) {
  arguments.expect_operands(arguments.has("bot") ? 0 : 1, SIZE_MAX);
  arguments.forbid_together("baseline", "write-baseline");
  if (arguments.has("prune-baseline") && !arguments.has("baseline"))
    fail(problems::usage_needs("--prune-baseline", "--baseline"));
  const std::vector<std::string> program =
      arguments.has("bot") ? split_command(arguments.get("bot")) : std::vector<std::string>{};
  std::vector<std::string> inputs = program;
  refuse_to_overwrite(arguments, arguments.get("write-baseline"), inputs);
  refuse_other_file(arguments.get("write-baseline"));
  inputs.insert(inputs.end(), {arguments.get("baseline"), arguments.get("write-baseline")});
  refuse_to_overwrite(arguments, arguments.get("output"), inputs);
  if (writes_to_file(arguments) && arguments.get("output") == arguments.get("write-baseline"))
    fail(problems::usage_conflict("-o", "--write-baseline"));

  const bool to_folder = writes_to_folder(arguments);
  ReportOptions report = report_options(arguments);
  if (to_folder && !arguments.has("format")) report.format = Format::html;
  VerifyOptions options = verify_options(arguments);
  options.map_play = report.format == Format::html;
  options.apt_variants = options.map_play;
  options.all_variants = arguments.has("all-variants");
  options.keep_play = arguments.has("baseline") || arguments.has("write-baseline");
  report_on_interrupt();
  Verifier verifier(std::move(options));
  Verdict verdict = verify_all(arguments, verifier, program);
  use_baseline(arguments, verdict);
  for (FileVerdict& file : verdict.files) {
    if (arguments.has("all-variants") && file.variants.empty())
      file.remarks.push_back(problems::remark_no_variants());
    if (file.failure && !(writes_to_terminal(arguments) && report.format == Format::text))
      complain(*file.failure, report.language);
  }
  if (to_folder || is_handed_on(arguments, report.format)) shorten_names(verdict);
  if (to_folder)
    write_reports(arguments, verifier.options(), verdict, report, inputs);
  else
    emit(arguments, render(verdict, report));
  if (!std::ranges::all_of(verdict.files, &FileVerdict::complete)) return Status::failed;
  return std::ranges::all_of(verdict.files,
                             [&](const FileVerdict& file) { return passes(file, report.strict); })
             ? Status::ok
             : Status::found_errors;
}

}  // namespace tateti::cli
