#include "scripted/jobs/fix.hpp"

#include <algorithm>
#include <iterator>

#include "scripted/check/divergences.hpp"
#include "scripted/jobs/load.hpp"
#include "scripted/jobs/problems.hpp"
#include "scripted/jobs/programs.hpp"
#include "scripted/repair/search.hpp"

namespace tateti {
namespace {

/// Someone who asks for the fixes will wait longer for them than someone who asks for a report.
constexpr std::size_t effort = 8;
constexpr std::size_t most_rounds = 20;

/// The search edits the syntax tree. This is the proof for the text, read afresh.
bool is_no_worse(const Subject& old_subject, const Analysis& before, const Source& edited,
                 const VerifyOptions& options) {
  Subject subject = load(edited, old_subject.solution, options);
  const auto* old_table = table_of(old_subject);
  const auto* new_table = table_of(subject);
  if (old_table != nullptr && new_table != nullptr &&
      !tables::is_read_alike(old_table->table(), new_table->table()))
    fail(in_file(problems::fix_other_reading(), edited.path()));
  subject.sides = old_subject.sides;
  if (subject.outline().parse_errors.size() > old_subject.outline().parse_errors.size()) return false;
  return std::ranges::equal(before.checks, analyse(subject).checks, [](const auto& then, const auto& now) {
    return std::ranges::none_of(divergences(*then, *now), &Divergence::worse);
  });
}

/// No cure of a program is safe: it is proved to help, but need not be what its author meant.
Fixed fix_program(Verifier& verifier, const Source& source, Fixes wanted) {
  Fixed result{source};
  result.remarks = reading_remarks(load(source, verifier));
  for (std::size_t round = 0;; ++round) {
    const FileVerdict verdict = verifier.verify(result.text);
    if (!verdict.complete() || !verdict.all_asked())
      fail(in_file(problems::program_not_all_asked(), source.path()));
    result.errors_left = verdict.count(Severity::error) > 0;
    const auto cured = std::ranges::find_if(verdict.findings,
                                            [](const Finding& finding) { return finding.fix.has_value(); });
    if (cured == verdict.findings.end() || round == most_rounds) return result;
    if (wanted == Fixes::safe) {
      result.unsafe_left = 1;
      return result;
    }
    const Fix cure = cured->fix.value_or(Fix{});
    result.applied.push_back({verdict.source, cure});
    result.text = result.text.edited(cure.edits);
  }
}

}  // namespace

Fixed fix(Verifier& verifier, const Source& source, Fixes wanted) {
  if (is_run(source, verifier.options())) return fix_program(verifier, source, wanted);
  const Solution& game = verifier.game_for(source);
  Fixed result{source};
  for (std::size_t round = 0;; ++round) {
    const auto text = std::make_shared<const Source>(result.text);
    Subject subject = round == 0 ? load(*text, verifier) : load(*text, game, verifier.options());
    if (round == 0) result.remarks = reading_remarks(subject);
    const Analysis base = analyse(subject);
    if (!base.complete()) fail(problems::limit_situations(subject.limit));
    SearchResult found = find_fixes(subject, base, effort);
    result.gave_up = found.gave_up || round == most_rounds;
    result.errors_left = std::ranges::any_of(base.checks, &SideCheck::has_errors) ||
                         std::ranges::any_of(subject.outline().parse_errors, [](const ParseError& error) {
                           return error.severity() == Severity::error && !error.only_if_reached;
                         });
    result.unsafe_left = std::erase_if(
        found.fixes, [&](const ProvedFix& proved) { return !proved.fix.safe && wanted == Fixes::safe; });
    if (found.fixes.empty() || round == most_rounds) return result;

    std::vector<TextEdit> edits;
    for (const ProvedFix& proved : found.fixes) {
      std::ranges::copy(proved.fix.edits, std::back_inserter(edits));
      result.applied.push_back({text, proved.fix});
    }
    result.text = text->edited(edits);
    if (!is_no_worse(subject, base, result.text, verifier.options())) fail(problems::complete_unproved());
  }
}

}  // namespace tateti
