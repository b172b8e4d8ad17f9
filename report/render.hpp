// Picks the renderer for a comparison, as <tateti/report.hpp> does for a verdict.
#pragma once

#include "scripted/jobs/diff.hpp"
#include "tateti/report.hpp"

namespace tateti {

std::string render(const Comparison& comparison, const ReportOptions& options);

}  // namespace tateti
