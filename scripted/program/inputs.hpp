// What each parameter of a function may stand for, and each variable that it shares with the rest of the
// game.
#pragma once

#include "scripted/program/call.hpp"
#include "scripted/program/survey.hpp"

namespace tateti::programs {

/// A function in its setting.
struct Setting {
  const Rules& rules;
  const Source& source;
  const Survey& survey;
  const Function& function;
  Reach reach;
};

/// The likeliest first.
using Options = std::vector<Input>;

/// The parameters that must be given, or that the program's own calls give.
std::span<const Parameter> needed(const std::vector<Parameter>& parameters);
/// Apart from the board, and from objects.
Options parameter_options(const Setting& setting, const Parameter& parameter, const Json& variables);

struct Needs {
  std::vector<Options> variables{};
  std::string
      unknown{};  ///< a variable that only the game loop knows how to keep, so that no verdict would hold
};

/// For the variables that the function reads and that other code changes. `board` is not among them.
Needs needs_of(const Setting& setting, const Json& variables, const std::string& board);
/// For a function that keeps the game itself: what the player would have chosen before the first move.
std::vector<Options> menu_choices(const Setting& setting, const Json& variables);
/// A variable that it reads, and that no runner can stand in for. Or "".
std::string unreadable_variable(const Setting& setting, const Json& variables);

}  // namespace tateti::programs
