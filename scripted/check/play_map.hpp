// The play graph and the use of each statement, as plain data for reports that let people explore them.
#pragma once

#include "scripted/check/analysis.hpp"

namespace tateti {

/// At most `most` points.
PlayMap map_play(const Source& source, const Outline& outline, const SideCheck& check, std::size_t most);
std::vector<StatementUse> statement_uses(const Source& source, const Subject& subject,
                                         const Analysis& analysis, std::size_t most);

}  // namespace tateti
