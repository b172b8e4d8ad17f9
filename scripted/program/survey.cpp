#include "scripted/program/survey.hpp"

#include <algorithm>
#include <limits>

namespace tateti::programs {
namespace {

std::string_view last_part(std::string_view path) {
  path.remove_prefix(path.rfind('.') + 1);
  return path.substr(0, path.find('@'));
}

Mention::Use use_named(const std::string& name) {
  constexpr std::array<std::string_view, 6> uses{"read", "reset", "set", "up", "down", "fill"};
  return static_cast<Mention::Use>(std::ranges::find(uses, name) - uses.begin());
}

std::vector<Parameter> parameters_in(const Json& json, const Function& own) {
  std::vector<Parameter> parameters;
  for (const Json& one : json["parameters"]) {
    Parameter& parameter = parameters.emplace_back(Parameter{one["name"], one["optional"]});
    for (const Json& site : json["sites"])
      if (!own.holds(site["line"]))
        parameter.given.push_back(site["arguments"].value(parameter.name, Json()));
  }
  return parameters;
}

}  // namespace

Survey survey_in(const Json& reply) {
  Survey survey;
  if (reply["clicks"] == true)
    survey.functions.push_back({click_function, "", 1, std::numeric_limits<int>::max(), true, {{"cell"}}});
  for (const Json& one : reply["functions"]) {
    Function function{one["name"], one["owner"], one["line"], one["end"], one["callable"]};
    function.parameters = parameters_in(one, function);
    for (const Json& site : one["sites"])
      if (!function.holds(site["line"])) function.calls.push_back(site["line"]);
    survey.functions.push_back(std::move(function));
  }
  for (const Json& one : reply["classes"])
    survey.classes.push_back({one["name"], one["instance"], parameters_in(one, {})});
  for (const Json& one : reply["mentions"]) survey.mentions.push_back({one[0], one[1], use_named(one[2])});
  for (const Json& one : reply["definitions"]) survey.definitions.push_back({one[0], one[1], one[2]});
  for (const Json& one : reply["stumbles"]) survey.stumbles.push_back({one["line"], one["text"]});
  for (const Json& line : reply["lines"]) survey.loaded_lines.insert(line.get<int>());
  survey.literals.assign(reply["literals"].begin(), reply["literals"].end());
  reply["steps"].get_to(survey.loading_steps);
  reply["unset"].get_to(survey.unset);
  reply["drawn"].get_to(survey.drawn);
  reply["missing"].get_to(survey.missing);
  reply["imports"].get_to(survey.imports);
  return survey;
}

std::string mention_of(const std::string& path) {
  return (path.find('.') == std::string::npos ? "" : ".") + std::string(last_part(path));
}

bool names(const Mention& mention, const Function& function) {
  const std::string_view own = last_part(function.name);
  if (own == "__init__" || own == "constructor") return function.name.starts_with(mention.name + ".");
  // A method is called as a field. A plain function may be too, in JavaScript, as the member of a module.
  return mention.use == Mention::Use::read && last_part(mention.name) == own &&
         (function.owner.empty() || mention.name.starts_with('.'));
}

bool Reach::holds(int line) const {
  return std::ranges::any_of(functions, [&](const Function* function) { return function->holds(line); });
}

const Function* function_at(const Survey& survey, int line) {
  const Function* innermost = nullptr;
  for (const Function& function : survey.functions)
    if (function.holds(line) && function.name != click_function) innermost = &function;
  return innermost;
}

Reach reach_of(const Survey& survey, const Function& function) {
  Reach reach{{&function}, {}, {}};
  for (std::vector waiting{&function}; !waiting.empty();) {
    const Function& caller = *waiting.back();
    waiting.pop_back();
    for (const Mention& mention : survey.mentions) {
      if (!caller.holds(mention.line)) continue;
      (mention.use == Mention::Use::read ? reach.read : reach.written).insert(mention.name);
      for (const Function& called : survey.functions)
        if (names(mention, called) && reach.functions.insert(&called).second) waiting.push_back(&called);
    }
  }
  return reach;
}

}  // namespace tateti::programs
