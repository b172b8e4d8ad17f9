// The workbench's answers, without a browser. tests/outside/workbench.test.js drives the page itself.
#include "report/workbench/workbench.hpp"

#include <random>

#include "report/workbench/draft.hpp"
#include "tests/support/documents.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

using workbench::editor_text;
using workbench::file_json;
using workbench::revised;

Json asked(const std::string& job, const std::string& name, const std::string& bytes,
           const Json& more = Json::object()) {
  static workbench::Verifiers verifiers;
  Json request{{"job", job},
               {"file", file_json(name, bytes)},
               {"settings", {{"game", ""}, {"flags", Json::object()}}}};
  request.merge_patch(more);
  return workbench::answer(request, verifiers, [](const std::string&) {});
}

std::string bytes_of(const Json& file) {
  const Json::binary_t& bytes = file["bytes"].get_binary();
  return {bytes.begin(), bytes.end()};
}

std::string failure_in(const Json& answer) { return answer.value("failure", "no failure"); }

TEST_CASE("an edited file keeps its encoding, and each line its ending") {
  const auto saved = [](const std::string& bytes, const std::string& typed) {
    return bytes_of(asked("save", "s.txt", bytes, {{"text", typed}})["files"][0]);
  };
  CHECK(saved("a\xF1o\r\nb\r\n", "año\nñ\nb\n") == "a\xF1o\r\n\xF1\r\nb\r\n");
  CHECK(saved("\xEF\xBB\xBFuno\rdos", "uno\ndos\ntres") == "\xEF\xBB\xBFuno\rdos\rtres");
  CHECK(saved(std::string("\xFF\xFEu\0\n\0", 6), "ñ\n") == std::string("\xFF\xFE\xF1\0\n\0", 6));
  CHECK(saved("a\nb\r\nc\nd\r\ne\n", "A\nb\nc\nD\ne\n") == "A\nb\r\nc\nD\r\ne\n");
  CHECK(saved("", "a\nb") == "a\nb");

  const Json beyond = asked("save", "s.txt", "a\xF1o\r\n", {{"text", "año →\n"}});
  CHECK(bytes_of(beyond["files"][0]) == "año →\r\n");
  CHECK_THAT(beyond["says"][0].get<std::string>(), has("saved as UTF-8"));
}

TEST_CASE("saving tells of the settings that the file does not hold") {
  const auto says = [](const std::string& text, const Json& settings) {
    return asked("save", "s.txt", text, {{"settings", settings}})["says"].dump();
  };
  CHECK(says("Rules: achi\n1. Win", {{"game", "achi"}, {"flags", {{"budget", "9"}}}}) == "[]");
  CHECK_THAT(says("1. Win", {{"game", "achi"}, {"flags", {{"by-symmetry", true}, {"limit", "bad"}}}}),
             has("`--rules achi --by-symmetry --limit bad`"));
  CHECK_THAT(says("Rules: chess\n1. Win", {{"game", "achi"}}), has("`--rules achi`"));
}

TEST_CASE("a revised file holds what was typed, whatever its line ends") {
  std::mt19937 random(16);
  const auto text_of = [&](const Strings& pieces) {
    std::string text;
    for (auto count = random() % 12; count > 0; --count) text += pieces[random() % pieces.size()];
    return text;
  };
  for (int round = 0; round < 3000; ++round) {
    const Source opened("s.txt", text_of({"a", "b", "\n", "\r", "\r\n"}));
    const std::string typed = text_of({"a", "b", "ñ", "\n", "\n"});
    CAPTURE(opened.text(), typed);
    REQUIRE(editor_text(revised(opened, typed)) == typed);
    REQUIRE(revised(opened, editor_text(opened)).bytes() == opened.bytes());
  }
}

TEST_CASE("an edited row of a workbook stays in its sheet") {
  const auto row = [](const std::string& text) {
    return "<row><c t='inlineStr'><is><t>" + text + "</t></is></c></row>";
  };
  const Source opened("b.xlsx", xlsx({{"One", row("a") + row("b")}, {"Two", row("c") + row("d")}}));
  const Source edited =
      revised(opened, replaced(replaced(editor_text(opened), "b\n", "B\nnew\n"), "c\n", "c\nlater\n"));
  CHECK(edited.text(edited.sheets()[0].span) == "a\nB\nnew\n");
  CHECK(edited.text(edited.sheets()[1].span) == "c\nlater\nd\n");
}

