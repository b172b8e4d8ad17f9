// A renderer for each format but HTML, which is in page/. All take the same verdict.
#pragma once

#include "report/formats/drawing.hpp"

namespace tateti {

std::string render_text(const Verdict& verdict, const ReportOptions& options);
std::string render_json(const Verdict& verdict, const ReportOptions& options);
std::string render_markdown(const Verdict& verdict, const ReportOptions& options);
std::string render_sarif(const Verdict& verdict, const ReportOptions& options);
std::string render_junit(const Verdict& verdict, const ReportOptions& options);
std::string render_github(const Verdict& verdict, const ReportOptions& options);
std::string render_csv(const Verdict& verdict, const ReportOptions& options);

/// One finding as the text report shows it.
std::string finding_text(const Words& words, Paint paint, const FileVerdict& file, const Finding& finding);
/// The same without its headline and its place: the source lines, the board and the fix.
std::string finding_body(const Words& words, Paint paint, const FileVerdict& file, const Finding& finding);

/// How many lines of a file's reading text and Markdown show.
inline constexpr std::size_t most_listed_lines = 30;

/// Each line beside its number.
std::string listing_text(Paint paint, const Listing& listing);

}  // namespace tateti
