#include "report/words/remedies.hpp"

#include <algorithm>
#include <set>

#include "report/words/catalogue/narration.hpp"

namespace tateti {
namespace {

std::string action_for(const Words& words, const FileVerdict& file, const Finding& finding) {
  if (finding.fix) return edit_phrase(words, *file.source, *finding.fix);
  if (finding.code == Code::cut_off) return words(msg::remedy_finish);
  if (finding.code == Code::unreadable && file.form != Form::program)
    return words(msg::remedy_rewrite, words.of(finding.reason));
  const auto& scene = finding.scene;
  if (!scene || scene->best.empty() || finding.code == Code::unreadable || finding.code == Code::regression ||
      finding.code == Code::impossible_cell)
    return words.of(finding.reason);

  const Names names = file.naming.names;
  const auto moment = [&](std::size_t moves) {
    return route_phrase(words, names, std::span(scene->witness).first(moves));
  };
  if (scene->played)
    return words(msg::remedy_play_instead, moment(scene->moment),
                 words.list(move_texts(names, scene->best), msg::word_or, 4),
                 move_text(names, scene->played->move));
  if (scene->replies.empty())
    return words(msg::remedy_give_move, moment(scene->moment), move_text(names, scene->best.front()));
  std::vector<std::string> replies;
  for (const ValuedMove& reply : scene->replies) replies.push_back(move_text(names, reply.move));
  return words(msg::remedy_add_reply, moment(scene->moment - 1), words.list(replies, msg::word_or));
}

}  // namespace

Remedy remedy_for(const Words& words, const FileVerdict& file, const Finding& finding) {
  const Span span = finding.fix ? finding.fix->edits.front().span : finding.span;
  // The edits to a workbook name their own cells.
  const bool is_placed = finding.fix ? !file.source->is_workbook() : has_place(file, finding);
  return {&finding, is_placed ? line_phrase(words, *file.source, span) : "",
          action_for(words, file, finding)};
}

std::vector<Remedy> remedies_for(const Words& words, const FileVerdict& file, bool strict) {
  if (file.failure) return {{nullptr, "", words.of(*file.failure)}};
  std::vector<const Finding*> failing =
      shown_findings(file, file.count(Severity::error) + (strict ? file.count(Severity::warning) : 0));
  std::ranges::stable_sort(failing, std::greater{}, [](const Finding* finding) {
    return std::pair(finding->severity, finding->fix.has_value());
  });
  std::vector<Remedy> remedies;
  if (file.as_tic_tac_toe) remedies.push_back({nullptr, "", words(msg::remedy_name_rules)});
  for (const Finding* finding : failing) remedies.push_back(remedy_for(words, file, *finding));
  if (!file.complete())
    remedies.push_back(
        {nullptr, "", words(msg::remedy_more_room, ran_out_of_time(file) ? "--budget" : "--limit")});
  return remedies;
}

std::vector<std::string> remedy_sentences(const Words& words, const FileVerdict& file, bool strict) {
  std::vector<std::string> sentences;
  std::set<std::string> said;  // One line can fail both sides in the same way.
  for (const Remedy& remedy : remedies_for(words, file, strict))
    if (const auto [text, is_new] = said.insert(remedy.text()); is_new && sentences.size() < most_remedies)
      sentences.push_back(*text);
  if (said.size() > most_remedies) sentences.push_back(words(msg::remedy_more, said.size() - most_remedies));
  return sentences;
}

}  // namespace tateti
