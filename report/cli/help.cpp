// `--help`.
#include "report/cli/command.hpp"
#include "tateti/strings.hpp"

namespace tateti::cli {

std::vector<std::string> spellings_of(const Flag& flag) {
  if (flag.letter == 0) return {"--" + flag.name};
  return {std::string{'-', flag.letter}, "--" + flag.name};
}

std::string flag_help(const Words& words, const Flag& flag) {
  return words(flag.help) + (flag.choices.empty() ? "" : ": " + join(flag.choices, ", "));
}

std::string overview(const Words& words) {
  TextTable table;
  for (const Command& command : commands()) table.push_back({command.name, words(command.help.brief)});
  return words(msg::help_about) + "\n\n" + words(msg::help_usage) + " " + words(msg::help_synopsis) + "\n\n" +
         words(msg::help_commands) + "\n" + indented(draw_table(table), 2) + "\n" +
         words(msg::help_examples) + "\n" + indented(split(words(msg::help_first_steps), "\n"), 2) + "\n" +
         words(msg::help_status) + "\n" + words(msg::help_more) + "\n";
}

std::string help_for(const Words& words, const Command& command) {
  constexpr std::size_t width = 96;
  TextTable table;
  for (const Flag& flag : command.flags)
    table.push_back({join(spellings_of(flag), ", ") + (flag.value.empty() ? "" : " " + flag.value),
                     flag_help(words, flag)});
  Lines about = wrapped({words(command.help.detail)}, width);
  for (std::string& line : about) line = trim(line);
  return words(msg::help_usage) + " tateti " + command.name + " " + words(msg::help_options_slot) +
         (command.operands.empty() ? "" : " " + command.operands) + "\n\n" + indented(about, 0) + "\n" +
         words(msg::help_options) + "\n" + indented(draw_table(table), 2) + "\n" + words(msg::help_examples) +
         "\n" + indented(split(words(command.help.sample), "\n"), 2);
}

}  // namespace tateti::cli
