// Players in any language, behind the line protocol.

#include "scripted/jobs/inputs.hpp"
#include "tests/support/players.hpp"

namespace tateti::test {
namespace {

FileVerdict verdict_on_shell(const std::string& script) {
  VerifyOptions options = under("tic-tac-toe");
  options.answer_seconds = script.find("sleep") == std::string::npos ? 60 : 0.5;
  return Verifier(options).verify_program({"sh", "-c", script});
}

TEST_CASE("the example bot has the published totals, and is tested, not proved") {
  const Scratch scratch;
  const std::string log = (scratch.path / "asked").string();
  const FileVerdict file =
      verdict_on_shell("tee '" + log + "' | python3 '" PROJECT_FOLDER "/scripted/strategies/example-bot.py'");
  CHECK(games_of(file) == Strings{"80/14/0/0", "350/127/12/0"});
  CHECK_FALSE(file.proved);
  CHECK_THAT(scratch.read("asked"), has("X........ O\n"));
}

TEST_CASE("a crash, nonsense or silence is a finding with its position and standard error") {
  for (const auto& [script, says] : {std::pair{"echo oops >&2; exit 3", "exited with status 3"},
                                     {"echo oops >&2; kill -KILL $$", "crashed"},
                                     {"read q; echo oops >&2; echo banana", "answered `banana`"},
                                     {"echo oops >&2; sleep 30", "no answer in 0.5 s"},
                                     {"echo oops >&2; yes | tr -d '\\n'", "over the limit"}}) {
    CAPTURE(script);
    const FileVerdict file = verdict_on_shell(script);
    CHECK_FALSE(passes(file));
    CHECK_THAT(render({"", {file}}), has(says) && has("the program printed: oops") && has("at the start"));
  }
  CHECK_THAT(render({"", {verdict_on_shell("while read q; do printf 'thinking\\nA\\n'; done")}}),
             has("a stray line, `thinking`"));
  CHECK(first_of(verdict_on_shell("while read q; do echo E; done"), Code::illegal_move).reason.key ==
        "illegal.taken");
  CHECK_THAT(failure_of([] { Verifier().verify_program({"no-such-program"}); }),
             has("cannot start `no-such-program`"));
}

/// Going second, with `choice` as its answer for `board`.
FileVerdict verdict_on_bot(const std::string& setup, const std::string& choice) {
  const std::string loop =
      "\nfor line in sys.stdin:\n    board = line[:9]\n    print(" + choice + ", flush=True)\n";
  VerifyOptions options = running();
  options.cells = "0-8";
  return Verifier(options).verify_program(
      {"python3", "-c",
       python_brain + "import functools, random, sys\nthink = functools.cache(think)\n" + setup + loop});
}

TEST_CASE("every answer of a bot that draws at random counts") {
  const FileVerdict file =
      verdict_on_bot("", "1 if board == 'X........' and random.random() < 0.7 else think(board, 'O', 'X')");
  CHECK_THAT(witness_of(file, first_of(file, Code::losing_move)), Catch::Matchers::StartsWith("0 1"));
}

TEST_CASE("a bot that remembers its game is asked in the order of real games") {
  const FileVerdict file = verdict_on_bot(R"(
def reply(board):
    global turn
    turn = 1 if board.count(".") == 8 else turn + 1
    return think(board, "O", "X") if turn == board.count("X") else board.index("."))",
                                          "reply(board)");
  CHECK(passes(file));
  CHECK_THAT(text_of(file), has("tested"));
}

TEST_CASE("no baseline passes a bot that was not asked everything") {
  const Scratch scratch;
  scratch.write("bot.sh", "read -r question; sleep 30\n");
  const std::string verify = "tateti verify --rules tic-tac-toe --bot 'sh bot.sh' --timeout 0.2 ";
  CHECK_THAT(scratch.run(verify + "--format json").out, has("not-checked"));
  scratch.run(verify + "--write-baseline b.json");
  CHECK(scratch.run(verify + "--baseline b.json").status != 0);
}

TEST_CASE("Node's exception is shown without its internals") {
  const Scratch scratch;
  scratch.write("bot.js",
                "require('readline').createInterface({input: process.stdin}).on('line', (q) => q.a.b);\n");
  CHECK_THAT(scratch.run("tateti verify --rules tic-tac-toe --side first --bot 'node bot.js'").out,
             has("TypeError: Cannot read") && !has("node:internal"));
}

TEST_CASE("no child is left behind") {
  const Scratch scratch;
  scratch.write("bot.sh", "sleep 300 &\necho $! > child\nwait\n");
  const std::string is_gone =
      "; for i in $(seq 100); do grep -qs '^State:.[^Z]' /proc/$(cat child)/status || exit 0; sleep 0.1; "
      "done; exit 1";
  CHECK(scratch.run("tateti verify --bot 'sh bot.sh' --timeout 1" + is_gone).status == 0);
  // A shell starts its background jobs with SIGQUIT ignored, so `timeout` passes the signal on.
  for (const std::string signal : {"TERM", "QUIT"})
    CHECK(scratch
              .run("rm child; ulimit -c 0; timeout 60 tateti verify --bot 'sh bot.sh' --timeout 60 & until "
                   "test -s child; do sleep "
                   "0.05; done; sleep 0.2; kill -" +
                   signal + " $!" + is_gone)
              .status == 0);
}

TEST_CASE("a command is split into words, with no expansion") {
  CHECK(split_command(R"(python3 "my bot.py" 'a "b' c\ d $HOME; *)") ==
        Strings{"python3", "my bot.py", "a \"b", "c d", "$HOME;", "*"});
  CHECK_THAT(failure_of([] { split_command("a 'b"); }), has("quotes closed"));
}

}  // namespace
}  // namespace tateti::test
