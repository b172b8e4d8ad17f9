// A rule as its author laid it out: with its label and its reasons, which are no part of the statement.
#pragma once

#include "scripted/script/syntax.hpp"

namespace tateti {

inline bool overlap(Span a, Span b) { return !a.empty() && a.begin < b.end && b.begin < a.end; }

/// Grows to whole lines. It takes in a sentence, a remark or a comment that runs on from them, and a numbered
/// label on the line above or a remark on the line below, where the indentation shows that they are one item.
Span whole_lines(const Source& source, const Script& script, Span span);

/// The two stretches of text that change places with a statement and its next. Nothing if that would tear a
/// sentence.
std::optional<std::array<Span, 2>> swapped_text(const Source& source, const Script& script, StatementId one,
                                                StatementId next);

}  // namespace tateti
