#include "tests/bench/measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h declares it

namespace tateti::bench {
namespace {

Cost run_once(Command command) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  const bool ran = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0 &&
                   wait4(child, &status, 0, &usage) == child;
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
    throw std::runtime_error("failed: " + command.back());
  return {taken.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace

Command tateti(Command arguments) {
  arguments.insert(arguments.begin(), PROGRAM_FOLDER "/tateti");
  return arguments;
}

std::vector<Cost> measure(const std::vector<Command>& commands, int rounds) {
  std::vector<std::vector<Cost>> runs(commands.size());
  for (int round = 0; round < rounds; ++round)
    for (std::size_t i = 0; i < commands.size(); ++i) runs[i].push_back(run_once(commands[i]));
  std::vector<Cost> costs;
  for (std::vector<Cost>& run : runs) {
    std::ranges::sort(run, {}, &Cost::seconds);
    costs.push_back({run[run.size() / 2].seconds, std::ranges::max(run, {}, &Cost::mebibytes).mebibytes});
  }
  return costs;
}

void show(const std::string& what, Cost cost) {
  std::printf("  %-52s %10.1f ms %8.0f MiB\n", what.c_str(), 1000 * cost.seconds, cost.mebibytes);
}

void show_ratio(const std::string& what, double ratio, const std::string& target) {
  std::printf("  %-52s %10.2f    %s\n", ("= " + what).c_str(), ratio, target.c_str());
}

}  // namespace tateti::bench
