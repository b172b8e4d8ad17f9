#include "report/words/completion.hpp"

#include "report/words/catalogue/commands.hpp"

namespace tateti {
namespace {

std::string list_title(const Words& words, std::optional<Side> side) {
  return side ? side_title(words, *side) : words(msg::list_both_sides);
}

}  // namespace

std::string progress_sentence(const Words& words, const ShortProgress& progress, std::size_t rounds) {
  return words(msg::progress_shortening, list_title(words, progress.side), progress.round, rounds,
               progress.added);
}

std::vector<std::string> completion_sentences(const Words& words, const Completed& completed,
                                              std::optional<Side> side, std::size_t rounds) {
  std::vector<std::string> sentences;
  if (completed.fixes > 0) sentences.push_back(words(msg::done_fixed, completed.fixes));
  if (completed.rewritten)
    sentences.push_back(words(completed.is_table ? msg::done_new_table : msg::done_rewritten));
  else if (completed.is_table)
    sentences.push_back(
        words(msg::done_rows, completed.changed_rows, completed.added_rows, completed.removed_rows));
  sentences.push_back(words(msg::done_completed, completed.text.lines()));
  if (side)
    sentences.push_back(
        words(completed.changed_other_side ? msg::done_shared_text : msg::done_one_side, name(*side)));
  for (const ListLength& list : completed.lists)
    sentences.push_back(
        list.added == list.rules
            ? words(msg::done_list, list_title(words, list.side), list.rules)
            : words(msg::done_list_added, list_title(words, list.side), list.rules, list.added));
  if (std::ranges::any_of(completed.lists, [](const ListLength& list) { return list.added > 1; }))
    sentences.push_back(words(msg::done_searched, rounds));
  return sentences;
}

}  // namespace tateti
