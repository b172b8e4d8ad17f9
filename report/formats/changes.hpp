// `diff` on any number of files from git, in each of its formats but HTML.
#pragma once

#include "report/formats/formats.hpp"
#include "scripted/jobs/changes.hpp"

namespace tateti {

std::string render_text(std::span<const FileChange> changes, const ReportOptions& options);
std::string render_json(std::span<const FileChange> changes, const ReportOptions& options);
std::string render_markdown(std::span<const FileChange> changes, const ReportOptions& options);

/// A sentence for each file that was deleted, could not be checked or got worse, and last one for them all.
/// None where a single comparison says everything.
Lines closing_sentences(const Words& words, std::span<const FileChange> changes);

}  // namespace tateti
