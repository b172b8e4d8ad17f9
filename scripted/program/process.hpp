// A child program, spoken to a line at a time, that never outlives this object.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scripted/program/signals.hpp"

namespace tateti {

class Process {
 public:
  enum class Received : std::uint8_t { line, ended, silent, too_long };
  using Seconds = std::chrono::duration<double>;

  /// Starts it directly, in a process group of its own. Throws a `Failure` if it cannot be started.
  /// It has our environment, less the variables that are `hidden`, and with the `NAME=VALUE`s `added`.
  explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& hidden = {},
                   std::vector<std::string> added = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(std::string_view text) const;
  /// Waits for a line, without its ending. A last line need not have one. A Ctrl-C ends the wait.
  Received receive(std::string& line, Seconds patience, std::size_t most);
  /// All its output until it ends, or past `most` bytes. Nothing if that takes longer than `patience`.
  std::optional<std::string> receive_all(std::size_t most, Seconds patience);
  /// Whatever it has written without being asked, blanks aside.
  std::string unasked_output(Seconds patience = {});

  /// Gives it `patience` to exit and then kills its whole group. Returns its wait status.
  int stop(Seconds patience);
  /// The end of its standard error.
  const std::string& standard_error() const { return standard_error_; }

 private:
  /// Reads what is there, waiting up to `patience` for something. False if nothing came.
  bool pump(Seconds patience);
  bool has_exited() const;

  SignalGuard signals_;
  pid_t pid_ = 0;
  int status_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string received_;
  std::string standard_error_;
};

}  // namespace tateti
