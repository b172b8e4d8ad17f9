#include "scripted/program/inputs.hpp"

#include <algorithm>

#include "scripted/program/code_tokens.hpp"
#include "scripted/program/vocabulary.hpp"

namespace tateti::programs {
namespace {

using Role = Input::Role;
using Use = Mention::Use;

const Json stub{{"kind", "stub"}};

bool is_single(const Json& value) { return kind_of(value) == "plain" || kind_of(value) == "path"; }

bool holds_stubs(const Json& value) {
  const Json* items = items_of(value);
  return items == nullptr ? value == stub : std::ranges::any_of(*items, holds_stubs);
}

Options both_marks(const std::string& name) {
  Options options{{name, Role::own_mark}, {name, Role::rival_mark}};
  if (has_word(name, words::human)) std::ranges::reverse(options);
  return options;
}

Options options_by_name(const Setting& setting, const std::string& name) {
  const auto constants = [&](const std::vector<Json>& values) {
    Options options;
    for (const Json& value : values) options.push_back({name, Role::constant, value});
    return options;
  };
  if (has_word(name, "alpha alfa beta"))
    return constants({Json{{"kind", "infinity"}, {"sign", has_word(name, "beta") ? 1 : -1}}});
  if (has_word(name, words::depth)) return {{name, Role::free_count}, {name, Role::constant, 0}};
  if (has_word(name, words::maximising)) return constants({true, false});
  if (has_word(name, words::setting)) return constants(strings_in(setting));
  if (has_word(name, words::free)) {
    Options lists;
    for (const Coding coding : {Coding::from_0, Coding::from_1, Coding::row_from_0}) {
      Json& cells = lists.emplace_back(Input{name, Role::free_cells, Json::array()}).value;
      for (const Cell cell : setting.rules.cells())
        cells.push_back(cell_value(setting.rules, {}, coding, cell));
    }
    return lists;
  }
  Options options = both_marks(name);
  if (has_word(name, "last prev* ultim*")) options = {{name, Role::last_move}};
  if (has_word(name, "size n")) options = constants({setting.rules.rows});
  if (!names_a_mark(name)) options.push_back({name, Role::constant, stub});
  return options;
}

/// How code that is not the function's own changes a variable, once the game is under way.
struct Writes {
  std::set<Use> outside{};
  std::set<Use> inside{};
  int places = 0;

