// Many files at once: the summary, the grade sheet, the folder of reports, and the names in them.
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

const std::string verify_class = "tateti verify --rules tic-tac-toe ";

void hand_in(const Scratch& scratch) {
  scratch.write("class/ana/s.txt", bundled("common-list.txt"));
  scratch.write("class/leo/s.txt", bundled("never-loses.txt"));
  scratch.write("class/sol/s.txt", "1. Play wherever the moon suggests\n");
  scratch.write("class/zoe/s.txt", "");
}

TEST_CASE("the summary has totals, rules and the first thing to change, in every format for people") {
  const Scratch scratch;
  hand_in(scratch);
  for (const std::string format : {"text", "markdown", "html"}) {
    const Ran ran = scratch.run(verify_class + "class/*/s.txt --format " + format);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.out, has("1 sound") && has("1 faulty") && has("2 not checked") && has("instead of") &&
                            has("write it another way") && has("he file is empty"));
  }
}

TEST_CASE("losing by a mistake is told from losing a lost game") {
  const auto summary = [](const std::string& text) {
    return render({"", {verdict_of(text)}}, {Format::csv});
  };
  CHECK_THAT(summary(bundled("completed.txt")), has(R"("always wins","loses only where anyone would")"));
  CHECK_THAT(summary("Going second:\n1. Anywhere\n"), has(R"("not covered","loses by mistakes")"));
  CHECK_THAT(summary(bundled("original.txt")),
             has(R"("unfinished","unfinished","line 99: change `D` to `G`",83,0,0,1,8,0,0,22)"));
}

