#include "report/formats/comparison.hpp"

#include <algorithm>

#include "report/formats/escape.hpp"
#include "report/formats/markdown.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/catalogue/verdicts.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

Lines choice_lines(const Words& words, const Message<>& which, const FileVerdict& file, Names names,
                   const Choice& choice) {
  Lines lines{words(which) + ": " + join(choice_sentences(words, names, choice), "; ")};
  if (!choice.span) return lines;
  const Excerpt excerpt = excerpt_of(*file.source, *choice.span);
  lines.push_back("  " + line_phrase(words, *file.source, *choice.span) + " | " +
                  std::string(trim(excerpt.before + excerpt.marked + excerpt.after)));
  return lines;
}

std::string difference_body(const Words& words, const Comparison& comparison, const Difference& difference) {
  const Names names = comparison.after.naming.names;
  Lines lines = choice_lines(words, msg::diff_old, comparison.before, names, difference.before);
  for (const Lines& more : {choice_lines(words, msg::diff_new, comparison.after, names, difference.after),
                            difference_notes(words, names, difference)})
    lines.insert(lines.end(), more.begin(), more.end());
  return indented(beside(draw_marks(*comparison.after.rules, difference.position), lines), 2);
}

Lines gone_lines(const Words& words, const Comparison& comparison) {
  Lines lines;
  for (const Finding& finding :
       std::span(comparison.gone_errors).first(std::min(most_shown_findings, comparison.gone_errors.size())))
    lines.push_back("`" + std::string(name(finding.code)) + "`, " +
                    line_phrase(words, *comparison.before.source, finding.span) + ": " +
                    words.of(finding.reason));
  return lines;
}

std::span<const Finding> shown_errors(const Comparison& comparison) {
  return std::span(comparison.new_errors).first(std::min(most_shown_findings, comparison.new_errors.size()));
}

std::string left_out(const Words& words, const Comparison& comparison) {
  const std::size_t count = comparison.differences.size() - shown_differences(comparison).size() +
                            comparison.new_errors.size() - shown_errors(comparison).size();
  return count == 0 ? "" : words(msg::diff_left_out, count) + "\n\n";
}

Json choice_json(const FileVerdict& file, Names names, const Choice& choice) {
  Json moves = Json::array();
  for (const auto& [move, value] : choice.moves)
    moves.push_back({{"move", move_text(names, move)}, {"value", value_json(value)}});
  Json json{{"line", choice.span ? Json(location_of(*file.source, *choice.span).line) : Json()},
            {"moves", moves},
            {"guaranteed", value_json(choice.score.guaranteed)}};
  if (choice.span) add_cell(*file.source, *choice.span, json);
  return json;
}

}  // namespace

Lines comparison_remarks(const Words& words, const Comparison& comparison) {
  Lines remarks;
  for (const FileVerdict* file : {&comparison.after, &comparison.before})
    for (const Problem& remark : file->remarks)
      if (std::string sentence = words.of(remark);
          file->form == Form::table && std::ranges::count(remarks, sentence) == 0)
        remarks.push_back(std::move(sentence));
  return remarks;
}

std::string files_sentence(const Words& words, const Comparison& comparison) {
  const FileVerdict& after = comparison.after;
  return comparison.is_new ? words(msg::changes_new, after.path, after.rules->name)
                           : words(msg::diff_files, comparison.before.path, after.path, after.rules->name);
}

std::string change_word(const Words& words, Change change) {
  return words(change == Change::worse    ? msg::diff_broke
               : change == Change::better ? msg::diff_fixed
                                          : msg::diff_harmless);
}

std::string difference_title(const Words& words, const Comparison& comparison, const Difference& difference) {
  return words(msg::diff_parts,
               words(difference.side == Side::first ? msg::side_first_inline : msg::side_second_inline),
               route_phrase(words, comparison.after.naming.names, difference.route));
}

Lines choice_sentences(const Words& words, Names names, const Choice& choice) {
  if (choice.moves.empty()) return {words(msg::diff_no_move, words.of(choice.why_no_move))};
  std::vector<std::string> moves;
  moves.reserve(choice.moves.size());
  for (const auto& [move, value] : choice.moves)
    moves.push_back(words(msg::diff_plays, move_text(names, move), value_verb(words, value)));
  const std::optional<Value>& sure = choice.score.guaranteed;
  return {words.list(moves, msg::word_or, 4), !sure ? words(msg::diff_then_stops)
                                              : sure->result == Result::loss
                                                  ? words(msg::diff_then_loses)
                                                  : words(msg::diff_then_sure, value_noun(words, *sure))};
}

Lines difference_notes(const Words& words, Names names, const Difference& difference) {
  Lines notes;
  if (!difference.witness.empty())
    notes.push_back(words(msg::diff_witness, join(move_texts(names, difference.witness), " ")));
  if (difference.slower && difference.change == Change::harmless) notes.push_back(words(msg::diff_slower));
  const auto worst = [](const Choice& choice) {
    return std::ranges::max(choice.moves, is_better, &ValuedMove::value).value;
  };
  if (difference.change == Change::harmless && difference.value.result == Result::loss &&
      is_better(worst(difference.before), worst(difference.after)))
    notes.push_back(words(msg::diff_sooner));
  if (difference.positions > 1) notes.push_back(words(msg::diff_positions, difference.positions));
  return notes;
}

