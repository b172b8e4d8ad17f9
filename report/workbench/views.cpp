// What the workbench shows of the text in its editor.
#include "report/formats/comparison.hpp"
#include "report/page/page.hpp"
#include "report/words/catalogue/workbench.hpp"
#include "report/words/printable.hpp"
#include "report/words/roster.hpp"
#include "report/workbench/draft.hpp"
#include "report/workbench/jobs.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti::workbench {
namespace {

/// The prefix of anchors, which browser/panes.js follows.
constexpr const char* anchor_prefix = "draft";
constexpr std::size_t most_underlined = 500;
constexpr int most_followed_lines = 8000;

Json range_json(const EditorOffsets& offset, Span span) {
  return {{"from", offset(span.begin)}, {"to", offset(span.end)}};
}

Json sides_json(const Words& words, const FileVerdict& file) {
  const RosterRow row = roster_row(words, file, false);
  Json sides = Json::array();
  for (const Side side : both_sides) {
    const auto part = std::ranges::find(file.parts, side, &PartVerdict::side);
    const std::string& outcome = row.sides[index(side)];
    if (part == file.parts.end()) {
      sides.push_back({{"state", "absent"}, {"says", capitalised(outcome)}, {"games", ""}});
      continue;
    }
    const CheckResult result = result_of(file, side);
    sides.push_back({{"state", look_of(result)},
                     {"says", capitalised(result_word(words, file, result)) + ": " + outcome},
                     {"games", capitalised(games_phrase(words, *part))}});
  }
  return sides;
}

/// A script can name its game, and then it is checked alike wherever it is handed in.
Json hint_json(const Words& words, const FileVerdict& file) {
  if (!file.as_tic_tac_toe) return nullptr;
  const std::string& game = file.as_tic_tac_toe->rules->name;
  return {{"says", capitalised(opening_hint(words, file))},
          {"game", game},
          {"heading", file.form == Form::script ? words(msg::bench_rules_heading, game) : ""}};
}

/// A fix that was proved together with others has no edits, and is left to `fix_job`.
Json fix_json(const Words& words, const FileVerdict& file, const Finding& finding,
              const EditorOffsets& offset) {
  // A fix that is proved under the wrong rules could ruin a sound strategy.
  if (!finding.fix || file.as_tic_tac_toe) return nullptr;
  Json edits = Json::array();
  for (const TextEdit& edit : finding.fix->edits) {
    edits.push_back(range_json(offset, edit.span));
    edits.back()["insert"] = edit.text;
  }
  return {{"says", capitalised(fix_sentence(words, *file.source, finding))},
          {"isSafe", finding.fix->safe},
          {"edits", finding.fix->builds_on_others ? Json() : edits}};
}

Json marks_json(const Words& words, const FileVerdict& file, const EditorOffsets& offset) {
  Json marks = Json::array();
  for (const Finding* finding : shown_findings(file, most_underlined)) {
    marks.push_back(range_json(offset, finding->span));
    marks.back().update({{"severity", name(finding->severity)},
                         {"anchor", finding_anchor(anchor_prefix, file, *finding)},
                         {"title", finding_title(words, file, *finding)},
                         {"says", capitalised(words.of(finding->reason))},
                         {"fix", fix_json(words, file, *finding, offset)}});
  }
  return marks;
}

/// A line that is in the plain form already is not said again.
Json readings_json(const FileVerdict& file) {
  std::map<int, Lines> by_line;
  for (const LineText& one : file.reading)
    if (one.line > 0) by_line[one.line].emplace_back(trim(one.text));
  Json readings = Json::array();
  for (const auto& [line, parts] : by_line)
    if (const std::string text = join(parts, " ");
        split(fold(text)) != split(fold(file.source->text(file.source->line(line)))))
      readings.push_back({{"line", line}, {"text", printable(shortened(text, 200))}});
  return readings;
}

/// The worst one, in a line; "" if there is none.
std::string first_change(const Words& words, const Comparison& comparison) {
  if (comparison.count(Change::worse) == 0 && !comparison.new_errors.empty())
    return finding_label(words, comparison.after, comparison.new_errors.front());
  return comparison.differences.empty() ? ""
                                        : difference_line(words, comparison, comparison.differences.front());
}

}  // namespace

Json check_job(const Request& request) {
  const Words& words = request.words;
  const FileVerdict file = request.verifier().verify(request.strategy());
  const EditorOffsets offset(*file.source);
  Json asides = Json::array();
  for (const Span span : file.skipped) asides.push_back(range_json(offset, span));
  Lines remarks = remark_sentences(words, file);
  for (std::string& remark : remarks) remark = capitalised(remark);
  return {{"state", look_of(result_of(file))},
          {"verdict", verdict_sentence(words, file, false)},
          {"sides", sides_json(words, file)},
          {"hint", hint_json(words, file)},
          {"remarks", remarks},
          {"marks", marks_json(words, file, offset)},
          {"readings", readings_json(file)},
          {"asides", std::move(asides)}};
}

Json explore_job(const Request& request) {
  const Words& words = request.words;
  const FileVerdict file = request.verifier(Detail::play).verify(request.strategy());
  Json context = checked_context(words, file, anchor_prefix, false);
  context["t"] = labels_context(words);
  return {{"findings", fill_template("findings.html", context)},
          {"branches", fill_template("branches.html", context)},
          {"play", fill_template("play.html", context)},
          {"game", context["rules_name"]},
          {"rules", context["rules"]},
          {"svg", context["board"]},
          {"board", board_data(words, file, anchor_prefix)},
          {"lines", source_context(words, file, anchor_prefix, most_followed_lines)["lines"]}};
}

Json compare_job(const Request& request) {
  const Words& words = request.words;
  const Comparison comparison =
      compare(request.verifier(), strategy_in(request.json.at("pinned")), request.strategy());
  Json context = comparison_context(words, comparison, "new");
  context["t"] = labels_context(words);
  return {{"state", context["state"]},
          {"summary",
           comparison.plays_the_same() ? words(msg::bench_same_play) : comparison_counts(words, comparison)},
          {"example", capitalised(first_change(words, comparison))},
          {"html", fill_template("differences.html", context)},
          {"board", board_data(words, comparison.after, "")}};
}

}  // namespace tateti::workbench
