// What `complete` and `fix` leave of an author's sentences.
#include "scripted/jobs/complete.hpp"
#include "scripted/jobs/fix.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

std::string completed_text(const std::string& text, const std::string& game = "tic-tac-toe") {
  Verifier verifier(under(game));
  const Completed completed = complete(verifier, Source("test.txt", text));
  CHECK_FALSE(completed.rewritten);
  CHECK(passes(verifier.verify(completed.text), true));
  return completed.text.text();
}

const std::string unbeaten = "1. Win\n2. Block\n3. Fork\n4. Block a fork\n5. Take the centre\n";

TEST_CASE("a dead rule goes with its number, its remark and all its lines") {
  CHECK(completed_text(
            unbeaten +
            "6. If the opponent can win,\n   block (it keeps the game going)\n7. Corner\n8. Side\n") ==
        unbeaten +
            "// removed: 6. If the opponent can win,\n// removed:    block (it keeps the game going)\n7. "
            "Corner\n8. Side\n");
}

TEST_CASE("a sentence that loses a part is kept whole, above what is left of it") {
  CHECK(completed_text(unbeaten + "6. Take a corner, otherwise block, otherwise take a side\n") ==
        "EACH TURN  // added\n" + unbeaten +
            "// removed: 6. Take a corner, otherwise block, otherwise take a side\n"
            "PLAY A CORNER  // reworded\nPLAY A SIDE  // reworded\n");
}

TEST_CASE("complete leaves none of its own lines as comments, and every line of the author's whole") {
  const std::string six = "1. Win\n2. Block\n3. Force a win next turn\n4. Centre\n5. Corner\n6. Anywhere\n";
  const std::string steps =
      "1. Win. Otherwise continue with step 2.\n2. Block. Otherwise continue with\n   step 3.\n"
      "3. If a corner is free, take it. If none is, skip to step\n   4.\n4. Take a side.\n";
  for (const std::string& text :
       Strings{six, "If I can win, I win. Otherwise I block. Take the centre,\notherwise take a corner.\n",
               "Each turn: win, else block, else take a side, else win\n",
               "1. Win. Otherwise go to step 2.\n2. Win. If you cannot, go to step 3.\n3. Block\n", steps,
               "1. Win\n2. Never play E\n3. Xyzzy the corner\n4. Anywhere\n",
               "Going first:\nPlace on B. If the rival plays E, play A, otherwise play E.\n"}) {
    const std::string result = completed_text(text, "tateti");
    CAPTURE(text, result);
    CHECK_THAT(result, !has("/*") && !has("???"));
    for (const std::string& line : split(result, "\n"))
      CHECK_FALSE((line.find("removed:") != std::string::npos &&
                   (line.ends_with("added") || line.ends_with("reworded"))));
    Verifier verifier;
    for (const std::string& line : split(fix(verifier, Source("t", text), Fixes::all).text.text(), "\n"))
      CHECK_THAT(result, has(line + "\n"));
  }
}

TEST_CASE("a sentence that wraps is kept or commented out whole, and nothing is written inside it") {
  const Strings words = split(
      "If you can win, win. Otherwise block. Otherwise block. Otherwise take the centre, "
      "because it lies on four lines. Otherwise play anywhere. Otherwise take a corner.");
  // Each line end falls somewhere else in the text.
  for (std::size_t cut = 6; cut < words.size(); ++cut) {
    const std::string above =
        join(Strings(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(cut)), " ");
    const std::string below =
        join(Strings(words.begin() + static_cast<std::ptrdiff_t>(cut), words.end()), " ");
    if (above.ends_with('.')) continue;
    CHECK_THAT(completed_text(above + "\n" + below + "\n"),
               has("// removed: " + above + "\n// removed: " + below + "\n"));
  }
}

TEST_CASE("a sentence runs on after a comma at the end of its line") {
  CHECK_THAT(completed_text(unbeaten + "6. Take a corner,\n   otherwise take a side,\n   otherwise block.\n"),
             has("// removed: 6. Take a corner,\n// removed:    otherwise take a side,\n"));
}

