// The summary of several files, at the top of their page or as the index of their folder.
#include "report/formats/escape.hpp"
#include "report/page/html.hpp"
#include "report/page/page.hpp"
#include "report/words/catalogue/page.hpp"
#include "report/words/catalogue/verdicts.hpp"
#include "report/words/roster.hpp"

namespace tateti {

Json roster_context(const Words& words, const Verdict& verdict, std::span<const std::string> links,
                    bool strict) {
  const Lines headings = roster_headings(words);
  Json rows = Json::array();
  for (const FileVerdict& file : verdict.files) {
    const RosterRow row = roster_row(words, file, strict);
    // The template sets the name and the result before these, and what to change after them.
    const Lines cells = row.cells();
    Json facts = Json::array();
    for (std::size_t column = 2; column + 1 < cells.size(); ++column)
      facts.push_back({{"heading", headings[column]}, {"text", cells[column]}});
    Json link = rows.size() < links.size() ? Json(links[rows.size()]) : Json(false);
    rows.push_back({{"file", row.file},
                    {"link", std::move(link)},
                    {"state", look_of(row.result)},
                    {"sign", result_sign(row.result)},
                    {"result", row.result_word},
                    {"facts", std::move(facts)},
                    {"change", prose_html(capitalised(row.first_change))}});
  }
  Json totals = Json::array();
  for (const auto& [result, says] : roster_totals(words, verdict))
    totals.push_back({{"state", look_of(result)}, {"sign", result_sign(result)}, {"says", says}});
  return {{"count", words(msg::total_files, verdict.files.size())},
          {"totals", std::move(totals)},
          {"head", headings},
          {"change_heading", headings.back()},
          {"rows", std::move(rows)},
          {"left_out", left_out_html(words, msg::page_files_left_out, verdict.files.size() - links.size())}};
}

std::string render_index(const Verdict& verdict, std::span<const std::string> report_names,
                         const ReportOptions& options) {
  const Words words(options.language);
  Lines links;
  for (const std::string& report : report_names) links.push_back(percent_encoded(report));
  Json context = roster_context(words, verdict, links, options.strict);
  context["footer"] = footer_of(words, verdict);
  return fill_page(words, "roster.html", words(msg::page_title), std::move(context), Json::array());
}

}  // namespace tateti
