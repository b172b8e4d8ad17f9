#include "scripted/program/code_tokens.hpp"

#include <algorithm>
#include <cctype>

#include "scripted/program/runner.hpp"
#include "tateti/strings.hpp"

namespace tateti::programs {
namespace {

using Kind = CodeToken::Kind;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_in_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || (c & 0x80) != 0;
}

std::pair<Kind, std::size_t> first_token(std::string_view text) {
  const auto run_of = [&](auto holds) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, holds) - text.begin());
  };
  if (is_digit(text[0])) return {Kind::number, run_of([](char c) { return is_in_name(c) || c == '.'; })};
  if (is_in_name(text[0])) return {Kind::name, run_of(is_in_name)};
  if (text[0] == '"' || text[0] == '\'' || text[0] == '`') {
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2U : 1U;
    return {Kind::string, std::min(end + 1, text.size())};
  }
  for (const std::string_view sign :
       {"===", "!==", "==", "!=", "<=", ">=", "=>", "->", "&&", "||", "++", "--", "+=", "-=", "<<", ">>"})
    if (text.starts_with(sign)) return {Kind::sign, sign.size()};
  return {Kind::sign, 1};
}

}  // namespace

std::vector<CodeToken> code_tokens(const Source& source, int line) {
  const bool is_python = tongue_of(source.path()) == Tongue::python;
  std::vector<CodeToken> tokens;
  for (Span rest = source.line(line); !rest.empty();) {
    const std::string_view text = source.text(rest);
    if (is_python ? text.starts_with('#') : text.starts_with("//") || text.starts_with("/*")) break;
    const auto [kind, size] = first_token(text);
    if (text[0] != ' ' && text[0] != '\t')
      tokens.push_back({kind, {rest.begin, rest.begin + size}, text.substr(0, size)});
    rest.begin += size;
  }
  return tokens;
}

bool has_word(std::string_view name, std::string_view words) {
  std::string spaced = " ";
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool follows_small = i > 0 && !is_capital(name[i - 1]);
    const bool ends_capitals = i + 1 < name.size() && name[i + 1] >= 'a' && name[i + 1] <= 'z';
    if (is_capital(name[i]) && (follows_small || ends_capitals)) spaced += ' ';
    spaced += is_in_name(name[i]) && name[i] != '_' && name[i] != '$' && !is_digit(name[i]) ? name[i] : ' ';
  }
  spaced = lower_case(spaced) + ' ';
  return std::ranges::any_of(split(words), [&](const std::string& word) {
    return spaced.find(' ' + (word.ends_with('*') ? word.substr(0, word.size() - 1) : word + ' ')) !=
           spaced.npos;
  });
}

}  // namespace tateti::programs
