// Sound, faulty and not checked, in every format; and the hint that the rules may be the wrong ones.
#include <nlohmann/json.hpp>

#include "scripted/jobs/baseline.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

const std::string simple_list = "1. Win\n2. Block\n3. Centre\n4. Corner\n5. Side\n";
const std::string unread_list = "Rules: tic-tac-toe\n1. Win\n2. Block\n3. Play wherever the moon suggests\n";

std::string shown_as(const FileVerdict& file, Format format) { return render({"", {file}}, {format}); }

FileVerdict all_accepted(const std::string& text) {
  Verifier verifier({.keep_play = true});
  FileVerdict file = verifier.verify(Source("test.txt", text));
  apply_baseline("baseline.json", record(file), file);
  return file;
}

TEST_CASE("every format says the result") {
  for (const auto& [text, result, says, look, junit] :
       {std::array<std::string, 5>{bundled("never-loses.txt"), "sound", "is sound", "pass", "system-out"},
        {bundled("original.txt"), "faulty", "is faulty", "fail", "failure"},
        {unread_list, "not-checked", "Verdict: not checked", "unchecked", "error"}}) {
    const FileVerdict file = verdict_of(text, {.map_play = true});
    CHECK(name(result_of(file)) == result);
    for (const Format format : {Format::text, Format::markdown, Format::html})
      CHECK_THAT(shown_as(file, format), has(says));
    CHECK_THAT(shown_as(file, Format::html), has("banner " + look) && has("card side " + look));
    CHECK(nlohmann::json::parse(shown_as(file, Format::json))["files"][0]["result"] == result);
    CHECK(nlohmann::json::parse(
              shown_as(file, Format::sarif))["runs"][0]["artifacts"][0]["properties"]["result"] == result);
    CHECK_THAT(shown_as(file, Format::junit), has("verdict: " + result + "\">\n      <" + junit));
    CHECK_THAT(shown_as(file, Format::github), has(" title=" + result + ","));
  }
}

TEST_CASE("an unread strategy is called neither wrong nor right") {
  const FileVerdict file = verdict_of(unread_list);
  CHECK_FALSE(passes(file));
  CHECK_THAT(shown_as(file, Format::junit), !has("<failure"));
  CHECK_THAT(render({"", {file, file}}),
             !has("faulty") && !has("sound") && !has("loses by") && !has("fails"));
}

TEST_CASE("text that no game reaches leaves a strategy not checked, unless another game shows an error") {
  FileVerdict file = verdict_of(bundled("never-loses.txt"));
  for (const Code code : {Code::unreadable, Code::cut_off}) {
    file.findings = {{code, Severity::error, Side::second}};
    CHECK(result_of(file) == CheckResult::not_checked);
    CHECK(result_of(file, Side::first) == CheckResult::sound);
  }
  file.findings[0].scene.emplace();
  CHECK(result_of(file) == CheckResult::faulty);
  CHECK(result_of(verdict_of("PLACE NF1 ON B\nPLACE NF2 wherever the moon suggests\n")) ==
        CheckResult::faulty);
}

TEST_CASE("a side is judged by its own games, when the finding names the other") {
  FileVerdict file = verdict_of(unread_list);
  REQUIRE(file.findings.size() == 1);
  const Side unnamed = other(file.findings[0].side.value_or(Side::first));
  CHECK(result_of(file, unnamed) == CheckResult::not_checked);
  file.findings[0].code = Code::typo;
  CHECK(result_of(file, unnamed) == CheckResult::faulty);
}

TEST_CASE("a row that was not read is not blamed as a missing one") {
  const std::string table = bundled("first-player.csv");
  const Source rows("", table);
  const Span row = rows.line(3);
  const auto result_with = [&](const std::string& text) {
    return result_of(verdict_of(std::string(table).replace(row.begin, row.end - row.begin, text), "t.csv"));
  };
  CHECK(result_with("") == CheckResult::faulty);
  CHECK(result_with("what,X,E") == CheckResult::not_checked);
}

TEST_CASE("a limit, or a file that does not load, is not checked") {
  CHECK(result_of(verdict_of(bundled("never-loses.txt"), {.most_situations = 5})) ==
        CheckResult::not_checked);
  CHECK(result_of(verdict_of("PLACE NF1 ON B\n", {.most_situations = 5})) == CheckResult::faulty);
  const Ran ran = Scratch().run("tateti verify one other --format json");
  CHECK(nlohmann::json::parse(ran.out)["files"][1]["result"] == "not-checked");
}

TEST_CASE("a baseline changes what passes, and not the result") {
  const FileVerdict faulty = all_accepted(bundled("original.txt"));
  const FileVerdict unread = all_accepted(unread_list);
  CHECK((passes(faulty) && result_of(faulty) == CheckResult::faulty));
  CHECK((passes(unread) && result_of(unread) == CheckResult::not_checked));
  CHECK_THAT(render({"", {faulty, unread}}), has("faulty, but accepted") && has("not checked, but accepted"));
  CHECK_THAT(render({"", {faulty, unread}}, {Format::junit}), !has("<failure") && !has("<error"));
}

TEST_CASE("the tic-tac-toe hint comes first, with the verdict under those rules") {
  const FileVerdict file = verdict_of(simple_list, {.map_play = true});
  const std::string verdict = "it loses 64 of 1,624 games going second";
  for (const Format format : {Format::text, Format::markdown, Format::html}) {
    const std::string report = shown_as(file, format);
    CHECK(report.find(verdict) < std::min(report.find("Verdict:"), report.find("losing-move")));
    CHECK(report.find("plain tic-tac-toe") == report.rfind("plain tic-tac-toe"));
  }
  CHECK_THAT(nlohmann::json::parse(shown_as(file, Format::json))["files"][0]["remarks"][0].get<std::string>(),
             has("--rules tic-tac-toe") && has(verdict));
  CHECK_THAT(shown_as(verdict_of(simple_list, {.side = Side::first}), Format::text),
             has("it is sound going first"));

  CHECK_FALSE(verdict_of(simple_list, under("tateti")).as_tic_tac_toe);
  CHECK_FALSE(verdict_of("Rules: tateti\n" + simple_list).as_tic_tac_toe);
  CHECK_FALSE(verdict_of(bundled("original.txt")).as_tic_tac_toe);
}

}  // namespace
}  // namespace tateti::test
