// What each command does with a program, and how the line at fault is shown.
#include <nlohmann/json.hpp>

#include "tests/support/players.hpp"

namespace tateti::test {
namespace {

const std::string sound_program =
    python_brain + "def ai(board): return think(board, 'O', 'X')\nboard = [' '] * 9\n";
/// Line 8 answers the centre on a side.
const std::string slipped_program = replaced(sound_program, R"("." else 0)", R"("." else 1)");
const std::string as_second = " --rules tic-tac-toe --side second";

TEST_CASE("the line at fault, and an edit that cures it, are in every format") {
  const Scratch scratch;
  scratch.write("bot.py", slipped_program);
  const auto as = [&](const std::string& format) {
    const Ran ran = scratch.run("tateti verify --program bot.py --format " + format + as_second);
    CHECK(ran.status == 1);
    return ran.out;
  };
  const auto finding = nlohmann::json::parse(as("json"))["files"][0]["findings"][0];
  CHECK(finding["suspects"][0]["line"] == 8);
  CHECK(finding["line"] == 8);
  CHECK_THAT(as("text"), has("bot.py:8:") && has("if c.count(\".\") > 7") && has("change `1` to `0`"));
  for (const char* format : {"sarif", "junit", "markdown", "github"})
    CHECK_THAT(as(format), has("bot.py") && has("change `1` to `0`"));
  CHECK_THAT(as("html"), has("bot.py") && has("change <code>1</code> to <code>0</code>"));
  CHECK(scratch.run("tateti fix --unsafe --program bot.py -o mended.py" + as_second).status == 0);
  CHECK(scratch.read("mended.py") == sound_program);
}

TEST_CASE("a crash points at its own line, with its exception") {
  const std::string crashes = javascript_brain + R"(function ai(board) {
  if (board.join("") === "XXO") return board.corners.length;
  return think(board, "O", "X");
}
const board = Array(9).fill("");
)";
  const FileVerdict file = verdict_of(crashes, running(), "bot.js");
  CHECK(first_of(file, Code::unreadable).suspects.at(0).line == 15);
  CHECK_THAT(text_of(file), has("crashes with TypeError") && !has("node:internal"));
}

TEST_CASE("a missed block comes before a deeper blunder") {
  const FileVerdict file =
      verdict_of("def ai(board): return board.index(' ')\nboard = [' '] * 9\n", running(), "bot.py");
  CHECK_THAT(text_of(file).substr(0, text_of(file).find("\nerror[", 1)), has("fails to block"));
  CHECK(outline_of(file, Severity::error).size() == 2);
}

TEST_CASE("diff, baselines, export, play and a whole class take programs") {
  const Scratch scratch;
  scratch.write("old.py", sound_program);
  scratch.write("new.py", slipped_program);
  const Ran compared = scratch.run("tateti diff --program old.py new.py" + as_second);
  CHECK(compared.status == 1);
  CHECK_THAT(compared.out, has("broke: going second") && has("new.py:8"));
  CHECK(scratch
            .run("cp old.py bot.py && git init -q . && git add bot.py && git -c user.name=a -c "
                 "user.email=a@b commit -qm a && "
                 "cp new.py bot.py && tateti diff --since HEAD --program bot.py" +
                 as_second)
            .status == 1);
  CHECK(scratch
            .run("tateti verify --program bot.py --write-baseline b.json" + as_second +
                 "; tateti verify --program bot.py --baseline b.json" + as_second)
            .status == 0);
  CHECK(scratch
            .run("tateti export --program old.py -o table.csv" + as_second + " && tateti verify table.csv" +
                 as_second)
            .status == 0);
  CHECK_THAT(scratch.run("echo A | tateti play --program old.py" + as_second).out, has("E"));
  CHECK_THAT(scratch.run("tateti verify --program old.py new.py" + as_second).out,
             has("old.py  sound") && has("new.py  faulty"));
}

TEST_CASE("a check that is cut short reports what it found, and passes nothing") {
  const Scratch scratch;
  scratch.write(
      "slow.sh",
      "while read -r board mark; do : > asked; sleep 0.05; free=${board%%.*}; echo ${#free}; done\n");
  const std::string verify = "tateti verify --cells 0-8 --bot 'sh slow.sh'" + as_second;
  const Ran spent = scratch.run(verify + " --budget 1");
  CHECK(spent.status != 0);
  CHECK_THAT(spent.out, has("budget of 1 s") && has("incomplete"));
  // Without --foreground the signal is sent twice, and a second Ctrl-C ends tateti at once.
  const Ran interrupted = scratch.run("timeout --foreground --preserve-status -s INT 2 " + verify);
  CHECK(interrupted.status != 0);
  CHECK_THAT(interrupted.out, has("interrupted") && has("incomplete"));
}

TEST_CASE("an endless loop is shown where it runs, and is no verdict") {
  VerifyOptions options = running();
  options.answer_seconds = 2;
  const FileVerdict file =
      verdict_of(replaced(sound_program, "def ai(board): ",
                          "def ai(board):\n    while board.count(' ') == 8 and board[8] == 'X': pass\n    "),
                 options, "bot.py");
  CHECK_FALSE(passes(file));
  CHECK_THAT(text_of(file), has("bot.py:11") && has("still running after 2 s"));
}

}  // namespace
}  // namespace tateti::test
