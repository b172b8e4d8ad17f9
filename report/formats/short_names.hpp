// Takes the folders of this machine out of a report that will be handed on.
#pragma once

#include "scripted/jobs/changes.hpp"

namespace tateti {

/// Files keep only the folders that say whose they are, so `ana/bot.py` and `leo/bot.py` stay apart.
void shorten_names(Verdict& verdict);
void shorten_names(Comparison& comparison);
void shorten_names(std::span<FileChange> changes);

}  // namespace tateti
