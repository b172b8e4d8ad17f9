// The steps by which `complete` turns a script into a perfect one. Each looks at a checked script and returns
// edits to its text, or none if it has nothing left to do.
#pragma once

#include "scripted/check/analysis.hpp"
#include "scripted/script/writer.hpp"

namespace tateti {

struct CheckedScript {
  const Source& source;
  const Subject& subject;
  const Script& script;
  const Analysis& analysis;
  ScriptWriter writer;

  const Statement& statement(StatementId id) const { return script.outline.statements[id]; }
  const Block& children(StatementId id) const { return script.nodes[id].children; }
};

using Edits = std::vector<TextEdit>;

/// Respells or comments out what cannot be read, and drops a cut-off fragment.
Edits clear_parse_errors(const CheckedScript& checked, std::span<const Side> sides);
/// Gives a side without a part one, to be filled like any other.
Edits add_missing_part(const CheckedScript& checked, std::span<const Side> wanted);
/// Ends each faulty part with a priority list, and sends the games that go wrong above it there.
Edits divert_faults(const CheckedScript& checked);
/// Gives the priority lists a rule for each position in which they have no move or a wrong one.
Edits add_perfect_rules(const CheckedScript& checked);
/// Comments out dead text and impossible cells.
Edits clear_unused_text(const CheckedScript& checked);

}  // namespace tateti
