// A player in any language: it reads `X.O.X.... O` and answers with a line of moves.
#pragma once

#include "scripted/program/budget.hpp"
#include "scripted/strategy/strategy.hpp"

namespace tateti {

/// It has neither moves nor a failure if the budget ran out first.
struct BotReply {
  std::vector<Move> moves{};
  std::shared_ptr<const ProgramFailure> failure{};
};

class Bot {
 public:
  /// `rules`, `naming` and `budget` must outlive it.
  Bot(const Rules& rules, const Naming& naming, std::vector<std::string> command, TimeBudget& budget);

  /// A failure ends the process. The next question starts another, so one crash does not hide the rest.
  BotReply ask(const Position& position);
  /// A failure if, within `patience`, it writes more than its last answer.
  BotReply listen(Process::Seconds patience);
  /// The next question goes to a fresh process.
  void forget() { process_.reset(); }

 private:
  BotReply give_up(ProgramFailure::Cause cause, std::string detail);

  const Rules& rules_;
  const Naming& naming_;
  std::vector<std::string> command_;
  TimeBudget& budget_;
  std::unique_ptr<Process> process_;
  std::string last_line_;
};

/// The end of a program's standard error, without the frames of Node's own code.
std::string error_excerpt(const std::string& standard_error);
/// How a process ended that should have answered.
ProgramFailure failure_at_end(Process& process);

}  // namespace tateti
