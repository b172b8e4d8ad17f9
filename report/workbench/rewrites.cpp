// `fix` and `complete`, for the text in the editor.
#include "report/page/page.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/completion.hpp"
#include "report/workbench/draft.hpp"
#include "report/workbench/jobs.hpp"
#include "scripted/jobs/fix.hpp"
#include "tateti/strings.hpp"

namespace tateti::workbench {
namespace {

/// Whether the editor's file would be read as the text that was checked, if it held that.
bool can_hold(const Source& draft, const Completed& completed) {
  return !draft.is_document() && !misleading_name(draft.path(), completed);
}

}  // namespace

Json fix_job(const Request& request) {
  const Fixed fixed = fix(request.verifier(), request.strategy(),
                          request.json.at("isSafe") == true ? Fixes::safe : Fixes::all);
  return {{"text", editor_text(fixed.text)},
          {"says", Lines{fixed.applied.empty() ? request.words(msg::done_no_fix)
                                               : request.words(msg::done_fixed, fixed.applied.size())}}};
}

Json complete_job(const Request& request) {
  const Words& words = request.words;
  const std::size_t rounds = request.whole("budget", Shortening{}.budget, Shortening::most_budget);
  std::optional<Shortening> shortening;
  if (request.json.at("isShort") == true)
    shortening = {rounds, [&](const ShortProgress& progress) {
                    request.on_progress(progress_sentence(words, progress, rounds));
                  }};
  Verifier& verifier = request.verifier();
  const Source draft = draft_in(request.json);
  const Completed completed = trim(draft.text()).empty()
                                  ? perfect_strategy(verifier, words.language, shortening)
                                  : complete(verifier, request.strategy(), shortening);
  Json answer{{"text", editor_text(completed.text)},
              {"says", completion_sentences(words, completed, verifier.options().side, rounds)}};
  if (!can_hold(draft, completed))
    answer["file"] =
        file_json(with_extension(draft.path(), completed.is_table ? ".csv" : ".txt"), completed.text.bytes());
  return answer;
}

}  // namespace tateti::workbench
