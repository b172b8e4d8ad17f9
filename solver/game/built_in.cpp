// The games of solver/games.
#include <algorithm>
#include <span>

#include "game_files.hpp"
#include "solver/game/problems.hpp"
#include "tateti/rules.hpp"
#include "tateti/strings.hpp"

namespace tateti {

namespace {

std::string_view game_name(const game_files::File& file) { return file.name.substr(0, file.name.rfind('.')); }

}  // namespace

std::vector<std::string> built_in_games() {
  std::vector<std::string> names;
  for (const game_files::File& file : game_files::all) names.emplace_back(game_name(file));
  return names;
}

bool is_built_in(std::string_view name) { return std::ranges::count(built_in_games(), name) > 0; }

std::string_view built_in_rules_file(std::string_view name) {
  for (const game_files::File& file : game_files::all)
    if (game_name(file) == lower_case(name)) return file.text;
  fail(suggesting(problems::rules_unknown_game(name), closest_spelling(name, built_in_games())));
}

Rules built_in_rules(std::string_view name) { return parse_rules(built_in_rules_file(name), name); }

}  // namespace tateti
