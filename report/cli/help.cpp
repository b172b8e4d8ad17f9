// `--help`.
#include "report/cli/command.hpp"
#include "tateti/strings.hpp"

namespace tateti::cli {

std::string flag_help(const Words& words, const Flag& flag) {
  return words("flag." + flag.name) + (flag.choices.empty() ? "" : ": " + join(flag.choices, ", "));
}

std::string overview(const Words& words) {
  TextTable table;
  for (const Command& command : commands()) table.push_back({command.name, words("brief." + command.name)});
  return words("help.about") + "\n\n" + words("help.usage") + " " + words("help.synopsis") + "\n\n" +
         words("help.commands") + "\n" + indented(draw_table(table), 2) + "\n" + words("help.examples") +
         "\n" + indented(split(words("help.first-steps"), "\n"), 2) + "\n" + words("help.status") + "\n" +
         words("help.more") + "\n";
}

std::string help_for(const Words& words, const Command& command) {
  constexpr std::size_t width = 96;
  TextTable table;
  for (const Flag& flag : command.flags) {
    const std::string letter = flag.letter != 0 ? std::string{'-', flag.letter, ',', ' '} : "";
    table.push_back(
        {letter + "--" + flag.name + (flag.value.empty() ? "" : " " + flag.value), flag_help(words, flag)});
  }
  Lines about = wrapped({words("detail." + command.name)}, width);
  for (std::string& line : about) line = trim(line);
  return words("help.usage") + " tateti " + command.name + " " + words("help.options-slot") +
         (command.operands.empty() ? "" : " " + command.operands) + "\n\n" + indented(about, 0) + "\n" +
         words("help.options") + "\n" + indented(draw_table(table), 2) + "\n" + words("help.examples") +
         "\n" + indented(split(words("sample." + command.name), "\n"), 2);
}

}  // namespace tateti::cli
