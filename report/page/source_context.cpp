// The strategy's own text, with what the games make of each line.
#include <map>
#include <set>

#include "report/page/page.hpp"
#include "report/words/catalogue/page.hpp"
#include "report/words/printable.hpp"
#include "scripted/jobs/result.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

constexpr std::size_t longest_source_line = 400;

std::string unused_phrase(const Words& words, const FileVerdict& file, bool is_whole) {
  if (!is_whole) return words(msg::page_not_yet_reached);
  const std::optional<Side> only = chosen_side(file);
  return only ? words(msg::page_not_reached_on, side_phrase(words, *only)) : words(msg::page_not_reached);
}

/// A check that stopped early, or at text that it could not read, knows of the games that it saw, and nothing
/// of the others.
void add_use(const Words& words, const FileVerdict& file, const StatementUse& use, bool is_whole, Json& row) {
  row["dead"] = is_whole && !use.reached;
  row["use"] = !use.reached            ? unused_phrase(words, file, is_whole)
               : is_whole && use.games ? words(msg::page_in_games, *use.games)
                                       : words(msg::page_reached);
  if (use.reached) row["route"] = moves_data(use.route).dump();
  if (use.best && (is_whole || !*use.best))
    row["quality"] = {{"kind", *use.best ? "win" : "loss"},
                      {"says", words(*use.best ? msg::page_is_best : msg::page_not_best)}};
}

void add_flag(const Words& words, const FileVerdict& file, const Finding& finding, const std::string& id,
              Json& row) {
  row["flag"] = {{"severity", name(finding.severity)},
                 {"title", finding_title(words, file, finding)},
                 {"anchor", finding_anchor(id, file, finding)}};
  if (!finding.scene) return;
  row["route"] = moves_data(std::span(finding.scene->witness).first(finding.scene->moment)).dump();
  row["shows_finding"] = true;
}

}  // namespace

Json source_context(const Words& words, const FileVerdict& file, const std::string& id, int most_lines) {
  const Source& source = *file.source;
  std::map<int, const StatementUse*> uses;
  for (const StatementUse& use : file.statements) uses[use.line] = &use;
  std::map<int, const Finding*> gravest;
  std::set<int> numbers;
  for (const Finding* finding : shown_findings(file, most_shown_findings))
    if (has_place(file, *finding))
      gravest.emplace(*numbers.insert(source.locate(finding->span.begin).line).first, finding);
  const int whole = source.lines() <= most_lines ? source.lines() : most_lines / 4;
  for (int line = 1; line <= whole; ++line) numbers.insert(line);

  const bool is_whole = is_exhaustive(file);
  Json lines = Json::array();
  for (const int line : numbers) {
    const std::string text = printable(shortened(source.text(source.line(line)), longest_source_line));
    Json row{{"line", line},
             {"text", text},
             {"blank", trim(text).empty()},
             {"shown", location_of(source, source.line(line)).line}};
    for (const char* key : {"route", "shows_finding", "use", "quality", "flag", "dead"}) row[key] = false;
    if (uses.contains(line)) add_use(words, file, *uses[line], is_whole, row);
    if (gravest.contains(line)) add_flag(words, file, *gravest[line], id, row);
    lines.push_back(std::move(row));
  }
  return {{"lines", std::move(lines)},
          {"left_out", left_out_html(words, msg::page_lines_left_out,
                                     static_cast<std::size_t>(source.lines()) - numbers.size())}};
}

}  // namespace tateti
