// Trying calls of a function on a few positions, to find the one under which it plays.
#pragma once

#include "scripted/program/guesses.hpp"
#include "tateti/solution.hpp"

namespace tateti::programs {

/// How a call did.
struct Trial {
  struct Tally {
    int asked = 0;
    int legal = 0;
    int illegal = 0;
    int spoilt_games = 0;
  };

  Call call;
  std::array<Tally, 2> sides{};
  int sound = 0;       ///< moves that keep the position's result
  int plain = 0;       ///< those that win at once, or block in a lost position
  int wins_taken = 0;  ///< of those at hand
  int wins_missed = 0;
  std::vector<std::optional<Move>> answers{};

  /// Whether it moves often enough, on either side, for its failures to be its own faults.
  bool plays() const;
  /// Whether it is a part of a player, such as one that only blocks.
  bool helps() const;
  bool always_moves() const;
  bool blunders() const { return sound < sides[0].legal + sides[1].legal; }
  /// Nothing in its moves shows that it can tell the marks apart.
  bool is_blind() const { return 4 * wins_missed > wins_taken; }
  bool is_flawless() const;
  bool is_hopeless() const;
  double merit() const;
};

/// What became of one function.
struct Fit {
  std::optional<Trial> best{};
  std::optional<Trial> rival{};  ///< another reading that is about as good, and plays otherwise
  bool helps = false;
  bool is_slow = false;   ///< it was stopped before it had answered
  std::string unknown{};  ///< a variable, or a part of the interface, without which it could not be read
};

class Trials {
 public:
  /// `marks` are those of `--marks`. `solution` and `runner` must outlive it.
  Trials(const Solution& solution, Runner& runner, std::vector<std::string> marks);

  Fit fit(const Setting& setting, const Guesses& guesses);

 private:
  const Run& run(const Call& call, const Question& question, std::optional<int> memory, std::uint64_t steps);
  /// Returns the position after its move, and its memory then, if that is legal.
  std::optional<std::pair<Position, int>> note(Trial& trial, const Question& question,
                                               std::optional<int> memory, std::uint64_t steps);
  Trial late_trial(const Call& call);
  Trial game_trial(const Call& call);
  /// The best over the forms that its move may have; nothing if it makes no move at all.
  std::optional<Trial> try_call(Call call, Fit& fit);
  std::vector<Call> with_marks(const Setting& setting, const Json& variables, const Call& call,
                               std::span<const MarkPair> pairs) const;
  std::vector<Trial> try_all(const Setting& setting, const Guesses& guesses, Fit& fit);

  const Solution& solution_;
  const Rules& rules_;
  Runner& runner_;
  std::vector<std::string> marks_;
  std::vector<Question> probes_;  ///< late in a game, where a search is short
  std::map<std::string, Run> runs_;
  std::uint64_t steps_ = 0;   ///< that a probe may take
  bool trusts_names_ = true;  ///< as to which mark is the program's
  std::size_t probes_used_ = 0;
  std::vector<Call> cut_short_;
};

}  // namespace tateti::programs
