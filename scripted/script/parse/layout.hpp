// The lines of a script that are not statements: the rules that it names, and boards drawn in it.
#pragma once

#include "scripted/script/parse/scanner.hpp"
#include "scripted/strategy/strategy.hpp"

namespace tateti {

inline Span span_of(const ScannedLine& line) {
  return {line.atoms.front().span.begin, line.atoms.back().span.end};
}

/// What a `REGLAS: tic-tac-toe` line says.
std::optional<NamedRules> named_rules(const Source& source, const Scan& scanned);

struct Layout {
  std::vector<ScannedLine> lines;  ///< all the others
  std::vector<ScannedLine> comments;
  std::vector<Span> comment_wraps;
  std::vector<Span> commented;
  std::optional<Naming> drawn;  ///< the names on the first drawn board
  std::vector<ParseError> parse_errors;
};

Layout lay_out(const Source& source, const Rules& rules, Scan scanned);

}  // namespace tateti
