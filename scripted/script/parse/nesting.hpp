// Builds a script's tree from its flat run of clauses.
#pragma once

#include "scripted/script/parse/tree_builder.hpp"

namespace tateti {

Script build_script(const Source& source, std::vector<Clause> clauses);

/// `ends_file` is whether the file stops where this part does.
void nest_part(TreeBuilder& tree, StatementId part, std::span<Clause> clauses, bool ends_file);

}  // namespace tateti
