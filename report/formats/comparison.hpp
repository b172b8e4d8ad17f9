// `diff`, in each of its formats.
#pragma once

#include "report/formats/formats.hpp"
#include "scripted/jobs/diff.hpp"

namespace tateti {

std::string render(const Comparison& comparison, const ReportOptions& options);
std::string render_html(const Comparison& comparison, const ReportOptions& options);

// The sentences that those formats share.
std::string change_word(const Words& words, Change change);
std::string difference_title(const Words& words, const Comparison& comparison, const Difference& difference);
/// The moves with their values, and what follows from them.
Lines choice_sentences(const Words& words, Names names, const Choice& choice);
Lines difference_notes(const Words& words, Names names, const Difference& difference);
std::string comparison_verdict(const Words& words, const Comparison& comparison);
std::span<const Difference> shown_differences(const Comparison& comparison);

}  // namespace tateti
