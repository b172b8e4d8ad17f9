// The steps by which `complete` turns a script into a perfect one. Each looks at a checked script and returns
// edits to its text, or none if it has nothing left to do.
#pragma once

#include "scripted/repair/checked_script.hpp"
#include "scripted/repair/short/annealing.hpp"

namespace tateti {

/// Respells or comments out what cannot be read, and drops a cut-off fragment.
Edits clear_parse_errors(const CheckedScript& checked, std::span<const Side> sides);
/// Gives a side without a part one, to be filled like any other.
Edits add_missing_part(const CheckedScript& checked, std::span<const Side> wanted);
/// Ends each faulty part with a priority list under the comment `title`, and sends the games that go wrong
/// above it there.
Edits divert_faults(const CheckedScript& checked, std::string_view title);
/// The first list in which a game goes wrong, or `no_statement`.
StatementId faulty_list(const CheckedScript& checked);
/// Gives that list a rule for each position in which it has no move or a wrong one.
Edits add_perfect_rules(const CheckedScript& checked, StatementId list);
/// Or as few rules as the search finds, in place of any that were added before.
Edits add_short_rules(const CheckedScript& checked, StatementId list, Annealing annealing);
/// Takes out the rules that an earlier `complete` added, but for one in each list.
Edits drop_added_rules(const CheckedScript& checked, std::span<const Side> sides);
/// Comments out dead text and impossible cells.
Edits clear_unused_text(const CheckedScript& checked);

}  // namespace tateti
