// Checking a strategy: the way in to this library.
#pragma once

#include <map>

#include "tateti/verdict.hpp"

namespace tateti {

enum class BestValue : std::uint8_t { highest, lowest };

struct ProgramProgress {
  enum class Phase : std::uint8_t { reading, asking, mending, done };
  std::string path;
  Phase phase = Phase::done;
  std::size_t count = 0;  ///< of questions, in this phase
  double seconds = 0;
};

struct Subject;

struct VerifyOptions {
  std::optional<Rules> rules{};  ///< overrides the rules that a script names; "tateti" if neither says
  std::optional<Side> side{};
  std::string cells{};   ///< the author's cell names in reading order, or the name of a scheme
  std::string marks{};   ///< a table's or a program's marks, as "EMPTY,FIRST,SECOND"
  std::string column{};  ///< a table's move column
  std::size_t most_situations = 1'000'000;  ///< the limit on each part's play graph
  double answer_seconds = 5;                ///< how long a program may think
  bool map_play = false;                    ///< fill in `PartVerdict::map` and `FileVerdict::statements`
  bool all_variants = false;                ///< fill in `FileVerdict::variants`
  SolveOptions solving{};
  bool keep_play = false;                 ///< fill in `FileVerdict::play`
  bool marks_by_turn = false;             ///< a table's marks do not say who started
  bool by_symmetry = false;               ///< a table's row serves its rotations and reflections
  std::optional<BestValue> best_value{};  ///< where a table has a value for each move
  bool minimax_values = false;            ///< the best value for X is the worst for O
  bool run_programs = false;    ///< a source named as Python or JavaScript is run, with the caller's rights
  std::string function{};       ///< that gives such a program's move
  double budget_seconds = 300;  ///< for the whole check of one program
  bool only_play = false;       ///< a program is asked only as a game goes
  std::function<void(const ProgramProgress&)> on_program_progress{};
  bool apt_variants = false;  ///< as `all_variants`, but not for a text that reads as plain tic-tac-toe
};

/// Checks any number of strategies, and solves each game only once.
class Verifier {
 public:
  explicit Verifier(VerifyOptions options = {}) : options_(std::move(options)) {}

  /// A script, a table, or the file of a program. Throws a `Failure` if it cannot be checked at all.
  FileVerdict verify(const Source& source);
  /// A program, started from these words without a shell.
  FileVerdict verify_program(const std::vector<std::string>& command);

  const VerifyOptions& options() const { return options_; }
  /// The game under which `source` is checked.
  const Solution& game_for(const Source& source);
  /// The game of the options, or the default one.
  const Solution& default_game();
  const Solution& built_in_game(const std::string& name);
  /// Opaque outside this library. The last two are kept, since running one again is slow.
  const Subject& program_for(const Source& source);

 private:
  VerifyOptions options_;
  std::shared_ptr<const Solution> chosen_;
  std::map<std::string, std::shared_ptr<const Solution>> built_in_;
  std::vector<std::pair<Source, std::shared_ptr<const Subject>>> programs_;
};

}  // namespace tateti
