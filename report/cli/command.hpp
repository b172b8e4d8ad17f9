// What a command is: its flags, as data from which help, man page and completions are all made.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "report/formats/drawing.hpp"
#include "report/words/catalogue/help.hpp"
#include "tateti/language.hpp"

namespace tateti::cli {

enum class Status : std::uint8_t { ok = 0, found_errors = 1, failed = 2 };

struct Flag {
  std::string name;
  Message<> help;
  std::string value{};  ///< "FILE", "N"...; empty for a switch
  std::vector<std::string> choices{};
  char letter = 0;
};

struct Command;

struct Arguments {
  const Command* command = nullptr;
  std::map<std::string, std::string, std::less<>> flags{};
  std::vector<std::string> operands{};
  Words words{Language::english};

  bool has(std::string_view flag) const { return flags.contains(flag); }
  std::string get(std::string_view flag, std::string_view otherwise = {}) const;
  /// Throws a `Failure` unless it is a number from `least` to `most`.
  double number(std::string_view flag, double otherwise, double least, double most) const;
  std::size_t whole(std::string_view flag, std::size_t otherwise, std::size_t least, std::size_t most) const;
  void expect_operands(std::size_t least, std::size_t most) const;
  void forbid_together(std::string_view one, std::string_view other) const;
};

struct Command {
  std::string name;
  std::string operands;
  CommandHelp help;
  std::vector<Flag> flags;
  Status (*run)(const Arguments&);
};

const std::vector<Command>& commands();
Arguments parse_arguments(const Command& command, std::vector<std::string> words, Language language);

std::string overview(const Words& words);
std::string help_for(const Words& words, const Command& command);
/// "-o" and "--output".
std::vector<std::string> spellings_of(const Flag& flag);
std::string flag_help(const Words& words, const Flag& flag);
std::string man_page(const Words& words);
std::string bash_completions();
std::string zsh_completions(const Words& words);

Status run_verify(const Arguments& arguments);
Status run_fix(const Arguments& arguments);
Status run_complete(const Arguments& arguments);
Status run_diff(const Arguments& arguments);
Status run_solve(const Arguments& arguments);
Status run_query(const Arguments& arguments);
Status run_play(const Arguments& arguments);
Status run_graph(const Arguments& arguments);
Status run_export(const Arguments& arguments);
Status run_rules(const Arguments& arguments);
Status run_explain(const Arguments& arguments);
Status run_manual(const Arguments& arguments);

}  // namespace tateti::cli