  bool has(Use use) const { return outside.contains(use); }
};

bool is_constructor(const Function* function) {
  return function != nullptr &&
         (function->name.ends_with(".__init__") || function->name.ends_with(".constructor"));
}

/// The functions within reach that the rest of the game calls too, such as one that places either player's
/// mark.
Reach shared_with_the_game(const Setting& setting) {
  Reach shared;
  for (const Mention& mention : setting.survey.mentions)
    for (const Function* function : setting.reach.functions) {
      if (!names(mention, *function) || setting.reach.holds(mention.line)) continue;
      Reach reach = reach_of(setting.survey, *function);
      if (!reach.functions.contains(&setting.function)) shared.functions.merge(reach.functions);
    }
  // A handler that the function can reach, through the start of a new game, is no part of its move.
  for (const Function* function : setting.reach.functions)
    if (function != &setting.function &&
        reach_of(setting.survey, *function).functions.contains(&setting.function) &&
        (!function->callable || function->calls.empty()))
      shared.functions.insert(function);
  return shared;
}

Writes writes_to(const Setting& setting, const Reach& shared, const std::string& name) {
  Writes writes;
  for (const Mention& mention : setting.survey.mentions) {
    if (mention.name != name || mention.use == Use::read) continue;
    const Function* function = function_at(setting.survey, mention.line);
    const bool builds_it = is_constructor(function) || (function == nullptr && writes.places == 0) ||
                           (mention.use == Use::fill && setting.survey.loaded_lines.contains(mention.line));
    ++writes.places;
    const bool is_inside = setting.reach.holds(mention.line);
    if (is_inside) writes.inside.insert(mention.use);
    if (!builds_it && (!is_inside || shared.holds(mention.line))) writes.outside.insert(mention.use);
  }
  return writes;
}

/// Nothing if it is unknown; none if it can be left alone.
std::optional<Options> variable_options(const Setting& setting, const std::string& path, const Json& value,
                                        const Writes& writes) {
  const std::string name = mention_of(path);
  const Input untouched{path, Role::untouched};
  // JavaScript makes a global of a loop's index that is not declared.
  const bool is_index = name.size() == 1 && writes.inside.contains(Use::reset);
  if (is_index || holds_stubs(value) || kind_of(value) == "object" || has_word(name, words::tally))
    return Options{};
  if (const Json* items = items_of(value)) {
    if (!writes.has(Use::fill)) return Options{};
    const bool lists_cells = items->size() == setting.rules.size() &&
                             std::set<Json>(items->begin(), items->end()).size() == items->size();
    return lists_cells && !value.contains("keys") ? std::optional(Options{{path, Role::free_cells, value}})
                                                  : std::nullopt;
  }
  if (writes.has(Use::up) || writes.has(Use::down)) {
    // Only a count that both players step is known to be the number of pieces.
    const bool rises = writes.has(Use::up) && writes.inside.contains(Use::up);
    const bool falls = writes.has(Use::down) && writes.inside.contains(Use::down);
    if (value.is_string()) return Options{};
    if (!value.is_number_integer() || (!rises && !falls)) return std::nullopt;
    return Options{{path, rises && (!falls || value < 2) ? Role::rising_count : Role::falling_count, value}};
  }
  const bool is_void = value.is_null() || value == "" || kind_of(value) == "unset";
  if (writes.outside.empty() || (writes.places == 1 && !is_void)) return Options{};
  if (value.is_boolean())
    return Options{untouched, {path, Role::constant, value}, {path, Role::constant, value == false}};
  // A program with levels is judged by its strongest.
  for (const Json& text : has_word(name, words::setting) ? strings_in(setting) : std::vector<Json>{})
    if (has_word(text.get<std::string>(), words::strong)) return Options{{path, Role::constant, text}};
  if (has_word(name, words::setting))
    return is_void ? std::nullopt : std::optional(Options{{path, Role::untouched, value}});
  if (names_a_mark(name) || (value.is_string() && value.dump().size() == 3)) {
    Options options = both_marks(path);
    if (!is_void) options.push_back({path, Role::constant, value});
    return options;
  }
  if (writes.has(Use::set) && (value.is_number() || has_word(name, words::move)) &&
      !writes.inside.contains(Use::set))
    return std::nullopt;
  if (std::ranges::count(setting.survey.unset, path) == 0) return Options{};
  Options options{{path, Role::constant, stub}, {path, Role::constant, false}};
  std::ranges::copy(both_marks(path), std::back_inserter(options));
  return options;
}

/// One for each name that the function reads: an object's field rather than a global's.
std::map<std::string, std::string> paths_read(const Setting& setting, const Json& variables) {
  std::map<std::string, std::string> paths;
  for (const auto& variable : variables.items())
    if (const std::string name = mention_of(variable.key()); setting.reach.read.contains(name))
      if (paths.emplace(name, variable.key()); variable.key() == "$self" + name) paths[name] = variable.key();
  return paths;
}

/// As in `board[move] = "O"`, just after the call.
std::optional<Json> mark_placed_by_caller(const Setting& setting, const Json& variables,
                                          const MarkPair& pair) {
  std::set<Json> placed;
  for (const int call : setting.function.calls) {
    std::vector<CodeToken> tokens;
    for (int line = call; line <= std::min(call + 2, setting.source.lines()); ++line)
      std::ranges::copy(code_tokens(setting.source, line), std::back_inserter(tokens));
    for (std::size_t i = 2; i < tokens.size(); ++i) {
      const std::string text(tokens[i].text);
      const bool is_string = tokens[i].kind == CodeToken::Kind::string && text.size() >= 2;
      const Json value = is_string ? Json(text.substr(1, text.size() - 2))
                                   : variables.value(text, Json::parse(text, nullptr, false));
      if (tokens[i - 1].text != "=" || tokens[i - 2].text != "]") continue;
      if (std::ranges::count(pair, value) > 0) placed.insert(value);
      break;
    }
  }
  return placed.size() == 1 ? std::optional(*placed.begin()) : std::nullopt;
}

}  // namespace

bool names_a_mark(std::string_view name) {
  return (has_word(name, words::mark) || has_word(name, words::computer) || has_word(name, words::human)) &&
         !has_word(name, words::tally) && !has_word(name, words::setting) && !has_word(name, words::move);
}

std::span<const Parameter> needed(const std::vector<Parameter>& parameters) {
  std::span<const Parameter> given = parameters;
  const auto is_left_out = [](const Json& one) { return one.is_null(); };
  while (!given.empty() && (given.back().optional || !given.back().given.empty()) &&
         std::ranges::all_of(given.back().given, is_left_out))
    given = given.first(given.size() - 1);
  return given;
}

Options parameter_options(const Setting& setting, const Parameter& parameter, const Json& variables) {
  Options options;
  bool varies = parameter.given.empty();
  for (const Json& given : parameter.given) {
    const std::string name = given.is_null() ? "" : given["name"].get<std::string>();
    const bool changes =
        std::ranges::count_if(setting.survey.mentions, [&](const Mention& mention) {
          return mention.use != Use::read && (mention.name == name || mention.name == "." + name);
        }) > 1;
    const Json value =
        given.contains("value") ? given["value"] : variables.value("$self." + name, Json{{"kind", "unset"}});
    const bool is_setting = has_word(name, words::setting) && is_single(value) && !value.is_null();
    const bool is_known = is_single(value) || kind_of(value) == "infinity";
    varies = varies || !is_known || (changes && !is_setting);
    // One that changes, such as `winner`, may still stand as it began.
    if (is_known && !(changes && (names_a_mark(name) || has_word(name, words::maximising))) &&
        std::ranges::count(options, value, &Input::value) == 0)
      options.push_back({parameter.name, Role::constant, value});
    if (const Json* items = items_of(value); items != nullptr && !value.contains("keys") &&
                                             items->size() == setting.rules.size() && !holds_stubs(value))
      options.push_back({parameter.name, Role::free_cells, value});
    else if (variables.contains(name) && !is_single(value))
      options.push_back({parameter.name, Role::constant, {{"kind", "path"}, {"path", name}}});
  }
  // A program that calls it for each player in turn can play either.
  const bool takes_either = options.size() > 1 && names_a_mark(parameter.name);
  if (varies || takes_either) {
    const Options guessed = options_by_name(setting, parameter.name);
    options.insert(takes_either ? options.begin() : options.end(), guessed.begin(), guessed.end());
  }
  return options;
}

std::string unreadable_variable(const Setting& setting, const Json& variables) {
  for (const auto& [name, path] : paths_read(setting, variables))
    if (kind_of(variables[path]) == "page" || kind_of(variables[path]) == "iterator") return path;
  return {};
}

Needs needs_of(const Setting& setting, const Json& variables, const std::string& board) {
  const Reach shared = shared_with_the_game(setting);
  Needs needs{.unknown = unreadable_variable(setting, variables)};
  for (const auto& [name, path] : paths_read(setting, variables)) {
    if (name == mention_of(board) || path.starts_with(board + ".")) continue;
    const auto options = variable_options(setting, path, variables[path], writes_to(setting, shared, name));
    if (!options) needs.unknown = path;
    if (options && !options->empty()) needs.variables.push_back(*options);
  }
  return needs;
}

std::vector<Json> strings_in(const Setting& setting) {
  constexpr std::size_t longest = 16;
  std::vector<Json> strings;
  for (int line = 1; line <= setting.source.lines(); ++line)
    for (const CodeToken& token :
         setting.reach.holds(line) ? code_tokens(setting.source, line) : std::vector<CodeToken>{}) {
      if (token.kind != CodeToken::Kind::string || token.text.size() < 2 || token.text.size() > longest)
        continue;
      const Json text = token.text.substr(1, token.text.size() - 2);
      const bool is_phrase =
          token.text.size() > 3 && token.text.find_first_of("\\ ,") != std::string_view::npos;
      if (!is_phrase && std::ranges::count(strings, text) == 0) strings.push_back(text);
    }
  return strings;
}

std::vector<MarkPair> mark_pairs(const Setting& setting, const Json& variables) {
  constexpr std::size_t most_named = 6;
  std::vector<Json> named;
  const auto note = [&](const Json& value) {
    if (is_single(value) && !value.is_null() && value != "" && value != " " &&
        std::ranges::count(named, value) == 0)
      named.push_back(value);
  };
  for (const bool is_read : {true, false})
    for (const auto& variable : variables.items()) {
      const std::string name = mention_of(variable.key());
      const Json* items = items_of(variable.value());
      if (setting.reach.read.contains(name) != is_read || (!is_read && !names_a_mark(name)) ||
          variable.value().is_boolean())
        continue;
      if (items != nullptr && items->size() == 2) std::ranges::for_each(*items, note);
      if (names_a_mark(name) || variable.value().is_string() || has_word(name, "x o cross* circle* nought*"))
        note(variable.value());
    }
  const std::vector<Json> strings = strings_in(setting);
  const auto is_used = [&](const Json& mark) {
    const auto is_quoted = [&](char quote) {
      return mark.is_string() &&
             setting.source.text().find(quote + mark.get<std::string>() + quote) != std::string::npos;
    };
    return is_quoted('"') || is_quoted('\'') || std::ranges::count(named, mark) > 0;
  };
  std::vector<MarkPair> pairs;
  const auto add = [&](const Json& second, const Json& first) {
    if (std::ranges::count(pairs, MarkPair{second, first}) +
            std::ranges::count(pairs, MarkPair{first, second}) ==
        0)
      pairs.push_back({second, first});
  };
  const std::vector<MarkPair> usual{{"O", "X"}, {"o", "x"}, {"0", "X"}, {"0", "x"}, {"o", "X"},
                                    {"O", "x"}, {-1, 1},    {2, 1},     {0, 1},     {false, true}};
  for (const auto& [second, first] : usual)
    if (is_used(second) && is_used(first)) add(second, first);
  named.resize(std::min(named.size(), most_named));
  for (const Json& text : strings)
    if (named.size() < most_named) note(text);
  const auto add_named = [&](std::size_t count) {
    for (std::size_t i = 1; i < std::min(count, named.size()); ++i)
      for (std::size_t j = 0; j < i; ++j)
        if (named[i].is_string() == named[j].is_string()) add(named[i], named[j]);
  };
  add_named(2);
  add("O", "X");
  if (setting.source.text().find("-1") == std::string::npos) add(2, 1);
  for (const auto& [second, first] : usual)
    if (!first.is_string() || (second == "o" && first == "x")) add(second, first);
  add_named(most_named);
  return pairs;
}

std::optional<Json> named_mark(const Setting& setting, const Json& variables, const MarkPair& pair) {
  std::set<Json> own;
  const auto weigh = [&](const std::string& name, const Json& value) {
    const auto* const mark = std::ranges::find(pair, value);
    if (mark == pair.end() || has_word(name, "turn turno current first") || !names_a_mark(name)) return;
    if (has_word(name, words::computer))
      own.insert(value);
    else if (has_word(name, words::human))
      own.insert(pair[mark == pair.begin() ? 1 : 0]);
  };
  for (const auto& variable : variables.items()) {
    const std::string name = mention_of(variable.key());
    const auto is_passed = [&](const Parameter& parameter) {
      return std::ranges::any_of(
          parameter.given, [&](const Json& given) { return given.is_object() && given["name"] == name; });
    };
    if (setting.reach.read.contains(name) || std::ranges::any_of(setting.function.parameters, is_passed))
      weigh(name, variable.value());
  }
  if (own.size() == 1) return *own.begin();
  return mark_placed_by_caller(setting, variables, pair);
}

}  // namespace tateti::programs
