// Regression checks as people wire them up: baselines, patches, reports for CI, and C.

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

const std::string git_start =
    "git init -q . && git config user.name test && git config user.email test@example.invalid && git add -A "
    "&& git commit -qm start && ";

TEST_CASE("a baseline fails only on what is new") {
  const Scratch scratch;
  const std::string original = bundled("original.txt");
  const auto against = [&](const std::string& text, const std::string& flags = "") {
    scratch.write("s.txt", text);
    return scratch.run("tateti verify s.txt --strict --baseline b.json " + flags);
  };
  scratch.write("s.txt", original);
  REQUIRE(scratch.run("tateti verify s.txt --write-baseline b.json").status == 0);
  const std::string written = scratch.read("b.json");
  CHECK(against("\n\n" + lower_case(original)).status == 0);
  CHECK(against(replaced(original, "MOVER NF1 A H", "MOVER NF1 A D")).status == 1);
  const std::size_t arm = original.find("      CASO RF2 = A");
  const Ran grown = against(std::string(original).erase(arm, original.find("      CASO RF2 = B") - arm));
  CHECK(grown.status == 1);
  CHECK_THAT(grown.out, has("has grown by 1 position"));
  const std::string mended =
      replaced(original, "RF3 = D ENTONCES\n      MOVER NF2 A I", "RF3 = G ENTONCES\n      MOVER NF2 A I");
  CHECK_THAT(against(mended).out, has("the baseline still lists") && has("OOX/.X./OX. X"));
  CHECK(against(original.substr(0, original.find("Jugando segundo"))).status == 1);
  CHECK(scratch.read("b.json") == written);
  CHECK(against(replaced(mended, "MOVER NF1 A H", "MOVER NF1 A D"), "--prune-baseline").status == 1);
  CHECK_THAT(against(mended).out, !has("stale"));
  CHECK(against(original).status == 1);
  CHECK(against(original, "--rules tateti-king").status == 2);
}

TEST_CASE("fix previews a patch that git accepts, and keeps permissions and links") {
  const Scratch scratch;
  scratch.write("my dir/é s.txt", replaced(bundled("original.txt"), "CASO RF1 = A\n", "CASO RF1 = A\r\n"));
  const Ran ran = scratch.run("cp my*/* copy && chmod 640 copy && ln -s copy link && " + git_start +
                              "tateti fix --diff my*/* | git apply && tateti fix link && cmp my*/* copy && "
                              "test -L link && stat -c %a copy && git diff --numstat copy");
  CHECK(ran.out == "640\n2\t2\tcopy\n");
}

TEST_CASE("only a baseline is overwritten with one") {
  const Scratch scratch;
  scratch.write("s.txt", bundled("original.txt"));
  const std::string table = R"([{"board": ".........", "move": "E", "note": "accepted"}])";
  scratch.write("t.json", table);
  CHECK_THAT(scratch.run("tateti verify --write-baseline t.json s.txt").err, has("is not a baseline"));
  CHECK(scratch.read("t.json") == table);
  scratch.write("b.json", project_file("tests/fixtures/format-1/baseline.json"));
  CHECK(scratch.run("for i in 1 2; do tateti verify --write-baseline b.json s.txt || exit; done").status ==
        0);
}

TEST_CASE("a baseline says what it cannot guard, and pruning does not change its format") {
  const Scratch scratch;
  const Ran old = scratch.run(
      "cp \"$PROJECT\"/tests/fixtures/format-1/{strategy.txt,baseline.json} . && "
      "tateti complete strategy.txt -o whole.txt && "
      "tateti verify whole.txt --baseline baseline.json --prune-baseline");
  CHECK_THAT(old.out, has("no record of the play"));
  CHECK_THAT(old.err, has("Removed") && !has("Removed 0"));
  CHECK_THAT(scratch.read("baseline.json"), has(R"("format": 1)"));
  CHECK_THAT(scratch.run("tateti verify strategy.txt whole.txt --baseline baseline.json").out,
             has("no entry for this file"));
  CHECK_THAT(scratch
                 .run("tateti verify whole.txt --write-baseline b.json && sed -i 's/X: /X: Z/' b.json && "
                      "tateti verify whole.txt --baseline b.json")
                 .err,
             has("b.json: the play recorded for whole.txt does not fit"));
}

