// Picks the renderer for a comparison, as <tateti/report.hpp> does for a verdict.
#pragma once

#include "scripted/jobs/changes.hpp"
#include "tateti/report.hpp"

namespace tateti {

std::string render(const Comparison& comparison, const ReportOptions& options);
std::string render(std::span<const FileChange> changes, const ReportOptions& options);

}  // namespace tateti
