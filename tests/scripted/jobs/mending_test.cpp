// fix, diff and complete.

#include "scripted/jobs/complete.hpp"
#include "scripted/jobs/diff.hpp"
#include "scripted/jobs/fix.hpp"
#include "scripted/jobs/load.hpp"
#include "scripted/jobs/tabulate.hpp"
#include "scripted/table/writers.hpp"
#include "tests/support/slips.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

Comparison compared(const std::string& before, const std::string& after) {
  static Verifier verifier;
  return compare(verifier, Source("old", before), Source("new", after));
}

std::string fixed(const std::string& text, Fixes wanted, const std::string& path = "test.txt") {
  static Verifier verifier;
  return fix(verifier, Source(path, text), wanted).text.bytes();
}

TEST_CASE("each kind of slip is found and undone") {
  const std::string good = mended_first_part();
  for (const auto& [old, with] :
       {std::pair{"MOVER NF1 A H", "MOVER NF3 A H"},
        {"SI RF3 <> H", "SI RF2 <> H"},
        {"SI RF3 <> H", "SI RF3 = H"},
        {"A, B, D, H, I", "B, D, H, I"},
        {"SI RF2 = C E", "SI RF2 = C, I E"},
        {"MOVER NF2 A D\n      MOVER NF2 A A", "MOVER NF2 A A\n      MOVER NF2 A D"}}) {
    CAPTURE(with);
    const std::string slipped = replaced(good, old, with);
    const Strings errors = outline_of(verdict_of(slipped), Severity::error);
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].starts_with("typo"));
    CHECK(fixed(slipped, Fixes::safe) == good);
  }
}

TEST_CASE("one slip that hides another") {
  const std::string both =
      replaced(replaced(mended_first_part(), "NF2 EN G", "NF2 EN B"), "MOVER NF1 A H", "MOVER NF1 A D");
  CHECK(outline_of(verdict_of(both), Severity::error) == Strings{"typo@13", "typo@20"});
  CHECK(fixed(both, Fixes::all) == mended_first_part());
}

TEST_CASE("a fix among several that play differently is not safe, and fixing twice changes nothing") {
  const std::string slipped = replaced(bundled("by-symmetry.txt"), "MOVE NF2 TO I\n      MOVE NF1 TO F",
                                       "MOVE NF2 TO I\n      MOVE NF1 TO D");
  CHECK(fixed(slipped, Fixes::safe) == bundled("by-symmetry.txt"));
  const std::string two_ways =
      replaced(bundled("never-loses.txt"), "5. Take the centre",
               "5. Si TABLERO = .../.X./... ENTONCES PONER EN B\n5. Take the centre");
  CHECK(fixed(two_ways, Fixes::safe) == two_ways);
  CHECK(passes(verdict_of(fixed(two_ways, Fixes::all))));
  CHECK(fixed(fixed(two_ways, Fixes::all), Fixes::all) == fixed(two_ways, Fixes::all));
}

TEST_CASE("a table's wrong move is put right") {
  const std::string table = bundled("first-player.csv");
  CHECK(fixed(replaced(table, "X,E\n", "X,B\n"), Fixes::safe, "t.csv") == table);
}

TEST_CASE("diff compares play, not text") {
  const std::string original = bundled("original.txt");
  const std::string mended = fixed(original, Fixes::safe);
  CHECK(compared(original, lower_case(original)).plays_the_same());
  CHECK(compared(original, original.substr(0, original.rfind("SI RF3"))).plays_the_same());
  CHECK(compared(original, mended).count(Change::better) == 2);
  CHECK_FALSE(compared(original, mended).is_regression());
  CHECK(compared(mended, original).count(Change::worse) == 2);
  CHECK(compared(original, replaced(mended, "MOVER NF1 A H", "MOVER NF1 A D")).is_regression());
  CHECK(compared(mended, mended_first_part()).is_regression());
  CHECK_FALSE(compared(original, bundled("completed.txt")).is_regression());
  const Comparison swapped = compared(original, replaced(original, "MOVER NF1 A F\n      MOVER NF2 A C",
                                                         "MOVER NF2 A C\n      MOVER NF1 A F"));
  CHECK(swapped.count(Change::harmless) == 1);
  CHECK_FALSE(swapped.is_regression());
}

TEST_CASE("a game that stops where it stopped before is no new error") {
  Verifier verifier;
  const Source script("s", "Going first:\nPLACE NF1 ON E\nPLACE NF2 ON A\n");
  const Subject subject = load(script, verifier);
  CHECK(compare(verifier, script, Source("t.csv", table_csv(subject.rules(), tabulate(subject).rows)))
            .plays_the_same());
}

