// The typo search, on the one-letter slips of the bundled strategy.

#include "tests/support/slips.hpp"
#include "scripted/jobs/baseline.hpp"
#include "scripted/jobs/diff.hpp"
#include "scripted/jobs/fix.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("every harmful slip is an error, nearly always at its own line") {
  const SlipScore score = score_single_slips(with_slips({}), 1, false);
  CHECK(score.files == 1016);
  CHECK(score.harmful == 968);
  CHECK(score.harmful_with_error == score.harmful);
  CHECK(100 * score.at_own_line >= 99 * score.harmful);
  CHECK(score.harmless_with_error == 0);
}

TEST_CASE("fixes undo a sample of the slips, alone and in threes") {
  const SlipScore singles = score_single_slips(with_slips({}), 13, true);
  CHECK(100 * singles.restored >= 99 * singles.harmful);
  const SlipScore triples = score_triple_slips(30);
  CHECK(100 * triples.restored >= 95 * triples.harmful);
  CHECK(singles.made_worse + triples.made_worse == 0);
}

TEST_CASE("fixes bring back the author's play in a list and in a table") {
  for (const Source& sound :
       {perfect_list("tateti", Side::first), Source("slip.csv", bundled("first-player.csv"))}) {
    const SlipScore score = score_single_slips(sound, sound.path() == "slip.csv" ? 53 : 11, true);
    CHECK(score.harmful_with_error == score.harmful);
    CHECK(2 * score.restored > score.harmful);
    CHECK(score.made_worse == 0);
  }
}

TEST_CASE("no safe fix makes a game worse where many moves are equally good") {
  const SlipScore score = score_single_slips(perfect_list("tic-tac-toe"), 7, true);
  CHECK(score.harmful > 10);
  CHECK(score.harmful_with_error == score.harmful);
  CHECK(score.made_worse == 0);
}

TEST_CASE("a cell that is written twice gives way to the one that was lost") {
  Verifier verifier;
  const std::string sound = replaced(mended_first_part(), "A, B, D, H, I", "A, B, D, E, G, H, I");
  for (const char* slip : {"A, A, D, E, G, H, I", "A, D, D, E, G, H, I", "A, B, D, E, G, F, I"}) {
    const Source mistyped("slip.txt", replaced(sound, "A, B, D, E, G, H, I", slip));
    CHECK(plays_alike(sound, fix(verifier, mistyped, Fixes::safe).text.text()));
  }
  for (const char* slip : {"A, A, D, E", "A, D, D, E", "A, C, D, E", "B, B, D, E"})
    CHECK(fix(verifier, {"slip.txt", replaced(sound, "A, B, D, E", slip)}, Fixes::safe).text.text() == sound);
}

TEST_CASE("of a cell that two arms name, the one that is too many is removed") {
  Verifier verifier;
  const Source mistyped("slip.txt", replaced(mended_first_part(), "SI RF2 = C E", "SI RF2 = I, C E"));
  CHECK(fix(verifier, mistyped, Fixes::safe).text.text() == mended_first_part());
}

TEST_CASE("an edit that makes a condition constant is no fix") {
  // Asking about RF1, which is F in all these games, would take in the two replies that the list lacks.
  const std::string text = replaced(mended_first_part(), "RF2 = A, B, D, H, I", "RF2 = A, B, D, F");
  for (const Finding& finding : verdict_of(text).findings)
    CHECK((!finding.fix || finding.fix->kind != EditKind::piece));
}

TEST_CASE("a typo is as grave as the gravest fault that it absorbs") {
  Verifier verifier({.rules = built_in_rules("tic-tac-toe"), .keep_play = true});
  const std::string sound =
      "Going first:\nPLAY E\nEACH TURN\nWIN\nBLOCK\nIF THE RIVAL HAS F THEN PLAY G\n"
      "FORK\nPLAY A CORNER\nPLAY ANY CELL\n";
  const Source before("s.txt", sound);
  const Source after("s.txt", replaced(sound, "PLAY G", "PLAY B"));
  const Source losing("s.txt", replaced(sound, "PLAY G", "PLAY D"));
  CHECK(outline_of(verifier.verify(losing), Severity::error) == Strings{"typo@6"});
  FileVerdict file = verifier.verify(after);
  const Finding typo = first_of(file, Code::typo);
  CHECK(typo.scene.value_or(Scene{}).shows == Code::missed_win);
  CHECK(typo.severity == Severity::warning);
  CHECK(result_of(file) == CheckResult::sound);
  CHECK((passes(file, false) && !passes(file, true)));

  const Comparison comparison = compare(verifier, before, after);
  CHECK((comparison.is_regression() && comparison.new_errors.empty()));
  const Fixed fixed = fix(verifier, after, Fixes::all);
  CHECK((!fixed.applied.empty() && !fixed.errors_left));
  CHECK(compare(verifier, after, fixed.text).gone_errors.empty());
  apply_baseline("baseline.json", record(file), file);
  CHECK(passes(file, true));
}

}  // namespace
}  // namespace tateti::test
