// The HTML pages.
#pragma once

#include "scripted/jobs/changes.hpp"
#include "tateti/report.hpp"

namespace tateti {

std::string render_html(const Verdict& verdict, const ReportOptions& options);
std::string render_html(const Comparison& comparison, const ReportOptions& options);
std::string render_html(std::span<const FileChange> changes, const ReportOptions& options);

}  // namespace tateti
