// The steps by which `complete` turns a script into a perfect one. Each looks at a checked script and returns
// edits to its text, or none if it has nothing left to do.
#pragma once

#include "scripted/check/analysis.hpp"
#include "scripted/script/writer.hpp"

namespace tateti {

struct Patient {
  const Source& source;
  const Subject& subject;
  const Script& script;
  const Survey& survey;
  Scribe scribe;

  const Site& site(SiteId id) const { return script.outline.sites[id]; }
  const Block& children(SiteId id) const { return script.nodes[id].children; }
};

using Edits = std::vector<TextEdit>;

/// Respells or strikes out what cannot be read, and drops a cut-off fragment.
Edits clear_flaws(const Patient& patient, std::span<const Side> sides);
/// Gives a side without a part one, to be filled like any other.
Edits add_missing_part(const Patient& patient, std::span<const Side> wanted);
/// Ends each faulty part with a priority list, and sends the games that go wrong above it there.
Edits divert_faults(const Patient& patient);
/// Gives the priority lists a rule for each position in which they have no move or a wrong one.
Edits add_perfect_rules(const Patient& patient);
/// Strikes out dead text and impossible cells.
Edits clear_lints(const Patient& patient);

}  // namespace tateti
