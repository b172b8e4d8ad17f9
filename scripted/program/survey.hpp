// What a runner found in a program's text, and what follows from it about each function.
#pragma once

#include <set>

#include "scripted/program/runner.hpp"

namespace tateti::programs {

struct Parameter {
  std::string name;
  bool optional = false;
  std::vector<Json>
      given{};  ///< at each call from outside: {"name"}, with a "value" if that is known; or null
};

struct Function {
  std::string name;   ///< `move`, `Bot.move` or `game.move`
  std::string owner;  ///< the class whose instance it needs
  int line = 0;
  int end = 0;
  bool callable = false;  ///< it can be reached, and is no game loop
  std::vector<Parameter> parameters{};
  std::vector<int> calls{};  ///< the lines that call it, but for its own

  bool holds(int number) const { return line <= number && number <= end; }
};

/// Stands for a click on a cell, whichever function that goes to. It holds the whole file.
inline constexpr const char* click_function = "cell-click";
/// The variables that hold the texts of the cells on its page, and their classes.
inline constexpr std::array<const char*, 2> page_boards{"$page", "$classes"};

struct Class {
  std::string name;
  std::string instance;  ///< a global that holds one
  std::vector<Parameter> parameters{};
};

struct Mention {
  enum class Use : std::uint8_t { read, reset, set, up, down, fill };  ///< `reset` is to a literal
  std::string name;                                                    ///< a field's starts with a dot
  int line = 0;
  Use use = Use::read;
};

/// The lines that give a variable its first value.
struct Definition {
  std::string name;
  int line = 0;
  int end = 0;
};

struct Survey {
  std::vector<Function> functions;
  std::vector<Class> classes;
  std::vector<Mention> mentions;
  std::vector<Definition> definitions;
  std::vector<Json> literals;
  std::vector<std::string> unset;    ///< globals that only the game loop sets
  std::vector<std::string> drawn;    ///< those that were set by chance as it loaded
  std::vector<std::string> missing;  ///< libraries
  std::vector<std::string> imports;  ///< its other files
  std::set<int> loaded_lines;        ///< those that ran as it loaded
  std::uint64_t loading_steps = 0;
  std::vector<LineText> stumbles;  ///< what its top level raised
};

Survey survey_in(const Json& reply);

/// A function with all that it calls, or calls in turn.
struct Reach {
  std::set<const Function*> functions;
  std::set<std::string> read;     ///< by their `mention_of`
  std::set<std::string> written;  ///< likewise

  bool holds(int line) const;
  bool mentions(const std::string& name) const { return read.contains(name) || written.contains(name); }
};

Reach reach_of(const Survey& survey, const Function& function);
/// The innermost; null at the top level.
const Function* function_at(const Survey& survey, int line);
bool names(const Mention& mention, const Function& function);
/// `.board` for `game.board`, and `turn` for `turn@2`.
std::string mention_of(const std::string& path);

}  // namespace tateti::programs
