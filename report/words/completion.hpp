// What `complete` says of its work.
#pragma once

#include "report/words/narration.hpp"
#include "scripted/jobs/complete.hpp"

namespace tateti {

/// How far a search of that many `rounds` has come.
std::string progress_sentence(const Words& words, const ShortProgress& progress, std::size_t rounds);
/// `side` is the one that was asked for, and `rounds` the budget of the search for short lists.
std::vector<std::string> completion_sentences(const Words& words, const Completed& completed,
                                              std::optional<Side> side, std::size_t rounds);

}  // namespace tateti
