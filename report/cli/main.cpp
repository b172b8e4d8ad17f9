#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <new>

#include "report/cli/command.hpp"
#include "report/cli/output.hpp"
#include "report/cli/programs.hpp"
#include "report/words/catalogue/problems.hpp"
#include "tateti/strings.hpp"

namespace tateti::cli {
namespace {

/// From "es", "es_AR.UTF-8" and the like.
std::optional<Language> language_named(std::string_view locale) {
  const std::string_view code = locale.substr(0, locale.find_first_of("_.@-"));
  if (code == "es") return Language::spanish;
  return code == "en" ? std::optional(Language::english) : std::nullopt;
}

/// Found before the flags are parsed, so that a mistake among them is reported in it too.
Language language_of(const std::vector<std::string>& words) {
  std::string chosen;
  for (const char* variable : {"LANG", "LC_MESSAGES", "LC_ALL"})
    if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') chosen = value;
  // As in gettext: a list of preferences that comes before the locale, unless that is plain C.
  if (const char* list = std::getenv("LANGUAGE"); list != nullptr && chosen != "C" && chosen != "POSIX") {
    const std::vector<std::string> preferred = split(list, ":");
    const auto known = std::ranges::find_if(
        preferred, [](const std::string& one) { return language_named(one).has_value(); });
    if (known != preferred.end()) chosen = *known;
  }
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    if (words[i] == "--lang" && i + 1 < words.size()) chosen = words[i + 1];
    if (words[i].starts_with("--lang=")) chosen = words[i].substr(words[i].find('=') + 1);
  }
  return language_named(chosen).value_or(Language::english);
}

const Command& command_named(const std::string& name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  if (found != commands().end()) return *found;
  std::vector<std::string> names{"--help", "--version"};
  for (const Command& command : commands()) names.push_back(command.name);
  const std::string suggestion = closest_spelling(name, names);
  fail(suggesting(problems::usage_unknown_command(name),
                  suggestion.empty() && name.find('.') != std::string::npos ? "verify " + name : suggestion));
}

Status run(std::vector<std::string> words, Language language) {
  // `--lang` may also come before the command.
  const std::ptrdiff_t leading = words.empty()                     ? 0
                                 : words[0] == "--lang"            ? 2
                                 : words[0].starts_with("--lang=") ? 1
                                                                   : 0;
  if (leading < std::ssize(words)) std::rotate(words.begin(), words.begin() + leading, words.end());
  if (leading >= std::ssize(words)) {
    tell(overview(Words(language)));
    return Status::failed;
  }
  if (words[0] == "--version") {
    print("tateti " + std::string(version()) + "\n");
    return Status::ok;
  }
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    const bool about_one = words.size() > 1 && !words[1].starts_with('-');
    print(about_one ? help_for(Words(language), command_named(words[1])) : overview(Words(language)));
    return Status::ok;
  }
  const Command& command = command_named(words[0]);
  const Arguments arguments = parse_arguments(command, {words.begin() + 1, words.end()}, language);
  if (!arguments.has("help")) return command.run(arguments);
  print(help_for(arguments.words, command));
  return Status::ok;
}

Status run_reporting_failures(const std::vector<std::string>& words) {
  const Language language = language_of(words);
  try {
    return run(words, language);
  } catch (const Failure& failure) {
    offer_adapter(failure.problem, Words(language));
    complain(failure.problem, language);
  } catch (const std::bad_alloc&) {
    complain(problems::limit_out_of_memory(), language);
  } catch (const std::exception& error) {
    complain(problems::usage_internal(error.what()), language);
  }
  return Status::failed;
}

}  // namespace
}  // namespace tateti::cli

int main(int argc, char** argv) {
  // A closed pipe or a full quota should be a write that fails, not a signal that kills.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(tateti::cli::run_reporting_failures({argv + 1, argv + argc}));
}
