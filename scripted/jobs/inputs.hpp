// What the commands start from, besides `read_source`.
#pragma once

#include <memory>

#include "tateti/verify.hpp"

namespace tateti {

/// The most that `--limit` may ask for.
inline constexpr std::size_t highest_limit = 200'000'000;

/// A strategy file, read under the game and the options of a `Verifier`, which must outlive it.
struct LoadedFile {
  std::shared_ptr<const Source> source;
  std::shared_ptr<const Subject> subject;  ///< opaque outside this library
  const Solution& solution;
  Naming naming;
  std::vector<Side> sides;
  std::vector<Problem> remarks;  ///< on how a table or a program was read
};

LoadedFile load_file(Verifier& verifier, Source text);

/// Reports, baselines and written strategies go by a game's name, so an edited copy of a built-in game gets
/// its file's name added.
Rules rules_in(const Source& file);

/// The names that `--cells` gives; the rules' own if it is empty.
Naming naming_for(const Rules& rules, const std::string& cells);

/// The built-in game that usually goes by this name; the name itself if none does.
std::string built_in_name(const std::string& name);

/// Whether it is named as a Python or a JavaScript file.
bool is_program_name(const std::string& path);
/// The program that an adapter is for; any other path is returned as it is.
std::string program_path(const std::string& path);

struct Adapter {
  std::string path;
  std::string text;
};
/// The one that a problem asks its reader to finish.
std::optional<Adapter> adapter_in(const Problem& problem);

/// From now on, the first Ctrl-C only ends the questions to programs, so that what was found can be reported.
void report_on_interrupt();

/// Splits a command into words as a shell would, with quotes and backslashes but no expansion of any kind.
std::vector<std::string> split_command(std::string_view command);

}  // namespace tateti
