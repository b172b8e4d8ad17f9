// The page for `verify`.
#include <algorithm>
#include <map>
#include <set>

#include "report/formats/formats.hpp"
#include "report/page/board_svg.hpp"
#include "report/page/html.hpp"
#include "report/page/page.hpp"
#include "report/words/catalogue/page.hpp"
#include "report/words/catalogue/verdicts.hpp"
#include "report/words/printable.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

// What keeps a page small enough to mail.
constexpr std::size_t most_files = 40;
constexpr int most_source_lines = 1200;
constexpr std::size_t longest_source_line = 400;
constexpr std::size_t most_reading_lines = 200;
constexpr std::size_t most_changes = 5;

using Findings = std::vector<const Finding*>;

/// A class of style.css.
const char* look_of(CheckResult result, bool passing) {
  return result == CheckResult::not_checked ? "unchecked" : passing ? "pass" : "fail";
}

Json games_bar(const PartVerdict& part) {
  Json bar = Json::array();
  const Games games = part.score.games.value_or(Games{});
  for (const auto& [count, kind] :
       {std::pair{games.won, "win"}, {games.drawn, "draw"}, {games.lost, "loss"}, {games.unfinished, "open"}})
    if (count > 0)
      bar.push_back({{"kind", kind}, {"share", std::max<std::uint64_t>(2, 100 * count / games.total())}});
  return bar;
}

std::string change_phrase(const Words& words, const FileVerdict& file, const Finding& finding) {
  if (finding.fix && finding.code == Code::typo) return edit_phrase(words, *file.source, *finding.fix);
  const auto& scene = finding.scene;
  if (!scene || scene->replies.empty() || finding.code == Code::cut_off) return words.of(finding.reason);
  std::vector<std::string> replies;
  for (const ValuedMove& reply : scene->replies) replies.push_back(move_text(file.naming.names, reply.move));
  return words(msg::page_add_reply,
               route_phrase(words, file.naming.names, std::span(scene->witness).first(scene->moment - 1)),
               words.list(replies, msg::word_and));
}

Json side_card(const Words& words, const FileVerdict& file, const PartVerdict& part, const Findings& shown,
               const std::string& id) {
  Json changes = Json::array();
  std::size_t errors = 0;
  for (const Finding& finding : file.findings) {
    if (finding.severity != Severity::error || finding.side == other(part.side)) continue;
    if (++errors > most_changes || std::ranges::count(shown, &finding) == 0) continue;
    const std::string line = line_phrase(words, *file.source, finding.span);
    changes.push_back(
        {{"anchor", id + "-finding-" + std::to_string(&finding - file.findings.data())},
         {"place", capitalised(!has_place(file, finding) ? std::string(name(finding.code)) : line)},
         {"html", prose_html(change_phrase(words, file, finding))}});
  }
  const CheckResult result = result_of(file, part.side);
  return {{"title", side_title(words, part.side)},
          {"state", look_of(result, result == CheckResult::sound)},
          {"allows", capitalised(value_noun(words, part.game_value))},
          {"guarantee", capitalised(guarantee_sentence(words, file, part))},
          {"games", capitalised(games_phrase(words, part.score))},
          {"bar", games_bar(part)},
          {"changes", changes},
          {"nothing", errors == 0 && (result == CheckResult::sound || !part.complete)},
          {"more", errors > changes.size() ? Json(words(msg::page_more_errors, errors - changes.size()))
                                           : Json(false)}};
}

Json source_line(const Words& words, const FileVerdict& file, int line, const StatementUse* use,
                 const Finding* finding, const std::string& id) {
  const std::string text =
      printable(shortened(file.source->text(file.source->line(line)), longest_source_line));
  Json row{
      {"line", line},   {"text", text},  {"blank", trim(text).empty()},
      {"route", false}, {"use", false},  {"quality", false},
      {"flag", false},  {"dead", false}, {"shown", location_of(*file.source, file.source->line(line)).line}};
  if (finding != nullptr)
    row["flag"] = {{"severity", name(finding->severity)},
                   {"code", name(finding->code)},
                   {"anchor", id + "-finding-" + std::to_string(finding - file.findings.data())}};
  if (use == nullptr) return row;
  row["dead"] = !use->reached;
  row["use"] = !use->reached ? words(msg::page_not_reached)
               : use->games  ? words(msg::page_in_games, *use->games)
                             : words(msg::page_reached);
  if (use->reached) row["route"] = moves_data(use->route).dump();
  if (use->best)
    row["quality"] = {{"kind", *use->best ? "win" : "loss"},
                      {"says", words(*use->best ? msg::page_is_best : msg::page_not_best)}};
  return row;
}

