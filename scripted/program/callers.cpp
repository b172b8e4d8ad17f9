#include "scripted/program/callers.hpp"

#include <algorithm>

#include "scripted/program/code_tokens.hpp"
#include "scripted/program/vocabulary.hpp"

namespace tateti::programs {
namespace {

/// Those of the same function as the call, but for any that the player itself runs.
std::vector<int> lines_near(const Setting& setting, int call) {
  constexpr int nearby = 6;
  std::vector<int> lines;
  for (int line = std::max(1, call - nearby); line <= std::min(setting.source.lines(), call + nearby); ++line)
    if (function_at(setting.survey, line) == function_at(setting.survey, call) && !setting.reach.holds(line))
      lines.push_back(line);
  return lines;
}

/// A line's tokens with a space on each side of each, so that a run of them can be searched for.
std::string spaced_tokens(const Source& source, int line) {
  std::string text = " ";
  for (const CodeToken& token : code_tokens(source, line)) text += std::string(token.text) + " ";
  return text;
}

std::string assigned_name(const std::vector<CodeToken>& tokens) {
  const auto sign = std::ranges::find(tokens, "=", &CodeToken::text);
  const bool has_name =
      sign != tokens.begin() && sign != tokens.end() && std::prev(sign)->kind == CodeToken::Kind::name;
  return has_name ? std::string(std::prev(sign)->text) : "";
}

/// As in `move = 4`, under a condition.
bool sets_a_cell(const Setting& setting, int line, const std::string& move, std::size_t base) {
  const std::string text = spaced_tokens(setting.source, line);
  const bool is_conditional =
      has_word(text + spaced_tokens(setting.source, std::max(1, line - 1)), "if elif else");
  for (std::size_t cell = 0; is_conditional && cell < setting.rules.size(); ++cell)
    for (const char* end : {" ", " ; ", " ; } "})
      if (text.ends_with(" " + move + " = " + std::to_string(cell + base) + end)) return true;
  return false;
}

}  // namespace

bool has_draw_beside_it(const Setting& setting) {
  const auto is_draw = [&](const CodeToken& token) {
    return token.kind == CodeToken::Kind::name && has_word(token.text, "random randint randrange") &&
           !setting.function.name.ends_with(token.text);
  };
  for (const int call : setting.function.calls)
    for (const int line : lines_near(setting, call)) {
      const std::vector<CodeToken> tokens = code_tokens(setting.source, line);
      const std::string target = assigned_name(tokens);
      const bool is_toss =
          has_word(target, "turn turno vez current player starter") && !has_word(target, words::move);
      if (!is_toss && std::ranges::any_of(tokens, is_draw)) return true;
    }
  return false;
}

int line_that_changes_move(const Setting& setting, const Call& call) {
  const bool is_from_0 = call.move.coding == Coding::from_0;
  if (call.move.place != MoveForm::Place::returned || call.move.skipped_first + call.move.skipped_last > 0 ||
      (!is_from_0 && call.move.coding != Coding::from_1))
    return 0;
  const bool is_python = tongue_of(setting.source.path()) == Tongue::python;
  for (const int at : setting.function.calls) {
    const std::string text = spaced_tokens(setting.source, at);
    if (is_from_0 && (text.find(" ) - 1 ] = ") != text.npos || text.find(" ) + 1 ] = ") != text.npos))
      return at;
    const std::string move = assigned_name(code_tokens(setting.source, at));
    for (const int line : move.empty() ? std::vector<int>{} : lines_near(setting, at)) {
      const std::string near = spaced_tokens(setting.source, line);
      const auto has = [&](const std::string& before, const std::string& after) {
        return line > at && near.find(before + move + after) != near.npos;
      };
      // Cell 0 is false. An object or a name such as "c0" is not, but then it is seldom used as an index.
      const bool is_index = setting.source.text().find("[" + move + "]") != std::string::npos;
      const bool is_dropped = is_index && (is_python ? has(" if ", " : ") || has(" if not ", " : ")
                                                     : has(" if ( ", " ) ") || has(" if ( ! ", " ) "));
      const bool is_shifted = has(" [ ", " - 1 ] = ") || has(" [ ", " + 1 ] = ");
      if ((is_from_0 && (is_dropped || is_shifted)) || sets_a_cell(setting, line, move, is_from_0 ? 0 : 1))
        return line;
    }
  }
  return 0;
}

bool moves_before_player(const Source& source, const Survey& survey, const std::string& name) {
  const auto function = std::ranges::find(survey.functions, name, &Function::name);
  if (function == survey.functions.end() || function->calls.empty()) return false;
  const Function* caller = function_at(survey, function->calls[0]);
  bool has_moved = false;
  for (int line = 1; line <= source.lines(); ++line) {
    const auto tokens =
        function_at(survey, line) == caller ? code_tokens(source, line) : std::vector<CodeToken>{};
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
      if (tokens[i + 1].text != "(") continue;
      if (function->name.ends_with(tokens[i].text))
        has_moved = true;
      else if (has_word(tokens[i].text, "input prompt human* user usuario player jugador jogador persona"))
        return has_moved;
    }
  }
  return false;
}

}  // namespace tateti::programs
