// A Python or JavaScript file, loaded by the runner for its language (python/, javascript/). The runners know
// nothing of the game. Each request and each reply is a line of JSON:
//
//     load     runs the file's top level, and surveys its text
//     prepare  makes objects, and shows all variables
//     run      from a numbered memory, sets variables and calls a function, once for each tape of draws
//
// A value is JSON, or else an object with a `kind`: tuple, set, array, dict or object (with `items` and
// `keys`), path (to a variable), infinity, click, stub, page (read from a stub), iterator, unset or other.
// The runners add `$page` and `$classes`, the texts and classes of the elements or buttons that seem to be
// cells, and `cell-click`, which clicks on one.
#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "scripted/program/budget.hpp"
#include "scripted/strategy/strategy.hpp"

namespace tateti::programs {

using Json = nlohmann::json;

enum class Tongue : std::uint8_t { python, javascript };

/// By the file's extension.
std::optional<Tongue> tongue_of(const std::string& path);

struct Code {
  Tongue tongue = Tongue::python;
  std::string path;  ///< absolute
  std::string text;
  std::string adapter_path{};
  std::string adapter{};  ///< its text, which runs in the program's own scope
};

struct Draw {
  std::int64_t site = 0;
  int count = 0;
  int value = 0;
};

/// One call of a function.
struct Run {
  Json result{};
  Json watched{};  ///< the variables asked for, afterwards
  Json boards{};   ///< the board each time that it was shown, and last as it was left
  std::vector<Draw> draws{};
  std::vector<int> lines{};  ///< in the order in which they last ran
  std::uint64_t steps = 0;
  int memory = 0;
  std::string unlisted{};   ///< why the draws are not all that it depends on: "draws", "clock" or "order"
  std::string consulted{};  ///< what it read from its stubbed interface
  bool was_cut = false;     ///< at its limit of steps or of time
  std::optional<ProgramFailure> failure{};
};

class Runner {
 public:
  /// `rules` and `budget` must outlive it.
  Runner(const Rules& rules, TimeBudget& budget) : rules_(rules), budget_(budget) {}

  /// In place of the last program. The reply has an `error` if it cannot be loaded.
  Json load(const Code& code, bool survey, std::uint64_t steps);
  /// `objects` lists a name, a class and its arguments; or a name, a variable and null.
  const Json& prepare(const Json& objects);
  /// Fewer runs than tapes if one fails to end.
  std::vector<Run> run(Json request);

  /// False once the process has died, and its memories with it.
  bool is_alive() const { return process_ != nullptr; }
  bool has_shared_a_cache() const { return has_shared_a_cache_; }
  TimeBudget& budget() const { return budget_; }
  std::uint64_t steps_taken() const { return steps_taken_; }

 private:
  /// Null, with `last_failure_` set, if the process does not answer.
  Json exchange(Json request, std::size_t runs = 1);

  const Rules& rules_;
  TimeBudget& budget_;
  std::unique_ptr<Process> process_;
  ProgramFailure last_failure_;
  std::map<Json, Json> prepared_;
  bool has_shared_a_cache_ = false;
  std::uint64_t steps_taken_ = 0;
};

inline constexpr std::uint64_t any_number_of_steps = std::uint64_t{1} << 50;

}  // namespace tateti::programs
