// Reads a script line by line:
// joins what was wrapped, and marks the clauses with an unknown word or a symmetry.
#pragma once

#include "scripted/script/parse/clauses.hpp"
#include "scripted/script/parse/layout.hpp"

namespace tateti {

struct ReadLine {
  Line line;
  std::vector<Clause> clauses;  ///< none for a legend
};

std::vector<ReadLine> read_lines(const Source& source, const Rules& rules, const Layout& layout,
                                 Lexer& lexer);

/// Whether one of the words is on the line, spelt right.
bool mentions(const Line& line, std::initializer_list<Word> words);

}  // namespace tateti
