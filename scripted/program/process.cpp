#include "scripted/program/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "scripted/program/problems.hpp"
#include "scripted/strategy/limits.hpp"
#include "tateti/strings.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h declares it

namespace tateti {
namespace {

using Clock = std::chrono::steady_clock;

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail(problems::program_cannot_start("pipe", std::errc{errno}));
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

void close_once(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

std::vector<char*> environment(const std::vector<std::string>& hidden, std::vector<std::string>& added) {
  std::vector<char*> kept(added.size());
  std::ranges::transform(added, kept.begin(), [](std::string& entry) { return entry.data(); });
  for (char** entry = environ; *entry != nullptr; ++entry)
    if (const std::string_view text = *entry; std::ranges::count(hidden, text.substr(0, text.find('='))) == 0)
      kept.push_back(*entry);
  kept.push_back(nullptr);
  return kept;
}

int spawn(pid_t& pid, std::vector<std::string> words, const std::vector<char*>& variables,
          const std::array<int, 3>& streams) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t i = 0; i < streams.size(); ++i)
    posix_spawn_file_actions_adddup2(&actions, streams[i], static_cast<int>(i));
  sigset_t defaults;
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGPIPE);
  sigaddset(&defaults, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int error =
      posix_spawnp(&pid, words[0].c_str(), &actions, &attributes, arguments.data(), variables.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& hidden,
                 std::vector<std::string> added) {
  if (command.empty()) fail(problems::program_bad_command());
  const auto in = make_pipe();
  const auto out = make_pipe();
  const auto err = make_pipe();
  const int error = spawn(pid_, command, environment(hidden, added), {in[0], out[1], err[1]});
  for (const int end : {in[0], out[1], err[1]}) close(end);
  if (error != 0) {
    for (const int end : {in[1], out[0], err[0]}) close(end);
    fail(problems::program_cannot_start(command[0], std::errc{error}));
  }
  input_ = in[1];
  output_ = out[0];
  errors_ = err[0];
  fcntl(input_, F_SETFL, O_NONBLOCK);
  signals_.watch(pid_);
}

Process::~Process() {
  stop(Seconds(0.2));
  close_once(output_);
  close_once(errors_);
}

void Process::send(std::string_view text) const {
  // If it cannot be written, the program has died or stopped reading, and `receive` will say which.
  constexpr int patience_ms = 5000;
  for (pollfd room{input_, POLLOUT, 0}; !text.empty();) {
    const auto written = write(input_, text.data(), text.size());
    if (written > 0)
      text.remove_prefix(static_cast<std::size_t>(written));
    else if (errno != EAGAIN || poll(&room, 1, patience_ms) <= 0)
      return;
  }
}

bool Process::pump(Seconds patience) {
  std::array watched{pollfd{output_, POLLIN, 0}, pollfd{errors_, POLLIN, 0}};
  if (poll(watched.data(), watched.size(),
           static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count())) <= 0)
    return false;
  for (const pollfd& stream : watched) {
    if (stream.revents == 0) continue;
    std::array<char, 1 << 14> buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled by `read`
    const auto count = read(stream.fd, buffer.data(), buffer.size());
    const bool is_output = &stream == watched.data();
    if (count <= 0)
      close_once(is_output ? output_ : errors_);
    else
      (is_output ? received_ : standard_error_).append(buffer.data(), static_cast<std::size_t>(count));
  }
  if (standard_error_.size() > limits::kept_error_bytes)
    standard_error_.erase(0, standard_error_.size() - limits::kept_error_bytes);
  return true;
}

bool Process::has_exited() const {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Process::Received Process::receive(std::string& line, Seconds patience, std::size_t most) {
  constexpr Seconds heartbeat(0.1);
  const auto deadline = Clock::now() + patience;
  for (;;) {
    const std::size_t end = std::min(received_.find('\n'), received_.size());
    if (end > most) return Received::too_long;
    if (end < received_.size() || (output_ < 0 && end > 0)) {
      line = received_.substr(0, end);
      received_.erase(0, end + 1);
      return Received::line;
    }
    if (output_ < 0) return Received::ended;
    const Seconds left = deadline - Clock::now();
    if (left.count() <= 0 || was_interrupted()) return Received::silent;
    // A child of its own may hold the pipe open after it has died.
    if (!pump(std::min(left, heartbeat)) && has_exited() && !pump({})) return Received::ended;
  }
}

std::optional<std::string> Process::receive_all(std::size_t most, Seconds patience) {
  close_once(input_);
  for (const auto deadline = Clock::now() + patience; output_ >= 0 && received_.size() <= most;
       pump(Seconds(1)))
    if (Clock::now() > deadline) return std::nullopt;
  return std::exchange(received_, {});
}

std::string Process::unasked_output(Seconds patience) {
  pump(received_.empty() ? patience : Seconds{});
  return std::string(trim(std::exchange(received_, {})));
}

int Process::stop(Seconds patience) {
  if (pid_ == 0) return status_;
  close_once(input_);
  for (const auto deadline = Clock::now() + patience; !has_exited() && Clock::now() < deadline;
       received_.clear())
    pump(Seconds(0.001));
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  signals_.watch(0);
  while (waitpid(pid_, &status_, 0) < 0 && errno == EINTR) {
  }
  pid_ = 0;
  for (int drains = 0; drains < 16 && pump({}); ++drains) received_.clear();
  return status_;
}

}  // namespace tateti