TEST_CASE("a baseline guards a program too") {
  const Scratch scratch;
  const std::string verify =
      "tateti verify --rules tic-tac-toe --bot \"python3 $PROJECT/scripted/strategies/example-bot.py\"";
  CHECK(scratch.run(verify + " --write-baseline b.json && " + verify + " --baseline b.json").status == 0);
  CHECK_THAT(scratch.read("b.json"), has(".../.../... X: "));
}

TEST_CASE("JUnit's cases keep their names when lines move, and no two share one") {
  const Scratch scratch;
  const auto names_in = [&](const std::string& text, const std::string& name) {
    scratch.write(name, text);
    return split(scratch.run("tateti verify --format junit " + name + " | grep '<testcase' | sort").out,
                 "\n");
  };
  const std::string original = bundled("original.txt");
  const Strings names = names_in(original, "s.txt");
  CHECK(names.size() == 13);
  CHECK(std::ranges::adjacent_find(names) == names.end());
  CHECK_THAT(join(names, "\n"), !has(" #"));
  const std::size_t arm = original.find("      CASO RF2 = A");
  const std::size_t next = original.find("      CASO RF2 = B");
  CHECK(names_in("\n\n" + original, "s.txt") == names);
  CHECK(names_in(original.substr(0, arm) + "\n// moved\n" + original.substr(arm, next - arm) + "\n" +
                     original.substr(next),
                 "s.txt") == names);
  const std::string rows[] = {".........,E\n", "O...X....,I\n", "..O.X....,C\n", ".O..X....,H\n"};
  CHECK(names_in("board,move\n" + rows[0] + rows[1] + rows[2] + rows[3], "t.csv") ==
        names_in("board,move\n" + rows[3] + rows[2] + rows[0] + rows[1], "t.csv"));
}

TEST_CASE("an exported C header compiles, and plays as its strategy does") {
  const Scratch scratch;
  scratch.write("main.c", R"(#include <stdio.h>
#include "strategy.h"
int main(void) {
  const char *names[] = TATETI_CELL_NAMES;
  char board[TATETI_CELLS + 1], turn;
  int from, to;
  while (scanf("%9s %c", board, &turn) == 2 && tateti_move(board, turn, &from, &to)) {
    printf("%s%s%s\n", from < 0 ? "" : names[from], from < 0 ? "" : "-", names[to]);
    fflush(stdout);
  }
  return 0;
})");
  const Ran ran = scratch.run(
      "tateti complete -o s.txt && tateti export s.txt -o strategy.h && cc -std=c99 -Wall -Wextra "
      "-Wconversion -Werror main.c -o bot && tateti verify --strict --bot ./bot");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, has("at least a win in 5 moves"));
}

TEST_CASE("an exported table keeps its game, and fix does not guess one") {
  const Scratch scratch;
  scratch.write("s.txt", bundled("never-loses.txt"));
  CHECK(scratch.run("tateti export s.txt -o t.csv && tateti verify --strict t.csv && tateti diff s.txt t.csv")
            .status == 0);
  CHECK_THAT(scratch.run("cut -d, -f1-3 t.csv > bare.csv && tateti fix bare.csv").err,
             has("read as `tic-tac-toe`"));
  CHECK_THAT(scratch.run("grep -E '^(b|([XO/]*[.]){4})' bare.csv > early.csv && tateti fix early.csv").err,
             has("say which game"));
}

TEST_CASE("export refuses a script whose move depends on history") {
  const Scratch scratch;
  scratch.write("s.txt",
                "NF1 = E\nSI RF1 = A, B ENTONCES\nNF2 = F\nSI RF1 = A ENTONCES\nNF3 = C\nSINO\nNF3 = G\nFIN "
                "SI\nFIN SI\n");
  const Ran ran = scratch.run("tateti export s.txt");
  CHECK((ran.status == 2 && ran.out.empty()));
  CHECK_THAT(ran.err, has("after E A F B, line 5: C") && has("after E B F A, line 7: G"));
}

TEST_CASE("GitHub annotations") {
  const Scratch scratch;
  scratch.write("a,b%.txt", "PLACE NF1 ON B\n");
  CHECK_THAT(
      scratch.run("tateti verify --format github a*").out,
      has("::error title=losing-move,file=a%2Cb%25.txt,line=1,col=1::playing B loses") && has("Verdict:"));
}

}  // namespace
}  // namespace tateti::test
