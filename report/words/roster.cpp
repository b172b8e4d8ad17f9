#include "report/words/roster.hpp"

#include <algorithm>

#include "report/words/catalogue/verdicts.hpp"
#include "report/words/printable.hpp"
#include "report/words/remedies.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

Message<> side_outcome(const FileVerdict& file, const PartVerdict& part) {
  if (result_of(file, part.side) == CheckResult::not_checked)
    return part.complete ? msg::table_unknown : msg::table_incomplete;
  const std::optional<Value>& sure = part.score.guaranteed;
  if (sure && sure->result == Result::loss && !part.blameless_losses) return msg::table_can_lose;
  if (!part.complete) return msg::table_incomplete;
  if (!sure) return msg::table_unfinished;
  if (sure->result == Result::loss) return part.sound ? msg::table_must_lose : msg::table_unfinished;
  if (sure->result < part.game_value.result) return msg::table_misses_wins;
  if (!file.proved) return sure->result == Result::win ? msg::table_won_all : msg::table_lost_none;
  return sure->result == Result::win ? msg::table_always_wins : msg::table_never_loses;
}

std::string result_cell(const Words& words, const FileVerdict& file, bool strict) {
  const CheckResult result = result_of(file);
  std::string word = result_word(words, file, result);
  if (passes(file, strict) == (result == CheckResult::sound)) return word;
  if (result != CheckResult::sound) return words(msg::table_but_accepted, word);
  return words(passes(file) ? msg::table_but_strict : msg::table_but_worse, word);
}

}  // namespace

RosterRow roster_row(const Words& words, const FileVerdict& file, bool strict) {
  RosterRow row{printable(file.path), result_of(file), result_cell(words, file, strict)};
  if (const std::vector<Remedy> remedies = remedies_for(words, file, strict); !remedies.empty())
    row.first_change = remedies.front().text();
  if (file.failure) return row;
  row.rules = printable(file.rules->name);
  row.errors = std::to_string(file.count(Severity::error));
  row.warnings = std::to_string(file.count(Severity::warning));
  for (const PartVerdict& part : file.parts) row.sides[index(part.side)] = words(side_outcome(file, part));
  for (const Side side : file.not_covered) row.sides[index(side)] = words(msg::table_not_covered);
  return row;
}

std::vector<std::string> roster_headings(const Words& words) {
  return {words(msg::table_file),   words(msg::table_result),      words(msg::table_rules),
          words(msg::table_errors), words(msg::table_warnings),    words(msg::side_first),
          words(msg::side_second),  words(msg::table_first_change)};
}

std::string result_word(const Words& words, const FileVerdict& file, CheckResult result) {
  return words(result == CheckResult::faulty        ? msg::table_faulty
               : result == CheckResult::not_checked ? msg::table_unchecked
               : file.proved                        ? msg::table_sound
                                                    : msg::table_tested);
}

std::string result_sign(CheckResult result) {
  return result == CheckResult::sound ? "✓" : result == CheckResult::faulty ? "✗" : "?";
}

std::vector<RosterTotal> roster_totals(const Words& words, const Verdict& verdict) {
  std::vector<RosterTotal> totals;
  const auto add = [&](CheckResult result, const Message<Number>& says, std::optional<bool> proved = {}) {
    const auto count = std::ranges::count_if(verdict.files, [&](const FileVerdict& file) {
      return result_of(file) == result && file.proved == proved.value_or(file.proved);
    });
    if (count > 0) totals.push_back({result, words(says, count)});
  };
  add(CheckResult::sound, msg::total_sound, true);
  add(CheckResult::sound, msg::total_tested, false);
  add(CheckResult::faulty, msg::total_faulty);
  add(CheckResult::not_checked, msg::total_unchecked);
  return totals;
}

std::string totals_sentence(const Words& words, const Verdict& verdict) {
  std::vector<std::string> totals;
  for (RosterTotal& total : roster_totals(words, verdict)) totals.push_back(std::move(total.says));
  return words(msg::total_files, verdict.files.size()) + ": " + join(totals, ", ") + ".";
}

}  // namespace tateti
