#include "scripted/program/settings.hpp"

#include <algorithm>

#include "scripted/program/board_forms.hpp"
#include "scripted/program/code_tokens.hpp"
#include "scripted/program/vocabulary.hpp"
#include "tateti/strings.hpp"

namespace tateti::programs {
namespace {

/// Null unless the tokens begin with a number or a string that is a whole operand.
Json literal_at(std::span<const CodeToken> tokens) {
  const bool is_negative = tokens.size() > 1 && tokens[0].text == "-";
  tokens = tokens.subspan(is_negative ? 1 : 0);
  if (tokens.empty() || (tokens.size() > 1 && tokens[1].text.find_first_of("+-*/%.") == 0)) return {};
  const std::string_view text = tokens[0].text;
  if (tokens[0].kind == CodeToken::Kind::string && text.size() >= 2) return text.substr(1, text.size() - 2);
  const Json number = Json::parse((is_negative ? "-" : "") + std::string(text), nullptr, false);
  return number.is_number() ? number : Json();
}

bool is_comparison(std::string_view sign) {
  return sign.find_first_not_of("=!<>") == std::string_view::npos && sign != "=>" && sign != "!";
}

/// A level may be written as `3` or as `"3"`.
std::optional<double> rank_of(const Json& level) {
  const Json number = level.is_string() ? Json::parse(level.get<std::string>(), nullptr, false) : level;
  return number.is_number() ? std::optional(number.get<double>()) : std::nullopt;
}

/// The strings in a program's text that are one word each.
std::vector<Json> words_in(const Source& source) {
  std::vector<Json> found;
  for (int line = 1; line <= source.lines(); ++line)
    for (const CodeToken& token : code_tokens(source, line))
      if (const Json word = literal_at({&token, 1});
          word.is_string() && token.text.find_first_of(" #.-_") == std::string_view::npos &&
          std::ranges::count(found, word) == 0)
        found.push_back(word);
  return found;
}

std::vector<Json> strongest_among(const std::vector<Json>& levels) {
  std::vector<Json> found;
  for (const std::string_view strong : {words::unbeatable, words::strong})
    if (found.empty())
      std::ranges::copy_if(levels, std::back_inserter(found), [&](const Json& level) {
        return level.is_string() && has_word(level.get<std::string>(), strong);
      });
  return found;
}

}  // namespace

std::vector<Json> values_for(const Source& source, std::string_view name) {
  name.remove_prefix(name.rfind('.') + 1);
  std::vector<Json> values;
  bool is_switched_on = false;
  for (int line = 1; line <= source.lines(); ++line) {
    const std::vector<CodeToken> tokens = code_tokens(source, line);
    if (!tokens.empty() && (tokens[0].text == "switch" || tokens[0].text == "match"))
      is_switched_on = std::ranges::count(tokens, name, &CodeToken::text) > 0;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
      const bool is_its = tokens[i - 1].text == "case"
                              ? is_switched_on
                              : i > 1 && tokens[i - 2].text == name && is_comparison(tokens[i - 1].text);
      const Json value = is_its ? literal_at(std::span(tokens).subspan(i)) : Json();
      if (!is_unset(value) && std::ranges::count(values, value) == 0) values.push_back(value);
    }
  }
  return values;
}

std::optional<Json> value_set_before(const Source& source, std::string_view name, int line) {
  constexpr int nearby = 3;
  name.remove_prefix(name.rfind('.') + 1);
  for (int before = line - 1; before >= std::max(1, line - nearby); --before) {
    const std::vector<CodeToken> tokens = code_tokens(source, before);
    for (std::size_t i = 2; i < tokens.size(); ++i)
      if (Json value = literal_at(std::span(tokens).subspan(i));
          tokens[i - 2].text == name && tokens[i - 1].text == "=" && !value.is_null())
        return value;
  }
  return std::nullopt;
}

std::vector<Json> strongest_levels(const Source& source, std::string_view name, const Json& value) {
  if (!has_word(name, words::setting)) return {};
  const std::vector<Json> values = values_for(source, name);
  if (std::vector<Json> named = strongest_among(values); !named.empty() || !has_word(name, words::level))
    return named;
  const auto is_ranked = [](const Json& level) { return rank_of(level).has_value(); };
  if (!values.empty() && std::ranges::all_of(values, is_ranked)) {
    // The strongest may be left to an `else`.
    const Json& greatest = *std::ranges::max_element(values, {}, rank_of);
    if (!greatest.is_number_integer() || values.size() > 2) return {greatest};
    return {greatest, Json(greatest.get<std::int64_t>() + 1)};
  }
  if (value.is_number()) return {};
  if (std::vector<Json> named = strongest_among(words_in(source)); !named.empty()) return named;
  const auto is_weak = [](const Json& level) {
    return level.is_string() && has_word(level.get<std::string>(), words::weak);
  };
  return !values.empty() && std::ranges::all_of(values, is_weak) ? std::vector{Json("hard")} : values;
}

}  // namespace tateti::programs
