#include "scripted/script/scopes.hpp"

#include <algorithm>

namespace tateti {

std::vector<ScopedRule> scoped_rules(const Script& script, StatementId rule, Arms arms) {
  const Block& chain = script.nodes[rule].children;
  const auto can_open = [&](StatementId id) {
    const auto* arm = std::get_if<Arm>(&script.nodes[id].content);
    return arm != nullptr && arm->condition && !arm->by_symmetry;
  };
  const bool is_plain = chain.empty() || (chain.size() == 1 && script.nodes[chain[0]].children.size() <= 1);
  if (is_plain || (chain.size() > 1 && arms == Arms::together) || !std::ranges::all_of(chain, can_open))
    return {{{}, rule}};
  std::vector<ScopedRule> rules;
  for (const StatementId id : chain) {
    const Arm& arm = std::get<Arm>(script.nodes[id].content);
    for (const StatementId inner : script.nodes[id].children) {
      for (ScopedRule& scoped : scoped_rules(script, inner, arms)) {
        if (!arm.fallback) scoped.scopes.insert(scoped.scopes.begin(), arm.condition.value_or(Condition{}));
        rules.push_back(std::move(scoped));
      }
    }
  }
  return rules;
}

}  // namespace tateti
