// A list whose rules stand under headings, seen as one flat list.
#pragma once

#include "scripted/script/syntax.hpp"

namespace tateti {

struct ScopedRule {
  std::vector<Condition> scopes;  ///< the outermost first
  StatementId rule = no_statement;
};

/// What becomes of a chain with an `ELSE`.
enum class Arms : std::uint8_t {
  together,       ///< it stays one rule, so the flat list plays exactly as the old one
  as_priorities,  ///< an arm that has no move leaves the turn to the next arm, and not to the next rule
};

/// The rules that one rule of a list holds, in order. A plain rule holds itself.
std::vector<ScopedRule> scoped_rules(const Script& script, StatementId rule, Arms arms);

}  // namespace tateti
