#include "scripted/program/program_strategy.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <sstream>

#include "scripted/text/move_lists.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

using Cause = ProgramFailure::Cause;

constexpr std::size_t quoted_answer_bytes = 80;
constexpr std::size_t quoted_error_lines = 8;

std::string last_lines(const std::string& text) {
  const std::vector<std::string> lines = split(text, "\r\n");
  return join(std::span(lines).last(std::min(lines.size(), quoted_error_lines)), "\n");
}

}  // namespace

ProgramStrategy::ProgramStrategy(const Rules& rules, Naming naming, std::vector<std::string> command,
                                 double seconds)
    : rules_(rules),
      command_(std::move(command)),
      seconds_(seconds),
      process_(std::make_unique<Process>(command_)) {
  outline_.form = Form::program;
  outline_.naming = std::move(naming);
}

Answer ProgramStrategy::answer(const Situation& situation, Observer& /*observer*/) const {
  auto known = replies_.find(situation.position);
  if (known == replies_.end())
    known = replies_.emplace(situation.position, question(situation.position)).first;
  const Reply& reply = known->second;
  if (reply.moves.empty())
    return {
        .stop = {reply.failure ? StopReason::no_answer : StopReason::not_asked, {}, {}, reply.failure.get()}};
  return {.moves = reply.moves};
}

ProgramStrategy::Reply ProgramStrategy::give_up(Cause cause, std::string detail) const {
  process_->stop({});
  detail.resize(std::min(detail.size(), quoted_answer_bytes));
  ProgramFailure failure{cause, std::move(detail), last_lines(process_->standard_error())};
  process_.reset();
  --restarts_left_;
  return {.failure = std::make_shared<ProgramFailure>(std::move(failure))};
}

ProgramStrategy::Reply ProgramStrategy::question(const Position& position) const {
  if (restarts_left_ < 0) return {};
  if (!process_)
    process_ = std::make_unique<Process>(command_);
  else if (!replies_.empty())
    // A stray line would pass for the next answer,
    // and every verdict after it would be about the wrong position.
    if (std::string stray = process_->unasked_output(); !stray.empty())
      return give_up(Cause::unasked, std::move(stray));

  process_->send(position_text(rules_, position) + "\n");
  std::string line;
  switch (process_->receive(line, Process::Seconds(seconds_))) {
    case Process::Received::line: break;
    case Process::Received::too_long:
      return give_up(Cause::too_long, std::to_string(limits::answer_bytes >> 10));
    case Process::Received::silent:
      restarts_left_ = 0;  // Waiting as long again at every other position would take hours.
      return give_up(Cause::silent, (std::ostringstream() << seconds_).str());
    case Process::Received::ended:
      const int status = process_->stop(Process::Seconds(1));
      if (WIFSIGNALED(status)) return give_up(Cause::crashed, strsignal(WTERMSIG(status)));
      return give_up(Cause::exited, std::to_string(WEXITSTATUS(status)));
  }
  if (auto moves = parse_moves(outline_.naming, line)) return {*std::move(moves)};
  return give_up(Cause::nonsense, std::string(trim(line)));
}

}  // namespace tateti