TEST_CASE("rules are added below a comment that runs on from the last one") {
  const std::string last = "5. Take the centre /* it lies\n   on four lines */\n";
  CHECK_THAT(completed_text(replaced(unbeaten, "5. Take the centre\n", last)), has("\n" + last + "IF BOARD"));
}

TEST_CASE("a word that leads to a dead rule goes with it") {
  CHECK_THAT(completed_text(unbeaten + "6. Anywhere\nOtherwise:\n7. Side\n"),
             has("6. Anywhere\n// removed: Otherwise:\n// removed: 7. Side\n"));
}

TEST_CASE("text that breaks off becomes a comment, and the comments after it stay") {
  const std::string whole = unbeaten + "6. Corner\n7. Side\n";
  for (const std::string last :
       {"8. Cross your fingers and hope...", "Next week I will try it on my sister..."})
    CHECK(completed_text(whole + last + "\n// by Ana\n") == whole + "// removed: " + last + "\n// by Ana\n");
}

TEST_CASE("added lines end as the author's do") {
  CHECK_THAT(completed_text("If I can win\r  win\rElse\r  take a corner\r"), !has("\n"));
}

TEST_CASE("a list that games jump to outlives the dead moves before it") {
  const std::string result =
      completed_text("Going first:\nGO TO EACH TURN\nPLACE ON A\nEACH TURN\n" + unbeaten +
                     "6. Corner\n7. Side\nGoing second:\nEACH TURN\n" + unbeaten + "6. Corner\n7. Side\n");
  CHECK_THAT(result, has("// removed: PLACE ON A\nEACH TURN\n1. Win\n"));
}

TEST_CASE("two rules change places with their labels and their reasons") {
  Verifier verifier(under("tic-tac-toe"));
  const std::string rest = "3. Fork\n4. Block a fork\n5. Take the centre\n6. Corner\n7. Side\n";
  const Source text("t", "1. **Defence:** block, because it keeps the game going\n2. Win.\n" + rest);
  CHECK(fix(verifier, text, Fixes::all).text.text() ==
        "1. Win.\n2. **Defence:** block, because it keeps the game going\n" + rest);
}

TEST_CASE("a label above a rule and a reason below it stay with that rule") {
  const std::string rest = "3. Fork\n4. Block a fork\n5. Take the centre\n6. Corner\n7. Side\n";
  const std::string attack = "Attack:\n   Win if you can.\n";
  const std::string defence = "Defence:\n   Block the opponent.\n   (it is the safest way)\n";
  CHECK(completed_text("1. " + defence + "2. " + attack + rest) == "1. " + attack + "2. " + defence + rest);
  CHECK_THAT(completed_text("1. " + attack + "2. " + defence + "3. Centre\n4. Corner\n5. Side\n"),
             has("\n1. " + attack + "2. " + defence) && !has("Going"));
}

TEST_CASE("no swap is offered that would tear a sentence, or could not be read") {
  for (const char* text :
       {"First, block the opponent. Then win if you can. Then play anywhere.\n",
        "1. If the opponent can win, block\n2. Otherwise, if you can win, win\n3. Anywhere\n"}) {
    Verifier verifier(under("tic-tac-toe"));
    CHECK(fix(verifier, Source("t", text), Fixes::all).text.text() == text);
  }
}

TEST_CASE("completing a completed text changes nothing, however its blocks end") {
  const std::string once =
      completed_text("If I can win\n  win\nElse if the opponent can win\n  block\nElse\n  take a corner\n");
  CHECK(completed_text(once) == once);
}

TEST_CASE("complete for one side says when the other shares its text") {
  Verifier verifier({.side = Side::first});
  CHECK(complete(verifier, Source("t", bundled("never-loses.txt") + "8. Anywhere\n")).changed_other_side);
  CHECK_FALSE(complete(verifier, Source("t", bundled("original.txt"))).changed_other_side);
}

}  // namespace
}  // namespace tateti::test
