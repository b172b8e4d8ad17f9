// The page for `diff`.
#include <algorithm>

#include "report/formats/comparison.hpp"
#include "report/page/board_svg.hpp"
#include "report/page/html.hpp"
#include "report/page/page.hpp"
#include "report/words/catalogue/verdicts.hpp"

namespace tateti {
namespace {

Json choice_context(const Words& words, const Comparison& comparison, const Difference& difference,
                    bool old) {
  const Choice& choice = old ? difference.before : difference.after;
  const FileVerdict& file = old ? comparison.before : comparison.after;
  std::vector<Move> best;
  std::vector<Move> others;
  for (const auto& [move, value] : choice.moves) (value == difference.value ? best : others).push_back(move);
  const Names names = comparison.after.naming.names;
  return {{"title", capitalised(words(old ? msg::diff_old : msg::diff_new))},
          {"svg", board_svg(words, *file.rules, names, {difference.route, best, others})},
          {"sentences", prose_list(choice_sentences(words, names, choice))},
          {"excerpt", choice.span ? excerpt_context(excerpt_of(*file.source, *choice.span)) : Json(false)}};
}

Json error_contexts(const Words& words, FileVerdict file, const std::vector<Finding>& errors,
                    const std::string& id) {
  file.findings = errors;
  Json list = Json::array();
  for (const Finding* finding : shown_findings(file, most_shown_findings))
    list.push_back(finding_context(words, file, *finding, id, false));
  return list.empty() ? Json(false) : Json{{"findings", list}};
}

}  // namespace

std::string render_html(const Comparison& comparison, const ReportOptions& options) {
  const Words words(options.language);
  Json differences = Json::array();
  for (const Difference& difference : shown_differences(comparison))
    differences.push_back(
        {{"kind", difference.change == Change::worse    ? "error"
                  : difference.change == Change::better ? "good"
                                                        : "note"},
         {"word", change_word(words, difference.change)},
         {"headline", capitalised(difference_title(words, comparison, difference))},
         {"choices",
          {choice_context(words, comparison, difference, true),
           choice_context(words, comparison, difference, false)}},
         {"notes", prose_list(difference_notes(words, comparison.after.naming.names, difference))}});
  const std::size_t left_out = comparison.differences.size() - differences.size();
  Json context{
      {"heading", words(msg::diff_title)},
      {"files", prose_html(words(msg::diff_files, comparison.before.path, comparison.after.path,
                                 comparison.after.rules->name))},
      {"state", comparison.is_regression() ? "fail" : "pass"},
      {"verdict", comparison_verdict(words, comparison)},
      {"differences", std::move(differences)},
      {"left_out", left_out > 0 ? Json(prose_html(words(msg::diff_left_out, left_out))) : Json(false)},
      {"new_title", words(msg::diff_new_errors)},
      {"new_errors", error_contexts(words, comparison.after, comparison.new_errors, "new")},
      {"gone_title", words(msg::diff_gone_errors)},
      {"gone_errors", error_contexts(words, comparison.before, comparison.gone_errors, "old")}};
  return fill_page(words, "comparison.html", words(msg::diff_title), std::move(context),
                   Json::array({board_data(words, comparison.after)}));
}

}  // namespace tateti
