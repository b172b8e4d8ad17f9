// Patches, as `git apply` and `patch` take them.
#include "report/formats/patch.hpp"

#include "tests/support/random.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("an added line is one hunk") {
  CHECK(unified_diff("s", "1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n2\n3\n4\nnew\n5\n6\n7\n8\n9\n") ==
        "--- a/s\n+++ b/s\n@@ -2,6 +2,7 @@\n 2\n 3\n 4\n+new\n 5\n 6\n 7\n");
  CHECK(unified_diff("s", "same", "same").empty());
}

/// About one line in `rarity` is added, removed or changed. Short files have many lines alike.
std::pair<std::string, std::string> random_edit(Dice& dice, std::size_t lines, unsigned rarity) {
  const std::string ending = dice() % 2 == 0 ? "\n" : "\r\n";
  const auto line = [&] { return std::to_string(dice() % (lines / 4 + 2)) + ending; };
  std::string before = line();
  std::string after = "first" + ending;
  if (dice() % 4 != 0) after = before + after;
  for (std::size_t i = 0; i < lines; ++i) {
    const std::string common = line();
    const auto edit = dice() % (3 * rarity);
    before += edit == 0 ? "" : common;
    after += edit == 1 ? "" : edit == 2 ? line() : common;
  }
  for (std::string* text : {&before, &after})
    if (dice() % 3 == 0) text->resize(text->size() - ending.size());
  return {before, after};
}

TEST_CASE("a patch applies exactly, whatever the line ends and however much changed") {
  const Scratch scratch;
  Dice dice(12);
  std::string patch;
  for (std::size_t i = 0; i < 150; ++i) {
    const auto [before, after] = i == 0 ? random_edit(dice, 12'000, 2) : random_edit(dice, i % 50, 7);
    const std::string name = "my file " + std::to_string(i);
    scratch.write("old/" + name, before);
    scratch.write("new/" + name, after);
    patch += unified_diff(name, before, after);
  }
  scratch.write("patch", patch);
  for (const std::string tool : {"git apply", "patch -p1 --binary --fuzz=0"}) {
    if (scratch.run("command -v " + split(tool)[0]).status != 0) continue;
    const Ran ran =
        scratch.run("rm -rf try && cp -r old try && cd try && " + tool + " < ../patch && diff -r . ../new");
    CAPTURE(tool, ran.err);
    CHECK(ran.status == 0);
    CHECK_THAT(ran.out, !has("offset"));
  }
}

}  // namespace
}  // namespace tateti::test
