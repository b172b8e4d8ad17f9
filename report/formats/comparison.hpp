// `diff`, in each of its formats but HTML.
#pragma once

#include "report/formats/formats.hpp"
#include "report/formats/json.hpp"
#include "scripted/jobs/diff.hpp"

namespace tateti {

std::string render_text(const Comparison& comparison, const ReportOptions& options);
std::string render_json(const Comparison& comparison, const ReportOptions& options);
std::string render_markdown(const Comparison& comparison, const ReportOptions& options);

Json comparison_json(const Words& words, const Comparison& comparison);

// The sentences that they share with the page.
/// How tables were read.
Lines comparison_remarks(const Words& words, const Comparison& comparison);
std::string files_sentence(const Words& words, const Comparison& comparison);
std::string change_word(const Words& words, Change change);
std::string difference_title(const Words& words, const Comparison& comparison, const Difference& difference);
/// The moves with their values, and what follows from them.
Lines choice_sentences(const Words& words, Names names, const Difference& difference, const Choice& choice);
Lines difference_notes(const Words& words, const Comparison& comparison, const Difference& difference);
/// "going first, after E C: it played H, and now plays D".
std::string difference_line(const Words& words, const Comparison& comparison, const Difference& difference);
std::string gone_line(const Words& words, const Comparison& comparison, const Finding& finding);
/// "1 change for the worse and 2 new errors"; if nothing is worse, the other changes.
std::string comparison_counts(const Words& words, const Comparison& comparison);
std::string comparison_verdict(const Words& words, const Comparison& comparison);
std::span<const Difference> differences_of(const Comparison& comparison, Change change);

}  // namespace tateti