Json source_context(const Words& words, const FileVerdict& file, const Findings& shown,
                    const std::string& id) {
  std::map<int, const StatementUse*> uses;
  for (const StatementUse& use : file.statements) uses[use.line] = &use;
  std::map<int, const Finding*> flagged;
  std::set<int> numbers;
  for (const Finding* finding : shown) {
    const int line = *numbers.insert(file.source->locate(finding->span.begin).line).first;
    if (!flagged.contains(line) || flagged[line]->severity < finding->severity) flagged[line] = finding;
  }
  const int whole = file.source->lines() <= most_source_lines ? file.source->lines() : most_source_lines / 4;
  for (int line = 1; line <= whole; ++line) numbers.insert(line);
  Json lines = Json::array();
  for (const int line : numbers)
    lines.push_back(source_line(words, file, line, uses[line], flagged[line], id));
  const auto left_out = static_cast<std::size_t>(file.source->lines()) - numbers.size();
  return {{"lines", std::move(lines)},
          {"left_out", left_out > 0 ? Json(words(msg::page_lines_left_out, left_out)) : Json(false)}};
}

Json listings_context(const Words& words, const FileVerdict& file) {
  Json listings = Json::array();
  for (const Listing& listing : reading_listings(words, file, most_reading_lines)) {
    Json lines = Json::array();
    for (const LineText& one : listing.lines)
      lines.push_back({{"number", one.line == 0 ? "" : std::to_string(one.line)}, {"text", one.text}});
    listings.push_back(
        {{"title", listing.title},
         {"lines", std::move(lines)},
         {"left_out", listing.left_out.empty() ? Json(false) : Json(prose_html(listing.left_out))}});
  }
  return listings;
}

Json file_context(const Words& words, const FileVerdict& file, std::size_t number, bool strict) {
  const std::string id = "file" + std::to_string(number);
  Json context{
      {"id", id},
      {"path", printable(file.path)},
      {"state", look_of(result_of(file), result_of(file) == CheckResult::sound && passes(file, strict))},
      {"verdict", prose_html(verdict_sentence(words, file, strict))},
      {"checked", false}};
  const std::string hint = opening_hint(words, file);
  context["hint"] = hint.empty() ? Json(false) : Json(prose_html(capitalised(hint)));
  if (file.failure) return context;
  const Rules& rules = *file.rules;
  Findings shown = shown_findings(file, most_shown_findings);
  std::ranges::stable_sort(shown, std::greater{}, &Finding::severity);
  const bool explorable = !file.parts[0].map.points.empty();
  const bool has_source = explorable && file.has_text();
  Json checked{{"number", number},
               {"advice", prose_html(advice_sentence(words, file))},
               {"rules_name", printable(rules.name)},
               {"rules", prose_list({rules_sentence(words, rules, file.naming.names) + ".",
                                     naming_sentence(words, file.naming) + "."})},
               {"board", board_svg(words, rules, file.naming.names, {})},
               {"openings", board_svg(words, rules, file.naming.names, {.values = file.openings})},
               {"remarks", prose_list(remark_sentences(words, file))},
               {"explorable", explorable},
               {"source", has_source ? source_context(words, file, shown, id) : Json(false)},
               {"variants", file.variants.empty() ? Json(false) : table_context(variants_table(words, file))},
               {"findings_left_out",
                shown.size() < file.findings.size()
                    ? Json(prose_html(words(msg::summary_left_out, file.findings.size() - shown.size())))
                    : Json(false)}};
  checked["listings"] = listings_context(words, file);
  checked["has_listings"] = !checked["listings"].empty();
  for (const char* list : {"sides", "uncovered", "findings", "map_left_out"}) checked[list] = Json::array();
  for (const PartVerdict& part : file.parts) {
    checked["sides"].push_back(side_card(words, file, part, shown, id));
    if (part.map.left_out > 0)
      checked["map_left_out"].push_back(
          words(msg::page_map_left_out, side_title(words, part.side), part.map.left_out));
  }
  for (const Side side : file.not_covered)
    checked["uncovered"].push_back(
        {{"title", side_title(words, side)}, {"says", capitalised(words(msg::part_not_covered))}});
  for (const Finding* finding : shown)
    checked["findings"].push_back(finding_context(words, file, *finding, id, has_source));
  context["checked"] = std::move(checked);
  return context;
}

}  // namespace

std::string render_html(const Verdict& verdict, const ReportOptions& options) {
  const Words words(options.language);
  const std::size_t count = verdict.files.size();
  Json context{
      {"files", Json::array()},
      {"summary", count > 1 ? table_context(files_table(words, verdict, options.strict)) : Json(false)},
      {"files_left_out",
       count > most_files ? Json(words(msg::page_files_left_out, count - most_files)) : Json(false)}};
  Json boards = Json::array();
  for (std::size_t number = 0; number < std::min(count, most_files); ++number) {
    const FileVerdict& file = verdict.files[number];
    context["files"].push_back(file_context(words, file, number, options.strict));
    boards.push_back(file.failure ? Json() : board_data(words, file));
    if (count > 1) context["summary"]["rows"][number]["link"] = "file" + std::to_string(number);
  }
  const std::string title =
      words(msg::page_title) + (count == 1 ? ": " + printable(verdict.files[0].path) : "");
  return fill_page(words, "verdict.html", title, std::move(context), std::move(boards));
}

}  // namespace tateti
