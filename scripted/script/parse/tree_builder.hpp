// Adds statements to a script, keeping its outline and its nodes in step.
#pragma once

#include "scripted/script/parse/clauses.hpp"

namespace tateti {

class TreeBuilder {
 public:
  explicit TreeBuilder(const Source& source) : source_(source) {}

  StatementId add(StatementKind kind, StatementId parent, Span span);
  /// Without a side, the part serves both.
  StatementId add_part(std::optional<Side> side, Span heading);
  StatementId add_chain(StatementId parent, Span span, bool selection);
  StatementId add_arm(StatementId chain, Clause& clause);
  StatementId add_broken(StatementId parent, Span span, StopReason reason);
  void add_action(StatementId parent, Clause& clause);
  /// Whether the last statement is a move of which this one could be the fallback.
  bool can_add_fallback(const Action& action) const;
  void add_fallback(Clause& clause);
  void close(StatementId statement, Span closer);

  void flag(StatementId statement, ParseError error);
  void flag_cut(StatementId statement, Span span, bool only_if_reached);
  void note_layout() { script_.nests_by_layout = true; }
  void note_wrap(Span sentence) { script_.wrapped.push_back(sentence); }
  void flag_unclosed(StatementId chain);

  Script finish() &&;

 private:
  void extend(StatementId statement, Span span);
  void note_piece(const PieceRef& named);
  void note_memory(const Action& action);
  void note_memory(const Condition& test);

  const Source& source_;
  Script script_;
};

}  // namespace tateti
