// Players that are programs.

#include "scripted/jobs/inputs.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

FileVerdict verdict_on_shell(const std::string& script) {
  VerifyOptions options = under("tic-tac-toe");
  options.answer_seconds = script.find("sleep") == std::string::npos ? 60 : 0.5;
  return Verifier(options).verify_program({"sh", "-c", script});
}

TEST_CASE("the example bot has the published totals, and is asked once per position") {
  const Scratch scratch;
  const std::string log = (scratch.path / "asked").string();
  const FileVerdict file =
      verdict_on_shell("tee '" + log + "' | python3 '" PROJECT_FOLDER "/scripted/strategies/example-bot.py'");
  CHECK(games_of(file) == Strings{"80/14/0/0", "350/127/12/0"});
  CHECK(scratch.run("sort asked | uniq -d").out.empty());
  CHECK(scratch.read("asked").starts_with("......... X\n"));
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
    CHECK_THAT(render({"", {file}}), has(says) && has("standard error: oops") && has("at the start"));
  }
  CHECK_THAT(render({"", {verdict_on_shell("while read q; do printf 'E\\nA\\n'; done")}}),
             has("without being asked"));
  CHECK(first_of(verdict_on_shell("while read q; do echo E; done"), Code::illegal_move).reason.key ==
        "illegal.taken");
  CHECK_THAT(failure_of([] { Verifier().verify_program({"no-such-program"}); }),
             has("cannot start `no-such-program`"));
}

TEST_CASE("no child is left behind") {
  const Scratch scratch;
  scratch.write("bot.sh", "sleep 300 &\necho $! > child\nwait\n");
  const std::string is_gone =
      "; for i in $(seq 100); do grep -qs '^State:.[^Z]' /proc/$(cat child)/status || exit 0; sleep 0.1; "
      "done; exit 1";
  CHECK(scratch.run("tateti verify --bot 'sh bot.sh' --timeout 1" + is_gone).status == 0);
  CHECK(scratch
            .run("rm child; tateti verify --bot 'sh bot.sh' --timeout 60 & until test -s child; do sleep "
                 "0.05; done; sleep 0.2; kill $!" +
                 is_gone)
            .status == 0);
}

TEST_CASE("a command is split into words, with no expansion") {
  CHECK(split_command(R"(python3 "my bot.py" 'a "b' c\ d $HOME; *)") ==
        Strings{"python3", "my bot.py", "a \"b", "c d", "$HOME;", "*"});
  CHECK_THAT(failure_of([] { split_command("a 'b"); }), has("quotes closed"));
}

}  // namespace
}  // namespace tateti::test
