#include "scripted/program/marks.hpp"

#include <algorithm>

#include "scripted/program/code_tokens.hpp"
#include "scripted/program/vocabulary.hpp"

namespace tateti::programs {
namespace {

/// As in `board[move] = "O"` or `place("O", move)`, soon after the call.
std::optional<Json> mark_placed_by_caller(const Setting& setting, const Json& variables,
                                          const MarkPair& pair) {
  constexpr int soon = 8;
  const auto marks_in = [&](const std::vector<CodeToken>& tokens) {
    std::set<Json> marks;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
      const std::string text(tokens[i].text);
      const bool is_string = tokens[i].kind == CodeToken::Kind::string && text.size() >= 2;
      const bool is_stored = i > 1 && tokens[i - 1].text == "=" && tokens[i - 2].text == "]";
      // A number that is only passed is more likely an index.
      const bool is_passed = (tokens[i - 1].text == "(" || tokens[i - 1].text == ",") &&
                             (is_string || names_a_mark(text)) && !has_word(text, "turn turno current");
      const Json value = is_string ? Json(text.substr(1, text.size() - 2))
                                   : variables.value(text, Json::parse(text, nullptr, false));
      if ((is_stored || is_passed) && std::ranges::count(pair, value) > 0) marks.insert(value);
    }
    return marks;
  };
  std::set<Json> placed;
  for (const int call : setting.function.calls) {
    const std::vector<CodeToken> first = code_tokens(setting.source, call);
    const bool keeps_it = first.size() > 2 && (first[1].text == "=" || first[2].text == "=");
    const std::string_view move = keeps_it ? first[first[1].text == "=" ? 0 : 1].text : "";
    for (int line = call; line <= std::min(call + soon, setting.source.lines()); ++line) {
      const std::vector<CodeToken> tokens = code_tokens(setting.source, line);
      const bool stores =
          line <= call + 2 && std::ranges::adjacent_find(tokens, [](const auto& one, const auto& next) {
                                return one.text == "]" && next.text == "=";
                              }) != tokens.end();
      const bool uses_it = line > call && std::ranges::count(tokens, move, &CodeToken::text) > 0;
      std::set<Json> marks = stores || uses_it ? marks_in(tokens) : std::set<Json>{};
      if (marks.empty() && !stores) continue;
      placed.merge(marks);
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

bool is_quoted_in(const Source& source, const Json& mark) {
  const auto is_between = [&](char quote) {
    return source.text().find(quote + mark.get<std::string>() + quote) != std::string::npos;
  };
  return mark.is_string() && (is_between('"') || is_between('\''));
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
    if (is_single(value) && !is_unset(value) && value != " " && std::ranges::count(named, value) == 0)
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
    return is_quoted_in(setting.source, mark) || std::ranges::count(named, mark) > 0;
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
    if (std::ranges::count(pair, value) == 0 || has_word(name, "turn turno current first") ||
        !names_a_mark(name))
      return;
    if (has_word(name, words::computer))
      own.insert(value);
    else if (has_word(name, words::human))
      own.insert(pair[value == pair[0] ? 1 : 0]);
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
