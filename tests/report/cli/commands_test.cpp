// The commands, run as a user runs them.
#include <nlohmann/json.hpp>

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("verify: exit status and JSON") {
  const Scratch scratch;
  scratch.write("s.txt", bundled("original.txt"));
  scratch.write("good.txt", bundled("by-symmetry.txt"));
  scratch.write("warned.txt", bundled("never-loses.txt") + "8. Play anywhere\n");
  scratch.write("empty.txt", "");
  CHECK(scratch.run("tateti verify - < good.txt").status == 0);
  CHECK(scratch.run("tateti verify warned.txt").status == 0);
  CHECK(scratch.run("tateti verify --strict warned.txt").status == 1);
  const Ran ran = scratch.run("tateti verify s.txt --format json --side first");
  CHECK(ran.status == 1);
  const auto file = nlohmann::json::parse(ran.out)["files"][0];
  CHECK(file["parts"].size() == 1);
  CHECK(file["findings"][4]["fix"].dump() ==
        R"({"edits":[{"column":19,"line":99,"new":"G","old":"D"}],"safe":true})");
  for (const auto& [name, cause] : {std::pair{"empty.txt", "empty.txt: the file is empty"},
                                    {"gone.txt", "gone.txt: there is no such file"},
                                    {".", "folder"}}) {
    const Ran failed = scratch.run(std::string("tateti verify ") + name);
    CHECK((failed.status == 2 && failed.out.empty()));
    CHECK_THAT(failed.err, has(cause));
  }
  const Ran many = scratch.run("tateti verify empty.txt good.txt s.txt");
  CHECK(many.status == 2);
  CHECK_THAT(many.out, has("empty.txt  not checked") && has("good.txt   sound") && has("s.txt      faulty"));
}

TEST_CASE("colour is for terminals, and language follows the locale") {
  const Scratch scratch;
  scratch.write("s.txt", "PLACE NF1 ON B\n");
  const auto on_terminal = [&](const std::string& prefix) {
    return scratch.run(prefix + " python3 -c 'import pty; pty.spawn([\"tateti\", \"verify\", \"s.txt\"])'")
        .out;
  };
  CHECK_THAT(scratch.run("tateti verify s.txt").out, !has("\x1B"));
  CHECK_THAT(on_terminal("TERM=xterm"), has("\x1B[1;31merror"));
  CHECK_THAT(on_terminal("TERM=xterm NO_COLOR=1"), has("error") && !has("\x1B"));
  CHECK_THAT(scratch.run("LC_ALL= LANG=es_AR.UTF-8 tateti verify s.txt").out,
             has("Veredicto") && has("[losing-move]"));
}

TEST_CASE("every command has help with an example, and mistakes get a suggestion") {
  const Scratch scratch;
  for (const std::string& command :
       split("verify fix complete diff solve query play graph export rules explain manual")) {
    CHECK_THAT(scratch.run("tateti " + command + " --help").out,
               has("Examples:") && has("tateti " + command));
    CHECK_THAT(scratch.run("tateti " + command + " --lang es -h").out, has("Ejemplos:"));
  }
  for (const auto& [typed, says] :
       {std::pair{"verfy", "did you mean `verify`?"},
        {"solve --rules tekko", "did you mean `teeko`?"},
        {"solve --form json", "did you mean `--format`?"},
        {"solve --format jsno", "did you mean `json`?"},
        {"solve --threads 0", "`--threads` takes a whole number from 1 to 1024"},
        {"complete --short --budget 1.5", "a whole number from 1 to 100000, not `1.5`"},
        {"diff a", "usage"},
        {"query E E", "E is already taken"},
        {"explain typos", "did you mean `typo`?"},
        {"solve --rules teeko --memory 10M", "would need about"}}) {
    const Ran ran = scratch.run(std::string("tateti ") + typed);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has(says));
  }
}

TEST_CASE("solve, query, rules and graph") {
  const Scratch scratch;
  CHECK_THAT(scratch.run("tateti solve --check --engine dense").out,
             has("5,390 positions") && has("744 if a turned or flipped board") && has("Checked"));
  CHECK(scratch.run("tateti query E A H B C G").out ==
        scratch.run("tateti query --board 'OOX/.X./OX. X'").out);
  CHECK_THAT(scratch.run("tateti rules achi --toml > mine && tateti solve --rules mine").out,
             has("5,724 positions"));
  CHECK(scratch.run("tateti graph | grep -c -- '->'").out == "21509\n");
  CHECK(scratch.run("tateti graph --fold --format graphml | grep -c '<node '").out == "744\n");
  CHECK(scratch.run("tateti graph --from 'E A' --depth 1 | grep -c -- '->'").out == "7\n");
}

TEST_CASE("play") {
  const Scratch scratch;
  scratch.write("s.txt", bundled("original.txt"));
  const Ran ran = scratch.run(R"(printf 'zz\nE\nhint\nA\nundo\nA\nB\nG\nundo\nD\n' | tateti play s.txt)");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, has("line 10 | PONER NF1 EN E") && has("`zz` is not a move") &&
                          has("E is already taken") && has("loses in 4 moves") &&
                          has("The strategy has no move here") && has("X plays H-G") && has("You lose."));
  CHECK_THAT(scratch.run("tateti play --as second").out, has("X plays E"));
}

TEST_CASE("play calls a draw when a position comes up for the third time") {
  const Scratch scratch;
  scratch.write("s.txt", "Rules: tant-fant\nGoing second:\nEACH TURN\n1. Move A-D\n2. Move D-A\n");
  const auto after = [&](const std::string& moves) {
    return scratch.run("printf '%s\\n' " + moves + " | tateti play s.txt").out;
  };
  const std::string round = "I-F F-I ";
  CHECK_THAT(after(round + "I-F"), has("O plays D-A") && !has("It is a draw"));
  CHECK_THAT(after(round + round + round), has("It is a draw"));
}

TEST_CASE("a big game is checked within its limit, and never passes at it") {
  const Scratch scratch;
  scratch.write("list.txt", "1. Win\n2. Block\n3. Take the centre\n4. Play anywhere\n");
  const Ran ran = scratch.run("tateti verify list.txt --rules teeko --limit 20000");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.out, has("error[losing-move]") && has("the check is incomplete"));
}

TEST_CASE("an edited copy of a built-in game does not pass for it") {
  const Scratch scratch;
  scratch.run("tateti rules achi --toml > same.toml; sed 's/pieces = 4/pieces = 3/' same.toml > my.toml");
  CHECK_THAT(scratch.run("tateti complete --rules same.toml").out, has("RULES: achi"));
  CHECK_THAT(scratch.run("tateti complete --rules my.toml").out, has("EACH TURN") && !has("RULES:"));
  CHECK_THAT(scratch.run("tateti solve --rules my.toml").out, has("achi (my.toml)"));
}

TEST_CASE("a flag for one file of a diff leaves an exported table alone") {
  const Scratch scratch;
  scratch.write("t.csv", "board,easy,hard\n.........,A,E\n");
  CHECK(scratch.run("tateti export t.csv --column hard -o e.csv && tateti diff t.csv e.csv --column hard")
            .status == 0);
}

}  // namespace
}  // namespace tateti::test
