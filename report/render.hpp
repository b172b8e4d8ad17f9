// Picks the renderer for a comparison, as <tateti/report.hpp> does for a verdict.
#pragma once

#include "scripted/jobs/changes.hpp"
#include "scripted/jobs/inputs.hpp"
#include "tateti/report.hpp"

namespace tateti {

std::string render(const Comparison& comparison, const ReportOptions& options);
std::string render(std::span<const FileChange> changes, const ReportOptions& options);

/// Checks the strategy, and writes its card.
std::string card_page(Verifier& verifier, const LoadedFile& file, Language language);

}  // namespace tateti
