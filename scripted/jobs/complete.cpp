#include "scripted/jobs/complete.hpp"

#include <algorithm>
#include <iterator>

#include "scripted/jobs/complete_table.hpp"
#include "scripted/jobs/fix.hpp"
#include "scripted/jobs/load.hpp"
#include "scripted/jobs/problems.hpp"
#include "scripted/repair/completion.hpp"
#include "scripted/script/printer.hpp"
#include "scripted/script/problems.hpp"
#include "scripted/script/script_strategy.hpp"
#include "scripted/strategy/problems.hpp"
#include "scripted/table/grid.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

constexpr std::size_t most_edit_rounds = 300;
/// Each round reads the whole text again, so a long text gets fewer.
constexpr std::size_t most_bytes_read = 30 << 20;

std::vector<Side> wanted_sides(const VerifyOptions& options) {
  return options.side ? std::vector{*options.side} : std::vector{Side::first, Side::second};
}

std::string rules_line(const Keywords& keywords, const Rules& rules) {
  return std::string(keywords.rules) + " " + rules.name;
}

/// With `--rules`, the result is no longer for the game that the file names.
Edits rename_rules(const CheckedScript& checked) {
  const Rules& rules = checked.subject.rules();
  const auto named = rules_named_in(checked.source);
  if (!named || named->name == rules.name) return {};
  return {
      checked.writer.comment_out(checked.source.line(named->line),
                                 is_built_in(rules.name) ? rules_line(checked.writer.keywords, rules) : "")};
}

/// Edits the text, reads it afresh and checks it, until it is clean. Nothing if it does not get there.
std::optional<Source> complete_script(Source text, const Solution& game, VerifyOptions options) {
  const std::vector<Side> wanted = wanted_sides(options);
  options.side.reset();
  for (std::size_t round = 0, read = 0; round < most_edit_rounds && read < most_bytes_read; ++round) {
    read += text.text().size();
    Subject subject = load(text, game, options);
    options.cells = join(subject.outline().naming.names, " ");
    const Script& script = dynamic_cast<const ScriptStrategy&>(*subject.strategy).script();
    Analysis analysis;
    const CheckedScript checked{text, subject, script, analysis, {text, game.rules(), script}};
    Edits edits = rename_rules(checked);
    if (edits.empty()) edits = clear_parse_errors(checked, wanted);
    if (edits.empty()) edits = add_missing_part(checked, wanted);
    if (edits.empty()) {
      subject.sides = wanted;
      analysis = analyse(subject);
      if (!analysis.complete()) fail(problems::limit_situations(subject.limit));
      if (analysis.is_clean()) return text;
    }
    for (const auto step : {divert_faults, add_perfect_rules, clear_unused_text})
      if (edits.empty()) edits = step(checked);
    if (edits.empty()) break;
    subject.strategy.reset();
    text = text.edited(edits);
  }
  return std::nullopt;
}

/// `text` must hold nothing but comments.
Source with_perfect_play(const Source& text, const Solution& game, const VerifyOptions& options,
                         Language language) {
  const Keywords& keywords = keywords_in(language);
  std::vector<std::string> lines{"// " + std::string(keywords.perfect_play)};
  if (is_built_in(game.rules().name)) lines.push_back(rules_line(keywords, game.rules()));
  for (const Side side : wanted_sides(options))
    std::ranges::copy(empty_part(keywords, side), std::back_inserter(lines));
  const std::size_t end = text.text().size();
  auto result = complete_script(text.edited({{{{end, end}, join(lines, "\n") + "\n"}}}), game, options);
  if (!result) fail(problems::complete_unproved());
  return *std::move(result);
}

Source commented_out(const Source& source, const Keywords& keywords) {
  std::string text;
  for (int line = 1; line <= source.lines(); ++line)
    text += "// " + std::string(keywords.removed) + " " + std::string(source.text(source.line(line))) + "\n";
  return source.edited({{{{0, source.text().size()}, text}}});
}

/// Prose has no places for added lines, so its reading is written below it.
Source in_plain_form(const Source& source, const Rules& rules, const Script& script) {
  const Source old = commented_out(source, keywords_in(script.language));
  const std::size_t end = old.text().size();
  return old.edited({{{{end, end}, "\n" + plain_script(source, rules, script)}}});
}

std::optional<Source> try_to_complete(const Source& text, const Solution& game,
                                      const VerifyOptions& options) {
  try {
    return complete_script(text, game, options);
  } catch (const Failure& failure) {
    if (problems::limit_statements.matches(failure.problem))
      fail(problems::complete_too_long(limits::statements));
    if (!problems::file_no_instruction.matches(failure.problem) &&
        !problems::limit_line.matches(failure.problem))
      throw;
  }
  return std::nullopt;
}

}  // namespace

Completed complete(Verifier& verifier, const Source& source) {
  // What is checked must be what is written, and there a soft line break ends a line, and so a comment.
  if (source.is_document() && !source.is_workbook())
    return complete(verifier, Source(source.path(), source.bytes()));
  const Solution& game = verifier.game_for(source);
  VerifyOptions any_side = verifier.options();
  any_side.side.reset();
  const Subject subject = with_file_name(source.path(), [&] { return load(source, game, any_side); });
  if (subject.outline().form == Form::table) return complete_table(verifier, source);
  const bool has_side =
      !verifier.options().side || std::ranges::count(subject.sides, *verifier.options().side) > 0;
  const Fixed fixed = has_side ? fix(verifier, source, Fixes::all) : Fixed{source};
  const Subject mended = load(fixed.text, game, any_side);
  const Script& script = dynamic_cast<const ScriptStrategy&>(*mended.strategy).script();
  const Language language = script.language;
  // One added `END IF` would change how the other blocks end.
  std::optional<Source> text =
      script.nests_by_indentation ? std::nullopt : try_to_complete(fixed.text, game, verifier.options());
  if (!text)
    text = try_to_complete(in_plain_form(fixed.text, game.rules(), script), game, verifier.options());
  if (text) return {*std::move(text), fixed.applied.size()};
  return {with_perfect_play(commented_out(source, keywords_in(language)), game, verifier.options(), language),
          0, true};
}

void refuse_misleading_name(const std::string& path, const Completed& completed) {
  const Source named(path, "");
  if (!completed.is_table && tables::has_table_name(named)) fail(in_file(problems::output_is_script(), path));
  if (tables::is_json(named) && !tables::is_json(completed.text))
    fail(in_file(problems::output_is_csv(), path));
}

Completed perfect_strategy(Verifier& verifier, Language language) {
  return {with_perfect_play(Source("", ""), verifier.default_game(), verifier.options(), language)};
}

}  // namespace tateti