TEST_CASE("an error is new though no move has changed") {
  const std::string sound = bundled("by-symmetry.txt");
  for (const char* part : {"", "IF RF1 IS NOT", "IF RF1 = E THEN PLACE ON I\n"})
    CHECK(compared(sound, sound + "Going second:\n" + part).is_regression());
  CHECK(compared("PLACE ON E\n", "PLACE ON E\nIF RF1 IS NOT").is_regression());
  const std::string has_parse_error = bundled("never-loses.txt") + "8. frob\n";
  CHECK(compared(has_parse_error, has_parse_error + "9. frob\n").is_regression());
  CHECK(compared(sound + "Going second:\nIF RF3 = E THEN PLACE ON I\n", sound).plays_the_same());
}

TEST_CASE("a side that never gets a turn makes no difference") {
  Verifier verifier(
      {.rules = parse_rules(
           "board = ['A B']\npieces = 1\nwins = ['A']\nmoves = 'none'\nbanned_openings = ['B']")});
  CHECK(compare(verifier, Source("a", "EACH TURN\nANYWHERE\n"), Source("b", "Going first:\nWIN\n"))
            .plays_the_same());
}

TEST_CASE("diff does not lend a script the rules that it has lost") {
  const std::string named = bundled("never-loses.txt");
  const std::string unnamed = replaced(named, "Rules: tic-tac-toe", "");
  CHECK(compared(unnamed, named).plays_the_same());
  CHECK_THAT(failure_of([&] { compared(named, unnamed); }), has("different rules"));
}

TEST_CASE("an edit that only steers play away from a fault is no fix") {
  const std::string slipped = replaced(bundled("by-symmetry.txt"), "    ELSE\n      PLACE NF3 ON C\n",
                                       "      PLACE NF3 ON C\n    ELSE\n");
  CHECK_THAT(fixed(slipped, Fixes::all), has("PLACE NF2 ON G"));
  CHECK_FALSE(compared(slipped, fixed(slipped, Fixes::all)).is_regression());
}

TEST_CASE("an arm written twice is no typo") {
  for (const std::string line : {"CASO RF1 = F\n", "SINO SI RF2 = A, B, D, H, I ENTONCES\n"}) {
    CAPTURE(line);
    const std::string doubled = replaced(mended_first_part(), line, line + line);
    CHECK(fixed(doubled, Fixes::safe) == doubled);
    CHECK_FALSE(passes(verdict_of(doubled)));
  }
}

TEST_CASE("complete names the rules that it played under") {
  Verifier chosen(under("tateti"));
  const FileVerdict file = Verifier().verify(complete(chosen, Source("t", bundled("never-loses.txt"))).text);
  CHECK((file.rules->name == "tateti" && passes(file, true)));
}

TEST_CASE("complete regenerates the bundled strategy") {
  Verifier verifier({.map_play = true});
  const Source original("original.txt", bundled("original.txt"));
  const Completed completed = complete(verifier, original);
  CHECK(completed.text.bytes() == bundled("completed.txt"));
  CHECK(completed.text.lines() - original.lines() <= 150);
  CHECK(complete(verifier, completed.text).text.bytes() == completed.text.bytes());
  const FileVerdict file = verifier.verify(completed.text);
  CHECK(file.parts[0].score.guaranteed == Value{Result::win, 9});
  const PlayMap& map = file.parts[1].map;
  for (const PlayMap::Step& opening : map.points[0].steps)
    CHECK(map.points[opening.to.value_or(0)].score.guaranteed == map.points[opening.to.value_or(0)].value);
}

TEST_CASE("complete works around whatever is wrong, and keeps what is sound") {
  Verifier verifier;
  for (const std::string& text :
       {bundled("common-list.txt"), std::string("1. Win\n2. Block\n3. Take the centre\n4. Play anywhere\n"),
        replaced(bundled("original.txt"), "CASO RF1 = F", "zork CASO RF1 = F"),
        replaced(bundled("by-symmetry.txt"), "MOVE NF2 TO D", "do a little dance"),
        replaced(bundled("by-symmetry.txt"), "RF2 = C", "RF2 = ?!")}) {
    CAPTURE(text);
    const Completed completed = complete(verifier, Source("t", text));
    CHECK_FALSE(completed.rewritten);
    CHECK(passes(verifier.verify(completed.text), true));
  }
  for (const char* game : {"tic-tac-toe", "achi", "tant-fant", "tateti-no-centre"}) {
    Verifier chosen(under(game));
    const FileVerdict file = verifier.verify(perfect_strategy(chosen, Language::english).text);
    CHECK(file.findings.empty());
    for (const PartVerdict& part : file.parts) CHECK(part.score.guaranteed == part.game_value);
  }
  const Source table = complete(verifier, Source("t.json", R"({".........": "E", "O...X....": "A"})")).text;
  CHECK(passes(verifier.verify(table), true));
}

}  // namespace
}  // namespace tateti::test
