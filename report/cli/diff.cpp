#include <filesystem>

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/formats/comparison.hpp"
#include "scripted/jobs/load.hpp"
#include "scripted/program/process.hpp"
#include "scripted/strategy/limits.hpp"

namespace tateti::cli {
namespace {

Source source_from_git(const std::string& revision, const std::string& path) {
  // For a link, git holds only the name of its target.
  const std::filesystem::path file = std::filesystem::is_symlink(path)
                                         ? std::filesystem::weakly_canonical(path)
                                         : std::filesystem::path(path);
  Process git({"git", "-C", file.has_parent_path() ? file.parent_path().string() : ".", "cat-file", "blob",
               "--end-of-options", revision + ":./" + file.filename().string()});
  const std::string bytes = git.receive_all(limits::file_bytes);
  return blaming(path, [&] {
    if (bytes.size() > limits::file_bytes)
      fail("file.too-large", {std::to_string(limits::file_bytes >> 20) + " MiB"});
    if (git.stop(Process::Seconds(5)) != 0)
      fail("git.failed", {revision, std::string(trim(git.complaints()))});
    return Source(revision + ":" + path, bytes);
  });
}

}  // namespace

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
