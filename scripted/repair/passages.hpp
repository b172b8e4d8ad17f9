// Edits that go by whole lines, so that no sentence is cut in half. Where a sentence must lose a part, or
// take a rule in its middle, it becomes a comment and its plain form stands in for it.
#pragma once

#include "scripted/repair/checked_script.hpp"

namespace tateti {

/// The lines of a statement, with its number and its remarks, if no other shares them. Else just its own
/// text.
Span room_of(const CheckedScript& checked, StatementId statement);

/// Gives lines of their own to those of the statements, in source order, that are parts of a sentence. Those
/// in code, such as a move after `CASE A:`, stay as they are.
Edits spell_out(const CheckedScript& checked, std::span<const StatementId> statements);

/// What a list needs before it can be revised: a heading, on a line of its own.
Edits head_list(const CheckedScript& checked, StatementId list);

/// Rewords the rules under a heading, and the arms of a chain, as a rule each, so that others can go between.
Edits unnest(const CheckedScript& checked, StatementId list);

/// What becomes of a list. Both have a place for each rule, and `added` one more for the end.
struct Revision {
  std::vector<std::vector<std::string>> added;  ///< just above that rule
  std::vector<bool> struck;

  explicit Revision(std::size_t rules) : added(rules + 1), struck(rules) {}
};

Edits revise(const CheckedScript& checked, StatementId list, const Revision& revision);

}  // namespace tateti
