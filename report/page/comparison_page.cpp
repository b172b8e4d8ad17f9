// The page for `diff`.
#include <algorithm>

#include "report/formats/changes.hpp"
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

Json comparison_context(const Words& words, const Comparison& comparison, std::size_t number) {
  const std::string id = number == 0 ? "" : std::to_string(number);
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
  return {{"number", number},
          {"heading", words(msg::diff_title)},
          {"files", prose_html(files_sentence(words, comparison))},
          {"state", comparison.is_regression() ? "fail" : "pass"},
          {"verdict", comparison_verdict(words, comparison)},
          {"remarks", prose_list(comparison_remarks(words, comparison))},
          {"differences", std::move(differences)},
          {"left_out", left_out > 0 ? Json(prose_html(words(msg::diff_left_out, left_out))) : Json(false)},
          {"new_title", words(msg::diff_new_errors)},
          {"new_errors", error_contexts(words, comparison.after, comparison.new_errors, "new" + id)},
          {"gone_title", words(msg::diff_gone_errors)},
          {"gone_errors", error_contexts(words, comparison.before, comparison.gone_errors, "old" + id)}};
}

std::string comparisons_page(const Words& words, const std::vector<const Comparison*>& comparisons,
                             Json overall) {
  Json context{{"overall", std::move(overall)}, {"comparisons", Json::array()}};
  Json boards = Json::array();
  for (const Comparison* comparison : comparisons) {
    context["comparisons"].push_back(comparison_context(words, *comparison, boards.size()));
    boards.push_back(board_data(words, comparison->after));
  }
  return fill_page(words, "comparison.html", words(msg::diff_title), std::move(context), std::move(boards));
}

}  // namespace

std::string render_html(const Comparison& comparison, const ReportOptions& options) {
  return comparisons_page(Words(options.language), {&comparison}, false);
}

std::string render_html(std::span<const FileChange> changes, const ReportOptions& options) {
  const Words words(options.language);
  std::vector<const Comparison*> comparisons;
  for (const FileChange& change : changes)
    if (change.comparison) comparisons.push_back(&*change.comparison);
  const Lines closing = closing_sentences(words, changes);
  if (closing.empty()) return comparisons_page(words, comparisons, false);
  const char* state = std::ranges::any_of(changes, &FileChange::is_regression) ? "fail"
                      : std::ranges::count(changes, FileChange::Kind::failed, &FileChange::kind) > 0
                          ? "unchecked"
                          : "pass";
  return comparisons_page(words, comparisons,
                          {{"state", state},
                           {"verdict", closing.back()},
                           {"sentences", prose_list({closing.begin(), closing.end() - 1})}});
}

}  // namespace tateti
