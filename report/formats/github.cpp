// GitHub Actions annotations. Only ten of a level show, so the ordinary report follows them.
#include "report/formats/escape.hpp"
#include "report/formats/formats.hpp"
#include "report/formats/repository_path.hpp"
#include "report/words/printable.hpp"

namespace tateti {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char c : printable(text))
    safe += special.find(c) == std::string_view::npos ? std::string(1, c) : percent_encoded({&c, 1});
  return safe;
}

std::string annotation(Severity severity, std::string_view title, const FileVerdict& file, Location at,
                       std::string_view text) {
  constexpr std::string_view in_property = "%:,";
  std::string line = "::" + std::string(severity == Severity::note ? "notice" : name(severity)) +
                     " title=" + escaped(title, in_property);
  if (file.has_text()) line += ",file=" + escaped(repository_path(file.path), in_property);
  if (file.has_text() && at.line > 0 && !(file.source && file.source->is_workbook()))
    line += ",line=" + std::to_string(at.line) + ",col=" + std::to_string(at.column);
  return line + "::" + escaped(text, "%") + "\n";
}

/// The runner obeys a line of the log that starts with `::`, or holds `##[`,
/// and file names and source lines could.
std::string defused(const std::string& report) {
  std::string safe;
  for (std::size_t i = 0; i < report.size(); ++i) {
    const std::string_view rest = std::string_view(report).substr(i);
    safe += report[i];
    if (rest.starts_with("::") || rest.starts_with("#[")) safe += "\u200B";
  }
  return safe;
}

}  // namespace

std::string render_github(const Verdict& verdict, const ReportOptions& options) {
  const Words words(options.language);
  std::string text;
  for (const FileVerdict& file : verdict.files) {
    for (const Finding& finding : file.findings)
      text += annotation(finding.severity, name(finding.code), file, location_of(*file.source, finding.span),
                         placed_message(words, file, finding));
    text += annotation(passes(file, options.strict) ? Severity::note : Severity::error, name(result_of(file)),
                       file, file.failure ? file.failure->location : Location{},
                       verdict_sentence(words, file, options.strict));
  }
  return text + defused(render_text(verdict, options));
}

}  // namespace tateti
