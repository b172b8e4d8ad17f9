// Whole messages, compared with the files in tests/golden. UPDATE_GOLDEN=1 rewrites those.
#include <cstdlib>
#include <fstream>

#include "report/formats/escape.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

void check_golden(const std::string& name, const std::string& text) {
  if (std::getenv("UPDATE_GOLDEN") != nullptr) std::ofstream(PROJECT_FOLDER "/tests/golden/" + name) << text;
  CHECK(text == project_file("tests/golden/" + name));
}

TEST_CASE("every finding code has an example that gets it, in both languages") {
  const Scratch scratch;
  for (const std::string language : {"en", "es"}) {
    std::string all;
    for (const std::string_view code : code_names) {
      const Ran ran = scratch.run("tateti explain --lang " + language + " " + std::string(code));
      CHECK_THAT(ran.out, has("[" + std::string(code) + "]: "));
      all += ran.out.substr(ran.out.rfind("\n\n") + 1);
    }
    check_golden("findings." + language + ".txt", all);
  }
}

TEST_CASE("the report on the bundled strategy") {
  const Verdict verdict{"tateti", {verdict_of(bundled("original.txt"), "original.txt")}};
  check_golden("original.txt", render(verdict));
  check_golden("original.md", render(verdict, {Format::markdown, Language::spanish}));
}

TEST_CASE("a caret counts columns, not bytes") {
  CHECK_THAT(
      render({"", {verdict_of("PONER NF1 EN E\n/* ñ 日本 */\tPONER NF2 EN Ω\nGANAR\n")}}),
      has("test.txt:2:25\n  2 | /* ñ 日本 */    PONER NF2 EN Ω\n    |                              ^\n"));
}

TEST_CASE("users' text stays text in every format") {
  const std::string nasty = "</script><img src=x onerror=alert(1)>&\x1B[2J\u202E```|{0}\n::error::x.txt";
  const Verdict verdict{
      "tateti", {verdict_of("PONER NF1 EN E // " + nasty + "\nGANAR\n", {.map_play = true}, nasty + "\xFF")}};
  for (const Format format : {Format::text, Format::json, Format::html, Format::markdown, Format::sarif,
                              Format::junit, Format::github})
    CHECK_THAT(render(verdict, {format}),
               !has("\x1B") && !has("\u202E") && !has("\xFF") && !has("\n::error::"));
  CHECK_THAT(render(verdict, {Format::html}), !has("<img") && has("&lt;img"));
  CHECK_THAT(render(verdict, {Format::junit}), !has("<img"));
  CHECK(markdown_escaped("`ok` [a](b) <i> `|`") == "`ok` \\[a\\](b) &lt;i> \\`\\|\\`");
}

}  // namespace
}  // namespace tateti::test
