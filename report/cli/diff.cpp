#include <algorithm>

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/formats/short_names.hpp"
#include "report/render.hpp"
#include "report/words/catalogue/problems.hpp"

namespace tateti::cli {
namespace {

bool is_by_git(const Arguments& arguments) { return arguments.has("since") || arguments.has("staged"); }

/// Paths inside a repository are the same for all who read its pull requests, and are worth keeping.
bool needs_short_names(const Arguments& arguments, Format format) {
  const bool within_repository =
      is_by_git(arguments) && std::ranges::none_of(arguments.operands, [](const std::string& path) {
        return path.starts_with('/') || path.starts_with("..");
      });
  return is_handed_on(arguments, format) && !within_repository;
}

Status report_comparison(const Arguments& arguments, Comparison comparison) {
  const ReportOptions report = report_options(arguments);
  if (needs_short_names(arguments, report.format)) shorten_names(comparison);
  emit(arguments, render(comparison, report));
  return comparison.is_regression() ? Status::found_errors : Status::ok;
}

Status diff_by_git(const Arguments& arguments, Verifier& verifier) {
  const Interval interval{arguments.get("since", "HEAD"), arguments.has("staged")};
  auto [changes, has_group] = compare_changes(verifier, interval, arguments.operands);
  std::vector<std::string> paths;
  for (const FileChange& change : changes) paths.push_back(change.path);
  refuse_to_overwrite(arguments, arguments.get("output"), paths);

  // `--since REV FILE` answers as `diff OLD NEW` does.
  if (!interval.staged && arguments.operands.size() == 1 && !has_group) {
    const FileChange& only = changes.front();
    if (!only.comparison) fail(only.failure.value_or(in_file(problems::file_missing(), only.path)));
    return report_comparison(arguments, *only.comparison);
  }
  const ReportOptions report = report_options(arguments);
  Status status =
      std::ranges::any_of(changes, &FileChange::is_regression) ? Status::found_errors : Status::ok;
  for (const FileChange& change : changes) {
    if (!change.failure) continue;
    status = Status::failed;
    if (writes_to_file(arguments) || report.format != Format::text)
      complain(*change.failure, report.language);
  }
  if (needs_short_names(arguments, report.format)) shorten_names(changes);
  emit(arguments, render(changes, report));
  return status;
}

}  // namespace

Status run_diff(const Arguments& arguments) {
  const bool by_git = is_by_git(arguments);
  arguments.expect_operands(by_git ? 1 : 2, by_git ? SIZE_MAX : 2);
  refuse_to_overwrite(arguments, arguments.get("output"));
  Verifier verifier(verify_options(arguments));
  if (by_git) return diff_by_git(arguments, verifier);
  const Source before = read_source(arguments.operands[0]);
  return report_comparison(arguments, compare(verifier, before, read_source(arguments.operands[1])));
}

}  // namespace tateti::cli