TEST_CASE("marks are placed as the editor counts, and a fix's edits mend the text") {
  const std::string before = "// 😀 ñ\n";
  const std::size_t extra_bytes = before.size() - 8;
  std::string typed = before + bundled("original.txt").substr(bundled("original.txt").find("A B C"));
  const Json check = asked("check", "s.txt", "x\r\n", {{"text", typed}});
  CHECK(check["asides"][0] == Json{{"from", 0}, {"to", 7}});
  const Json& typo = check["marks"][0];
  const std::size_t at = typo["from"].get<std::size_t>() + extra_bytes;
  CHECK(typed.substr(at - 14, 15) == "SINO SI RF3 = D");
  CHECK(typo["fix"]["edits"] == Json::array({{{"from", typo["from"]}, {"to", typo["to"]}, {"insert", "G"}}}));
  CHECK(check["sides"][0]["says"] == "Faulty: unfinished");
  typed[at] = 'G';
  CHECK(asked("check", "s.txt", "x\r\n", {{"text", typed}})["sides"][0]["says"] == "Sound: always wins");
}

TEST_CASE("a fix that was proved with others has no edits of its own") {
  const std::string text = replaced(bundled("original.txt"), "MOVER NF1 A H", "MOVER NF1 A D");
  const FileVerdict file = verdict_of(text);
  const auto needs_others = [](const Finding& finding) {
    return finding.fix && finding.fix->builds_on_others;
  };
  const auto is_left_to_fix = [](const Json& mark) {
    return mark["fix"].is_object() && mark["fix"]["edits"].is_null();
  };
  const Json check = asked("check", "s.txt", text);
  CHECK(std::ranges::count_if(file.findings, needs_others) > 0);
  CHECK(std::ranges::count_if(file.findings, needs_others) ==
        std::ranges::count_if(check["marks"], is_left_to_fix));
  const Json fixed = asked("fix", "s.txt", text, {{"isSafe", true}});
  CHECK(result_of(verdict_of(fixed["text"]), Side::first) == CheckResult::sound);
}

TEST_CASE("no fix is offered while the game is in doubt") {
  const Json check = asked("check", "s.txt", replaced(bundled("common-list.txt"), "Reglas: tic-tac-toe", ""));
  CHECK(check["hint"]["heading"] == "Rules: tic-tac-toe");
  CHECK(std::ranges::all_of(check["marks"], [](const Json& mark) { return mark["fix"].is_null(); }));
}

TEST_CASE("what only the command line can do points there") {
  for (const char* job : {"open", "check"})
    CHECK_THAT(failure_in(asked(job, "bot.py", "print(1)")), has("`tateti verify --program bot.py`"));
  CHECK_THAT(failure_in(asked("check", "s.txt", "Rules: teeko\n1. Win")), has("`teeko` is too large a game"));
  CHECK_THAT(
      failure_in(asked("check", "s.txt", "1. Win", {{"settings", {{"game", "teeko"}}}, {"language", "es"}})),
      has("La línea de comandos"));
}

TEST_CASE("bad input is answered with its cause, and its line if that is in the editor") {
  const auto with_flag = [](const char* flag, const char* value) {
    return failure_in(asked("check", "s.txt", "1. Win", {{"settings", {{"flags", {{flag, value}}}}}}));
  };
  for (const char* limit : {"0", "1.5", "-1", "many", "99999999999999999999"})
    CHECK_THAT(with_flag("limit", limit), has("--limit"));
  CHECK(failure_in(asked("check", "s.txt", "1. Win", {{"text", " \n"}})) == "The file is empty");
  CHECK(failure_in(asked("open", "s.txt", std::string(most_file_bytes + 1, 'a'))).starts_with("s.txt: "));
  CHECK(asked("check", "s.txt", "", {{"text", "\nRules: chess\n1. Win"}})["line"] == 2);
  const Json bad_rules =
      asked("check", "s.txt", "1. Win", {{"settings", {{"game", file_json("r.toml", "\npieces = ")}}}});
  CHECK(failure_in(bad_rules).starts_with("r.toml:2:"));
  CHECK(bad_rules["line"] == 0);
}

TEST_CASE("a completion becomes another file only if its own would be read otherwise") {
  const Json plain{{"isShort", false}};
  CHECK_FALSE(asked("complete", "s.txt", bundled("common-list.txt"), plain).contains("file"));
  const Json document = asked("complete", "s.docx",
                              docx(word_paragraph("Rules: tic-tac-toe") + word_paragraph("1. Win")), plain);
  CHECK(document["file"]["name"] == "s.txt");
  CHECK(passes(verdict_of(bytes_of(document["file"])), true));
  CHECK(passes(verdict_of(asked("complete", "s.txt", "", {{"isShort", false}, {"text", ""}})["text"]), true));
}

}  // namespace
}  // namespace tateti::test
