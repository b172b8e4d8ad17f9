#include "scripted/jobs/load.hpp"

#include <algorithm>

#include "scripted/jobs/inputs.hpp"
#include "scripted/jobs/problems.hpp"
#include "scripted/jobs/programs.hpp"
#include "scripted/script/parse/layout.hpp"
#include "scripted/script/parse/reader.hpp"
#include "scripted/script/script_strategy.hpp"
#include "scripted/table/game_fit.hpp"
#include "scripted/table/reader.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// The sides that a strategy without headings can play, judged by its first turn. One that opens with a fixed
/// move cannot go second, since the rival may get there first; one that asks about the rival cannot go first.
std::vector<Side> playable_sides(const Strategy& strategy, const Rules& rules) {
  const Outline& outline = strategy.outline();
  const bool is_list = outline.statements.size() > 1 && outline.statements[1].kind == StatementKind::list;
  const Situation start = opening_situation(rules, outline);
  const Answer opening = ask(strategy, rules, start);
  const bool waits_for_rival =
      opening.stop.reason == StopReason::unplaced_piece || opening.stop.reason == StopReason::no_arm;
  std::size_t answered = 0;
  const std::vector<Move> moves = legal_moves(rules, start.position);
  for (const Move move : moves) answered += ask(strategy, rules, after(outline, start, move)).stop ? 0U : 1U;
  // A list is for both sides, unless it starts for one and has not a word for the other.
  if (is_list && (answered > 0) == !opening.stop) return {Side::first, Side::second};
  if (opening.stop && (waits_for_rival || answered > 0) && opening.stop.reason != StopReason::illegal)
    return {Side::second};
  if (answered == moves.size()) return {Side::first, Side::second};
  return {Side::first};
}

Subject subject_of(std::unique_ptr<Strategy> strategy, const Solution& solution,
                   const VerifyOptions& options) {
  Subject subject{solution, std::move(strategy), {}, options.most_situations};
  subject.sides = subject.outline().sides;
  subject.remarks = subject.outline().remarks;
  if (options.side && !subject.sides.empty() && std::ranges::count(subject.sides, *options.side) == 0)
    fail(options.side == Side::first ? problems::file_no_first_part() : problems::file_no_second_part());
  if (options.side) subject.sides = {*options.side};
  if (subject.sides.empty()) subject.sides = playable_sides(*subject.strategy, solution.rules());
  return subject;
}

std::optional<Naming> chosen_naming(const Rules& rules, const VerifyOptions& options) {
  return options.cells.empty() ? std::nullopt : std::optional(naming_from_option(rules, options.cells));
}

tables::TableOptions table_options(const Rules& rules, const VerifyOptions& options) {
  return {chosen_naming(rules, options), options.marks,      options.column,        options.marks_by_turn,
          options.by_symmetry,           options.best_value, options.minimax_values};
}

std::size_t wrong_moves(const Subject& subject) {
  std::size_t count = 0;
  for (const auto& check : analyse(subject).checks)
    count += static_cast<std::size_t>(std::ranges::count_if(check->faults, [&](const Fault& fault) {
      return !is_gap(fault.code) && check->severity(fault) != Severity::note;
    }));
  return count;
}

}  // namespace

std::optional<NamedRules> rules_named_in(const Source& source) {
  if (is_program_name(source.path())) return std::nullopt;
  // Scanning a large table as a script would meet a script's limits.
  const std::string text = lower_case(source.text());
  if (text.find("rules") == std::string::npos && text.find("reglas") == std::string::npos)
    return std::nullopt;
  if (auto named = tables::rules_of_table(source)) return named;
  return tables::has_table_name(source) ? std::nullopt : named_rules(source, scan(source));
}

std::string game_named_by(const Source& source, const VerifyOptions& options, const std::string& usual) {
  if (const auto named = rules_named_in(source)) return named->name;
  if (is_program_name(source.path())) return usual;
  const Rules rules = built_in_rules(usual);
  return tables::game_that_fits(source, rules, table_options(rules, options));
}

Subject load(const Source& source, const Solution& solution, const VerifyOptions& options) {
  if (is_program_name(source.path())) fail(problems::program_not_run(source.path()));
  const Rules& rules = solution.rules();
  if (auto table = tables::read_table(source, solution, table_options(rules, options)))
    return subject_of(std::make_unique<tables::TableStrategy>(solution, *std::move(table)), solution,
                      options);

  std::vector<Subject> readings;
  for (Script& script : read_script(source, rules, chosen_naming(rules, options)))
    readings.push_back(
        subject_of(std::make_unique<ScriptStrategy>(source, rules, std::move(script)), solution, options));
  for (Subject& reading : readings)
    reading.still_reads = [&source, &rules, &outline = reading.outline()](std::span<const TextEdit> edits) {
      return read_script(source.edited(edits), rules, outline.naming)[0].outline.parse_errors.size() <=
             outline.parse_errors.size();
    };
  if (readings.size() == 1) return std::move(readings[0]);
  // The text fits two namings. The one under which it plays better is taken, and the report says so.
  const bool second_is_better = wrong_moves(readings[1]) < wrong_moves(readings[0]);
  Subject& chosen = readings[second_is_better ? 1 : 0];
  chosen.remarks.push_back(
      problems::remark_other_naming(readings[second_is_better ? 0 : 1].outline().naming.scheme));
  return std::move(chosen);
}

Subject load(const Source& source, Verifier& verifier) {
  if (is_run(source, verifier.options())) return verifier.program_for(source);
  const Solution& game = verifier.game_for(source);
  Subject subject = with_file_name(source.path(), [&] { return load(source, game, verifier.options()); });
  if (!verifier.options().rules && game.rules().name != default_rules && !rules_named_in(source))
    subject.remarks.insert(subject.remarks.begin(),
                           problems::remark_game_that_fits(default_rules, game.rules().name));
  return subject;
}

const tables::TableStrategy* table_of(const Subject& subject) {
  return dynamic_cast<const tables::TableStrategy*>(subject.strategy.get());
}

std::vector<Problem> reading_remarks(const Subject& subject) {
  return subject.outline().form != Form::script ? subject.remarks : std::vector<Problem>{};
}

}  // namespace tateti