TEST_CASE("in the grade sheet a name stays text") {
  const Scratch scratch;
  for (const char* name : {"=1+1.txt", "@SUM(A1).txt", "007", "1-2", "Muñoz, \"Pepe\".txt"})
    scratch.write(name, bundled("never-loses.txt"));
  scratch.write("../r.toml",
                "name = '=2+2'\nboard = ['A B C', 'D E F', 'G H I']\npieces = 5\nwins = 3\nmoves = "
                "'none'\nblocked = 'draws'\n");
  REQUIRE(scratch.run("tateti verify --rules ../r.toml -o ../grades.csv *").status == 0);
  CHECK(scratch.read("../grades.csv").starts_with("\uFEFF\"File\","));
  const Ran read = scratch.run(R"py(PYTHONIOENCODING=utf-8 python3 -c '
import csv
for row in csv.DictReader(open("../grades.csv", encoding="utf-8-sig", newline="")):
    print(row["File"], row["Result"], row["Rules"], row["Going second: lost"], sep="|")')py");
  CHECK(split(read.out, "\n") == Strings{"./007|sound|'=2+2|0", "./1-2|sound|'=2+2|0",
                                         "./=1+1.txt|sound|'=2+2|0", "./@SUM(A1).txt|sound|'=2+2|0",
                                         "Muñoz, \"Pepe\".txt|sound|'=2+2|0"});
}

TEST_CASE("a name that promises another format is refused") {
  const Scratch scratch;
  scratch.write("s.txt", bundled("never-loses.txt"));
  CHECK_THAT(scratch.run("tateti diff s.txt s.txt -o d.csv").err, has("not `csv`"));
  CHECK_THAT(scratch.run("tateti verify s.txt -o grades.xlsx").err, has(".csv"));
  CHECK(scratch.run("ls").out == "s.txt\n");
}

TEST_CASE("a folder gets each file's own report, and an index") {
  const Scratch scratch;
  hand_in(scratch);
  scratch.write("class/ANA/s.txt", bundled("never-loses.txt"));
  scratch.write("class/index", bundled("never-loses.txt"));
  scratch.write("out/notes.txt", "mine");
  CHECK(scratch.run(verify_class + "class/*/s.txt class/index -o out").status == 2);
  CHECK(split(scratch.run("ls out").out) == Strings{"ANA-s.txt.html", "ana-s.txt-2.html", "index-2.html",
                                                    "index.html", "leo-s.txt.html", "notes.txt",
                                                    "sol-s.txt.html", "zoe-s.txt.html"});
  CHECK_THAT(scratch.read("out/index.html"), has(R"(<a href="ana-s.txt-2.html">ana/s.txt</a>)"));
  CHECK_THAT(scratch.read("out/leo-s.txt.html"),
             has("Every branch</h2>") && !has("ana/") && !has("index.html"));
  CHECK_THAT(scratch.read("out/zoe-s.txt.html"), has("the file is empty"));

  scratch.run(verify_class + "$(yes class/leo/s.txt | head -14) -o deep/er/");
  CHECK(scratch.read("deep/er/s.txt-14.html") ==
        scratch.run(verify_class + "class/leo/s.txt --format html").out);
}

TEST_CASE("a folder of reports spoils no input") {
  const Scratch scratch;
  scratch.write("s", bundled("never-loses.txt"));
  scratch.write("s.txt", bundled("never-loses.txt"));
  CHECK_THAT(scratch.run("tateti verify s.txt s -o ./ --format text").err, has("also an input"));
  CHECK_THAT(scratch.run("tateti verify s -o s.txt/").err, has("cannot write"));
  CHECK(scratch.run("ls").out == "s\ns.txt\n");
}

TEST_CASE("no report for people shows a folder of this machine") {
  const Scratch scratch;
  hand_in(scratch);
  scratch.write("class/bot.sh", "echo \"failed in $PWD/class/helper.sh\" >&2\n");
  const auto report_of = [&](const std::string& command) {
    return scratch.run(command + " >/dev/null 2>&1; cat ../out.*; rm ../out.*").out;
  };
  for (const std::string extension : {"html", "md", "csv", "txt"}) {
    const std::string output = " -o ../out." + extension;
    CHECK_THAT(report_of(verify_class + "$PWD/class/*/s.txt" + output),
               !has("tateti-test-") && !has("class/") && has("zoe/s.txt"));
    CHECK_THAT(report_of(verify_class + "--side first --bot \"sh $PWD/class/bot.sh\"" + output),
               !has("tateti-test-") && !has("class/") && has("sh bot.sh"));
  }
  CHECK_THAT(report_of("tateti diff $PWD/class/leo/s.txt class/ana/s.txt -o ../out.html"),
             !has("tateti-test-") && !has("class/") && has("From leo/s.txt to ana/s.txt"));
  CHECK_THAT(
      report_of(verify_class + "class/*/s.txt $PROJECT/scripted/strategies/never-loses.txt -o ../out.csv"),
      has("\n\"ana/s.txt\"") && has("\n\"never-loses.txt\""));
  CHECK_THAT(report_of(verify_class + "class/ana/ class/leo/s.txt -o ../out.csv"),
             has("\"./ana\",\"not checked\""));
  scratch.write("class/game.toml",
                "board = ['A B C', 'D E F', 'G H I']\npieces = 3\nwins = 3\nmoves = 'king'\n");
  CHECK_THAT(report_of("tateti verify class/ana/s.txt --rules $PWD/class/game.toml -o ../out.html"),
             !has("class/") && has("<code>game.toml"));
  CHECK_THAT(scratch.run(verify_class + "$PWD/class/ana/s.txt --format json").out,
             has((scratch.path / "class/ana/s.txt").string()));
}

TEST_CASE("files checked side by side get the report that they get in turn") {
  const Scratch scratch;
  const std::string command =
      "tateti verify $PROJECT/scripted/strategies/*.{txt,csv} --format json --threads ";
  const std::string in_turn = scratch.run(command + "1").out;
  CHECK_THAT(in_turn, has("\"faulty\"") && has("\"sound\""));
  CHECK(scratch.run(command + "4").out == in_turn);
}

}  // namespace
}  // namespace tateti::test
