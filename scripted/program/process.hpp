// A child program, spoken to a line at a time, that never outlives this object.
#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tateti {

class Process {
 public:
  enum class Received : std::uint8_t { line, ended, silent, too_long };
  using Seconds = std::chrono::duration<double>;

  /// Starts it directly, in a process group of its own. Throws a `Failure` if it cannot be started.
  /// It has our environment, less the variables that are `hidden`.
  explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& hidden = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(std::string_view text) const;
  /// Waits for a line, without its ending. A last line need not have one.
  Received receive(std::string& line, Seconds patience);
  /// All its output until it ends, or past `most` bytes. Nothing if that takes longer than `patience`.
  std::optional<std::string> receive_all(std::size_t most, Seconds patience);
  /// Whatever it has written without being asked, blanks aside.
  std::string unasked_output();

  /// Gives it `patience` to exit and then kills its whole group. Returns its wait status.
  int stop(Seconds patience);
  /// The end of its standard error.
  const std::string& standard_error() const { return standard_error_; }

 private:
  /// Reads what is there, waiting up to `patience` for something. False if nothing came.
  bool pump(Seconds patience);
  bool has_exited() const;

  pid_t pid_ = 0;
  int status_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string received_;
  std::string standard_error_;
  std::array<struct sigaction, 4> displaced_{};
};

}  // namespace tateti
