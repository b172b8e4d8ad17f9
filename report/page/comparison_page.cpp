// The page for `diff`.
#include <algorithm>

#include "report/formats/changes.hpp"
#include "report/formats/comparison.hpp"
#include "report/page/board_svg.hpp"
#include "report/page/html.hpp"
#include "report/page/page.hpp"
#include "report/words/catalogue/page.hpp"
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
          {"sentences", prose_list(choice_sentences(words, names, difference, choice))},
          {"excerpt", choice.span ? excerpt_context(excerpt_of(*file.source, *choice.span)) : Json(false)}};
}

/// A title over the first of some things, and how many more there are. False if there are none.
template <class Item, class Context>
Json list_context(const Words& words, const std::string& title, std::span<const Item> items,
                  Context context_of) {
  if (items.empty()) return false;
  Json shown = Json::array();
  for (const Item& item : first_few(items)) shown.push_back(context_of(item));
  return {{"title", title},
          {"items", shown},
          {"left_out", left_out_html(words, msg::diff_left_out, items.size() - shown.size())}};
}

/// A link to the finding behind a change for the worse, if that is among the `errors` on the page.
Json cause_context(const Words& words, const Comparison& comparison, const Difference& difference,
                   const FileVerdict& errors, const std::string& id) {
  if (!difference.after.cause) return false;
  const Finding& cause = comparison.after.findings[*difference.after.cause];
  for (const Finding& error : first_few(std::span(errors.findings)))
    if (error.span == cause.span && error.occurrences == cause.occurrences)
      return {{"anchor", finding_anchor(id, errors, error)}, {"says", finding_label(words, errors, error)}};
  return false;
}

/// The game in which the weaker of the two goes wrong.
Json difference_game(const Words& words, const Comparison& comparison, const Difference& difference) {
  if (difference.change == Change::harmless || difference.witness.empty()) return false;
  Scene scene;
  scene.witness = difference.witness;
  scene.moment = difference.route.size();
  return game_context(words, comparison.after, scene);
}

std::string comparisons_page(const Words& words, const std::vector<const Comparison*>& comparisons,
                             Json overall) {
  Json context{{"overall", std::move(overall)}, {"comparisons", Json::array()}, {"footer", false}};
  Json boards = Json::array();
  for (const Comparison* comparison : comparisons) {
    context["comparisons"].push_back(
        comparison_context(words, *comparison, "new" + std::to_string(boards.size())));
    context["comparisons"].back()["number"] = boards.size();
    boards.push_back(board_data(words, comparison->after, ""));
  }
  return fill_page(words, "comparison.html", words(msg::diff_title), std::move(context), std::move(boards));
}

}  // namespace

Json comparison_context(const Words& words, const Comparison& comparison, const std::string& id) {
  FileVerdict errors = comparison.after;
  errors.findings = comparison.new_errors;
  const auto changes = [&](Change change, const char* look, const std::string& title) {
    return list_context(words, title, differences_of(comparison, change), [&](const Difference& difference) {
      return Json{
          {"kind", look},
          {"word", change_word(words, change)},
          {"cause", cause_context(words, comparison, difference, errors, id)},
          {"headline", capitalised(difference_title(words, comparison, difference))},
          {"choices",
           {choice_context(words, comparison, difference, true),
            choice_context(words, comparison, difference, false)}},
          {"game", difference_game(words, comparison, difference)},
          {"game_title", words(difference.change == Change::worse ? msg::page_new_game : msg::page_old_game)},
          {"notes", prose_list(difference_notes(words, comparison, difference))}};
    });
  };
  const auto new_error = [&](const Finding& finding) {
    return finding_context(words, errors, finding, id, false);
  };
  const auto gone_error = [&](const Finding& finding) {
    return Json{{"word", words(msg::diff_gone)}, {"html", prose_html(gone_line(words, comparison, finding))}};
  };
  Json the_rest = Json::array();
  if (const std::size_t count = comparison.count(Change::better); count > 0)
    the_rest.push_back(changes(Change::better, "good", words(msg::diff_better_heading, count)));
  if (const std::size_t count = comparison.count(Change::harmless); count > 0)
    the_rest.push_back(changes(Change::harmless, "note", words(msg::diff_harmless_heading, count)));
  return {
      {"heading", words(msg::diff_title)},
      {"files", prose_html(files_sentence(words, comparison))},
      {"state", comparison.is_regression() ? "fail" : "pass"},
      {"verdict", comparison_verdict(words, comparison)},
      {"remarks", prose_list(comparison_remarks(words, comparison))},
      {"broke", changes(Change::worse, "error", "")},
      {"new_errors", list_context<Finding>(words, words(msg::diff_new_errors), errors.findings, new_error)},
      {"gone_errors",
       list_context<Finding>(words, words(msg::diff_gone_errors, comparison.mended_errors.size()),
                             comparison.mended_errors, gone_error)},
      {"the_rest", std::move(the_rest)}};
}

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
