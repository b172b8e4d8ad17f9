// A player in any language: it reads `X.O.X.... O` and answers with a line of moves.
#pragma once

#include <map>

#include "scripted/program/process.hpp"
#include "scripted/strategy/strategy.hpp"

namespace tateti {

class ProgramStrategy final : public Strategy {
 public:
  /// `rules` must outlive it.
  ProgramStrategy(const Rules& rules, Naming naming, std::vector<std::string> command, double seconds);

  const Outline& outline() const override { return outline_; }
  Answer answer(const Situation& situation, Observer& observer) const override;

 private:
  struct Reply {
    std::vector<Move> moves{};
    std::shared_ptr<const ProgramFailure> failure{};
  };

  Reply question(const Position& position) const;
  /// Ends this run of the program. The next question starts another, so one crash does not hide the rest.
  Reply give_up(ProgramFailure::Cause cause, std::string detail) const;

  const Rules& rules_;
  Outline outline_;
  std::vector<std::string> command_;
  double seconds_;
  mutable std::unique_ptr<Process> process_;
  mutable std::map<Position, Reply> replies_;
  mutable int restarts_left_ = 10;
};

}  // namespace tateti
