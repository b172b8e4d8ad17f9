#include "scripted/repair/program_edits.hpp"

#include <algorithm>

#include "scripted/program/code_tokens.hpp"
#include "scripted/program/vocabulary.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

using programs::CodeToken;
using programs::has_word;

enum Tier : std::uint8_t { hinted, slip, number, any_name, tier_count };

/// Any word of a group may be a slip for another.
constexpr std::array<std::string_view, 14> look_alikes{"< <= > >=",  "== !=",      "=== !==", "and or",
                                                       "&& ||",      "+ -",        "+= -=",   "max min",
                                                       "True False", "true false", "any all", "some every",
                                                       "'X' 'O'",    R"("X" "O")"};

class Editor {
 public:
  Editor(const Source& source, const Rules& rules, const programs::Reading& reading, const EditHints& hints)
      : source_(source), rules_(rules), reading_(reading), hints_(hints) {}

  void edit_line(int line) {
    if (!done_.insert(line).second) return;
    line_ = line;
    const std::vector<CodeToken> tokens = programs::code_tokens(source_, line);
    const auto is_output = [](const CodeToken& token) {
      return token.text == "print" || token.text == "console";
    };
    for (std::size_t i = 0; i < tokens.size() && std::ranges::none_of(tokens, is_output); ++i) {
      const std::string_view before = i > 0 ? tokens[i - 1].text : "";
      const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : "";
      edit_look_alike(tokens[i]);
      if (tokens[i].kind == CodeToken::Kind::number)
        edit_number(tokens[i], i > 0 && before == "-" ? &tokens[i - 1] : nullptr, before == "[");
      if (tokens[i].kind == CodeToken::Kind::name && next != "(" && next != "=")
        edit_name(tokens[i], before == ".");
    }
    for (const programs::Definition& definition : reading_.survey.definitions)
      if (std::ranges::count(tokens, definition.name, &CodeToken::text) > 0)
        for (int data = definition.line; data <= std::min(definition.end, source_.lines()); ++data)
          edit_line(data);
  }

  std::vector<std::vector<ProgramEdit>> tiers{tier_count};

 private:
  void add(Tier tier, Span span, std::string text) {
    if (text != source_.text(span) && made_.emplace(span, text).second)
      tiers[tier].push_back({{span, std::move(text)}, line_});
  }

  void edit_look_alike(const CodeToken& token) {
    for (const std::string_view group : look_alikes)
      if (const std::vector<std::string> words = split(group); std::ranges::count(words, token.text) > 0)
        for (const std::string& word : words) add(slip, token.span, word);
  }

  void edit_number(const CodeToken& token, const CodeToken* minus, bool is_index) {
    if (!is_number(token.text) || token.text.size() > 6) return;
    const std::size_t value = std::stoul(std::string(token.text));
    for (const auto& [bad, good] : hints_.swaps)
      for (const std::size_t base : {0U, 1U})
        if (value == index(bad.to) + base) add(hinted, token.span, std::to_string(index(good.to) + base));
    add(slip, token.span, std::to_string(value + 1));
    if (value > 0) add(slip, token.span, std::to_string(value - 1));
    if (minus != nullptr)
      add(slip, {minus->span.begin, token.span.end}, std::string(token.text));
    else if (value > 0 && !is_index)
      add(slip, token.span, "-" + std::string(token.text));
    for (std::size_t other = 0; value <= rules_.size() && other <= rules_.size(); ++other)
      add(number, token.span, std::to_string(other));
    // A search that scores near and far wins alike needs its depth in the score.
    for (const std::string& name :
         value > rules_.size() || (value == 1 && !is_index) ? parameters() : std::vector<std::string>{})
      for (const char* sign : {" + ", " - "})
        if (has_word(name, programs::words::depth))
          add(hints_.dithers && value > 1 ? hinted : number, token.span,
              "(" + std::string(token.text) + sign + name + ")");
  }

  /// A variable that holds one player's mark is most often mistaken for the other's.
  void edit_name(const CodeToken& token, bool is_field) {
    const std::string name = (is_field ? "." : "") + std::string(token.text);
    const programs::MarkPair& marks = reading_.call.marks;
    for (const auto& variable : reading_.variables.items()) {
      if (programs::mention_of(variable.key()) != name) continue;
      for (const auto& other : reading_.variables.items()) {
        const std::string other_name = programs::mention_of(other.key());
        const bool are_marks =
            std::ranges::count(marks, variable.value()) + std::ranges::count(marks, other.value()) == 2;
        if (other_name.starts_with('.') == is_field &&
            other.value().type_name() == std::string_view(variable.value().type_name()) &&
            other.value() != variable.value() && !other_name.starts_with('$'))
          add(are_marks ? hinted : any_name, token.span, other_name.substr(is_field ? 1 : 0));
      }
    }
    const std::vector<std::string> names = is_field ? std::vector<std::string>{} : local_names();
    if (std::ranges::count(names, name) > 0)
      for (const std::string& other : names) add(any_name, token.span, other);
  }

  std::vector<std::string> parameters() const {
    std::vector<std::string> names;
    if (const programs::Function* function = function_at(reading_.survey, line_))
      for (const programs::Parameter& parameter : function->parameters) names.push_back(parameter.name);
    return names;
  }

  /// The parameters of the function around the line, and the names that it sets.
  std::vector<std::string> local_names() const {
    std::vector<std::string> names = parameters();
    const programs::Function* function = function_at(reading_.survey, line_);
    for (int line = function != nullptr ? function->line + 1 : line_ + 1; line <= line_; ++line) {
      const std::vector<CodeToken> tokens = programs::code_tokens(source_, line);
      for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const bool is_set = tokens[i + 1].text == "=" || (i > 0 && tokens[i - 1].text == "for");
        if (is_set && tokens[i].kind == CodeToken::Kind::name && (i == 0 || tokens[i - 1].text != "."))
          names.emplace_back(tokens[i].text);
      }
    }
    return names;
  }

  const Source& source_;
  const Rules& rules_;
  const programs::Reading& reading_;
  const EditHints& hints_;
  int line_ = 0;
  std::set<int> done_;
  std::set<std::pair<Span, std::string>> made_;
};

}  // namespace

std::vector<std::vector<ProgramEdit>> program_edits(const Source& source, const Rules& rules,
                                                    const programs::Reading& reading,
                                                    std::span<const int> lines, const EditHints& hints) {
  Editor editor(source, rules, reading, hints);
  for (const int line : lines) editor.edit_line(line);
  return std::move(editor.tiers);
}

}  // namespace tateti
