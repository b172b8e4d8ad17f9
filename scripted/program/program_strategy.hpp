// A Python or JavaScript function as a strategy. Each line of its file is a statement, and what it remembers
// between moves is the point that it resumes from.
#pragma once

#include "scripted/program/draws.hpp"
#include "scripted/program/reader.hpp"

namespace tateti::programs {

/// All that a program may do in one situation.
struct Reply {
  struct Play {
    std::optional<Move> move;  ///< nothing for a failure
    std::vector<int> lines;    ///< in the order in which they last ran
    std::vector<int> memories{};
  };
  std::vector<Play> plays{};  ///< by move
  std::optional<ProgramFailure> failure{};
  std::uint64_t steps = 0;
  int line = 0;  ///< that is held to have decided it
  std::vector<ResumePoint> next{};
};

class ProgramStrategy final : public Strategy {
 public:
  /// `runner` has the program loaded. It and `rules` must outlive this.
  ProgramStrategy(const Source& source, const Rules& rules, Naming naming, const Call& call, Runner& runner);

  const Outline& outline() const override { return outline_; }
  Answer answer(const Situation& situation, Observer& observer) const override;

  /// Null if it was not asked.
  const Reply* reply_at(const Situation& situation) const;
  void blame(const Situation& situation, int line);
  /// From now on it answers only what it has answered.
  void stop_asking() { step_allowance_ = 0; }
  /// A run past `per_run` fails, and past `in_all` it is not asked any more.
  void limit_steps(std::uint64_t per_run, std::uint64_t in_all);

  bool remembers() const { return !states_.empty(); }
  /// What keeps its answers from being all that it can give.
  std::vector<Problem> doubts() const;
  bool was_sampled() const { return !draws_.sampled().empty() || has_merged_; }
  bool ran_out() const { return ran_out_; }

 private:
  /// What it may have in mind, and the board as it left it if it is told the rival's move.
  using State = std::pair<std::vector<int>, Position>;
  using Key = std::pair<Position, StatementId>;

  Question question_at(const Situation& situation) const;
  /// Nothing if the time or the steps ran out.
  std::optional<Reply> ask_program(const Situation& situation, int fresh) const;
  void add_run(Reply& reply, const Position& position, Run run) const;
  ResumePoint resume_after(const Position& left, std::vector<int> memories, int fresh) const;

  const Rules& rules_;
  Tongue tongue_;
  Call call_;
  Runner& runner_;
  mutable Outline outline_;
  mutable Draws draws_;
  mutable std::map<Key, Reply> replies_;
  mutable std::vector<State> states_;
  mutable std::map<Position, std::vector<StatementId>> states_at_;
  mutable std::array<bool, 2> has_timed_out_{};
  mutable bool has_merged_ = false;
  mutable bool has_shared_a_cache_ = false;
  mutable bool drew_for_objects_ = false;
  mutable bool ran_out_ = false;
  std::uint64_t steps_per_run_ = any_number_of_steps;
  mutable std::uint64_t step_allowance_ = any_number_of_steps;
};

}  // namespace tateti::programs
