// The HTML pages.
#pragma once

#include "scripted/jobs/card.hpp"
#include "scripted/jobs/changes.hpp"
#include "tateti/report.hpp"

namespace tateti {

std::string render_html(const Verdict& verdict, const ReportOptions& options);
/// The summary of the files, each linked to its own report in the same folder.
std::string render_index(const Verdict& verdict, std::span<const std::string> report_names,
                         const ReportOptions& options);
std::string render_html(const Comparison& comparison, const ReportOptions& options);
std::string render_html(std::span<const FileChange> changes, const ReportOptions& options);
/// One page to print. `verdict` is that of the same strategy.
std::string render_card(const Card& card, const FileVerdict& verdict, Language language);

}  // namespace tateti