std::string comparison_verdict(const Words& words, const Comparison& comparison) {
  if (comparison.is_new)
    return comparison.is_regression() ? words(msg::changes_new_errors, comparison.new_errors.size())
                                      : words(msg::changes_new_sound);
  if (comparison.plays_the_same()) return words(msg::diff_same);
  const std::size_t fixed = comparison.count(Change::better);
  const std::size_t harmless = comparison.count(Change::harmless);
  return comparison.is_regression() ? words(msg::diff_regression, comparison.count(Change::worse), fixed,
                                            harmless, comparison.new_errors.size())
                                    : words(msg::diff_no_regression, fixed, harmless);
}

std::span<const Difference> shown_differences(const Comparison& comparison) {
  return std::span(comparison.differences)
      .first(std::min(most_shown_findings, comparison.differences.size()));
}

std::string render_text(const Comparison& comparison, const ReportOptions& options) {
  const Words words(options.language);
  const Paint paint{options.colour};
  std::string text;
  for (const Difference& difference : shown_differences(comparison)) {
    const std::string word = change_word(words, difference.change);
    text += (difference.change == Change::better
                 ? paint.good(word)
                 : paint.by(difference.change == Change::worse ? Severity::error : Severity::note, word)) +
            paint.bold(": " + difference_title(words, comparison, difference)) + "\n" +
            difference_body(words, comparison, difference) + "\n";
  }
  if (!comparison.new_errors.empty()) text += paint.bold(words(msg::diff_new_errors)) + "\n\n";
  for (const Finding& finding : shown_errors(comparison))
    text += finding_text(words, paint, comparison.after, finding) + "\n";
  if (!comparison.gone_errors.empty())
    text +=
        paint.bold(words(msg::diff_gone_errors)) + "\n" + indented(gone_lines(words, comparison), 2) + "\n";
  const std::string verdict = comparison_verdict(words, comparison);
  text += left_out(words, comparison);
  for (const std::string& remark : comparison_remarks(words, comparison))
    text += paint.by(Severity::note, words(msg::word_remark) + ":") + " " + remark + "\n";
  return text + files_sentence(words, comparison) + "\n" +
         (comparison.is_regression() ? paint.by(Severity::error, verdict) : paint.good(verdict)) + "\n";
}

std::string render_markdown(const Comparison& comparison, const ReportOptions& options) {
  const Words words(options.language);
  std::string text = "# " + words(msg::diff_title) + "\n\n" +
                     markdown_escaped(files_sentence(words, comparison)) + "\n\n**" +
                     markdown_escaped(comparison_verdict(words, comparison)) + "**\n\n";
  for (const std::string& remark : comparison_remarks(words, comparison))
    text += "> " + markdown_escaped(remark) + "\n\n";
  for (const Difference& difference : shown_differences(comparison))
    text += "## " +
            markdown_escaped(change_word(words, difference.change) + ": " +
                             difference_title(words, comparison, difference)) +
            "\n\n" + fenced(difference_body(words, comparison, difference));
  if (!comparison.new_errors.empty()) text += "## " + words(msg::diff_new_errors) + "\n\n";
  for (const Finding& finding : shown_errors(comparison))
    text += fenced(finding_text(words, {}, comparison.after, finding));
  if (!comparison.gone_errors.empty()) text += "## " + words(msg::diff_gone_errors) + "\n\n";
  for (const std::string& line : gone_lines(words, comparison)) text += "- " + markdown_escaped(line) + "\n";
  return text + left_out(words, comparison);
}

Json comparison_json(const Words& words, const Comparison& comparison) {
  const Names names = comparison.after.naming.names;
  Json json{{"rules", comparison.after.rules->name},
            {"old", comparison.is_new ? Json() : Json(comparison.before.path)},
            {"new", comparison.after.path},
            {"same", comparison.plays_the_same()},
            {"regression", comparison.is_regression()},
            {"remarks", comparison_remarks(words, comparison)}};
  for (const char* key : {"broke", "fixed", "harmless", "new_errors", "gone_errors"})
    json[key] = Json::array();
  for (const Difference& difference : comparison.differences)
    json[difference.change == Change::worse    ? "broke"
         : difference.change == Change::better ? "fixed"
                                               : "harmless"]
        .push_back({{"side", name(difference.side)},
                    {"after", move_texts(names, difference.route)},
                    {"position", position_text(*comparison.after.rules, difference.position)},
                    {"value", value_json(difference.value)},
                    {"old", choice_json(comparison.before, names, difference.before)},
                    {"new", choice_json(comparison.after, names, difference.after)},
                    {"witness", move_texts(names, difference.witness)},
                    {"slower", difference.slower},
                    {"positions", difference.positions}});
  for (const Finding& finding : comparison.new_errors)
    json["new_errors"].push_back(finding_json(words, comparison.after, finding));
  for (const Finding& finding : comparison.gone_errors)
    json["gone_errors"].push_back(finding_json(words, comparison.before, finding));
  return json;
}

std::string render_json(const Comparison& comparison, const ReportOptions& options) {
  Json json{{"format", json_format}};
  json.update(comparison_json(Words(options.language), comparison));
  return json_text(json);
}

}  // namespace tateti
