#include "report/render.hpp"

#include "report/formats/changes.hpp"
#include "report/formats/comparison.hpp"
#include "report/formats/formats.hpp"
#include "report/formats/short_names.hpp"
#include "report/page/html.hpp"

namespace tateti {
namespace {

template <class Compared>
std::string render_diff(const Compared& compared, const ReportOptions& options) {
  switch (options.format) {
    case Format::json: return render_json(compared, options);
    case Format::html: return render_html(compared, options);
    case Format::markdown: return render_markdown(compared, options);
    default: return render_text(compared, options);
  }
}

}  // namespace

std::string render(const Verdict& verdict, const ReportOptions& options) {
  switch (options.format) {
    case Format::text: return render_text(verdict, options);
    case Format::json: return render_json(verdict, options);
    case Format::html: return render_html(verdict, options);
    case Format::markdown: return render_markdown(verdict, options);
    case Format::sarif: return render_sarif(verdict, options);
    case Format::junit: return render_junit(verdict, options);
    case Format::github: return render_github(verdict, options);
    case Format::csv: return render_csv(verdict, options);
  }
  return {};
}

std::string render(const Comparison& comparison, const ReportOptions& options) {
  return render_diff(comparison, options);
}

std::string render(std::span<const FileChange> changes, const ReportOptions& options) {
  return render_diff(changes, options);
}

std::string card_page(Verifier& verifier, const LoadedFile& file, Language language) {
  const Card card = card_of(file, language);
  Verdict verdict{file.solution.rules().name, {verifier.verify(*file.source)}};
  shorten_names(verdict);
  return render_card(card, verdict.files[0], language);
}

std::string_view version() { return TATETI_VERSION; }

}  // namespace tateti
