// Writes a script in the plain form of the language, which reads back to the same play.
#pragma once

#include "scripted/script/scopes.hpp"

namespace tateti {

enum class Voice : std::uint8_t {
  plain,
  guest,  ///< says "we", since among an author's lines "I" may be the rival
  prose,  ///< in small letters and with accents, for people alone
};

struct PlainStyle {
  const Rules& rules;
  const Naming& naming;
  Language language;
  Voice voice = Voice::plain;
};

std::string action_text(const PlainStyle& style, const Action& action);
/// `IF ... THEN`, or `ELSE IF ... THEN`.
std::string header_text(const PlainStyle& style, const Condition& condition, bool is_else, bool by_symmetry);
std::string else_text(const PlainStyle& style);
std::string symmetry_text(const PlainStyle& style);

struct PlainLine {
  std::string text;  ///< indented
  /// The statement that it says; `no_statement` for an `END IF`.
  StatementId statement = no_statement;
};

/// Text that was not understood comes out as `???`, which is not understood either.
std::vector<PlainLine> plain_lines(const Rules& rules, const Script& script);
/// The same for some statements that follow one another.
std::vector<PlainLine> plain_lines(const PlainStyle& style, const Script& script,
                                   std::span<const StatementId> statements);

/// The same for a rule, with the conditions around it as its own.
std::vector<PlainLine> scoped_lines(const PlainStyle& style, const Script& script, const ScopedRule& rule);

/// A whole file: the rules, the names of the cells, and the lines. Each line ends in its `mark`. Without
/// one, what was not understood is quoted.
std::string plain_script(const Source& source, const Rules& rules, const Script& script,
                         const std::function<std::string(StatementId)>& mark = {});

/// The same for the moves of some positions, one side after the other.
std::string plain_table(const PlainStyle& style,
                        std::span<const std::pair<Position, std::vector<Move>>> rows);

}  // namespace tateti
