#include "scripted/jobs/batch.hpp"

#include <algorithm>

#include "solver/support/thread_pool.hpp"

namespace tateti {

void in_parallel(const VerifyOptions& options, std::size_t count,
                 const std::function<void(std::size_t)>& task) {
  const std::size_t threads = options.solving.threads == 0 ? available_cores() : options.solving.threads;
  ThreadPool(std::clamp<std::size_t>(count, 1, threads)).for_each(count, task);
}

std::vector<FileVerdict> verify_each(Verifier& verifier, std::span<const std::string> paths,
                                     std::size_t most_mapped) {
  std::vector<FileVerdict> files(paths.size());
  const auto check_one = [&](std::size_t i) {
    try {
      files[i] = verifier.verify(read_source(paths[i]));
    } catch (const Failure& failure) {
      files[i].path = paths[i];
      files[i].failure = failure.problem;
    }
    if (i >= most_mapped)
      for (PartVerdict& part : files[i].parts) part.map = {};
  };
  // Programs are timed, and share one line of progress and one Ctrl-C, so they take turns.
  if (verifier.options().run_programs)
    for (std::size_t i = 0; i < paths.size(); ++i) check_one(i);
  else
    in_parallel(verifier.options(), paths.size(), check_one);
  return files;
}

}  // namespace tateti
