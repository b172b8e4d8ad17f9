#include "scripted/jobs/inputs.hpp"

#include <filesystem>
#include <utility>

#include "scripted/jobs/load.hpp"
#include "scripted/jobs/problems.hpp"
#include "scripted/program/adapter.hpp"
#include "scripted/text/game_names.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/strings.hpp"

namespace tateti {

LoadedFile load_file(Verifier& verifier, Source text) {
  const auto source = std::make_shared<const Source>(std::move(text));
  const auto subject = std::make_shared<const Subject>(load(*source, verifier));
  return {source,
          subject,
          subject->solution,
          subject->outline().naming,
          subject->sides,
          reading_remarks(*subject)};
}

Rules rules_in(const Source& file) {
  Rules rules = parse_rules(file.text(), file.path());
  if (is_built_in(rules.name) && rules != built_in_rules(rules.name))
    rules.name += " (" + std::filesystem::path(file.path()).filename().string() + ")";
  return rules;
}

Naming naming_for(const Rules& rules, const std::string& cells) {
  return cells.empty() ? own_naming(rules) : naming_from_option(rules, cells);
}

std::string built_in_name(const std::string& name) { return game_called(name).value_or(name); }

bool is_program_name(const std::string& path) { return programs::tongue_of(path).has_value(); }

std::string program_path(const std::string& path) { return programs::adapted_path(path); }

std::optional<Adapter> adapter_in(const Problem& problem) {
  if (!problem.key.starts_with("adapter") || problem.details.size() < 2) return std::nullopt;
  return Adapter{problem.details.end()[-2], problem.details.back()};
}

void report_on_interrupt() { survive_first_interrupt(); }

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && trim({&c, 1}).empty()) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const bool escapes = c == '\\' && i + 1 < command.size() &&
                         (quote == 0 || (quote == '"' && (command[i + 1] == '"' || command[i + 1] == '\\')));
    if (escapes)
      words.back() += command[++i];
    else if (c == quote)
      quote = 0;
    else if (quote == 0 && (c == '"' || c == '\''))
      quote = c;
    else
      words.back() += c;
  }
  if (quote != 0 || words.empty()) fail(problems::program_bad_command());
  return words;
}

}  // namespace tateti
