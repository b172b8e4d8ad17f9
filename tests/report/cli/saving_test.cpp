// Writing a file keeps its other names, and anybody's edit to it.

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// Each writes to `out`, which starts as a copy of `s.txt` or, for a baseline, empty.
const Strings writers{"tateti fix s.txt -o out", "tateti complete s.txt -o out",
                      "tateti export s.txt --to script -o out", "tateti solve -o out",
                      ": > out; tateti verify s.txt --write-baseline out"};

TEST_CASE("fix refuses to overwrite an edit that was saved while it ran") {
  const Scratch scratch;
  const std::string original = bundled("original.txt");
  // It reads the strategy and then the rules, so a pipe holds it between reading and writing.
  const auto during_fix = [&](const std::string& flags, const std::string& edit) {
    scratch.write("s.txt", original);
    const Ran ran = scratch.run("rm -f r.toml; mkfifo r.toml; tateti fix s.txt --rules r.toml " + flags +
                                " & { " + edit + "; tateti rules tateti --toml; } > r.toml; wait $!");
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("s.txt: the file changed after it was read") && !has("Applied"));
    CHECK_THAT(scratch.run("ls -A").out, !has(".tateti"));
  };
  during_fix("", "sed -i '20s/H/D/' s.txt");
  CHECK(scratch.read("s.txt") == replaced(original, "MOVER NF1 A H", "MOVER NF1 A D"));
  during_fix("", "rm s.txt");
  CHECK_FALSE(std::filesystem::exists(scratch.path / "s.txt"));
  during_fix("-o ./s.txt", "echo more >> s.txt");
  during_fix("", "ln s.txt other; echo more >> other");
  CHECK(scratch.read("s.txt") == original + "more\n");
}

TEST_CASE("hard links and dangling symbolic links are kept") {
  for (const std::string& writer : writers) {
    const Scratch scratch;
    CAPTURE(writer);
    scratch.write("s.txt", bundled("original.txt"));
    REQUIRE(scratch.run(writer + " && mv out expected").status == 0);
    CHECK(
        scratch.run("cp s.txt out && ln out twin && " + writer + " && test out -ef twin && cmp twin expected")
            .status == 0);
    CHECK(scratch
              .run("rm out && mkdir a && ln -s a/link out && ln -s target a/link && " + writer +
                   " && test -L out -a -L a/link && cmp a/target expected")
              .status == 0);
  }
}

TEST_CASE("a link that leads nowhere, or a hard link without room, is refused and left as it was") {
  const Scratch scratch;
  scratch.write("s.txt", bundled("original.txt"));
  scratch.write("small", "old");
  REQUIRE(scratch.run("ln -s loop loop && ln -s no/folder lost && ln s.txt twin && ln small twin2").status ==
          0);
  for (const char* command : {"tateti solve -o loop", "tateti solve -o lost", "ulimit -f 1; tateti fix s.txt",
                              "ulimit -f 1; tateti verify s.txt -o small"}) {
    const Ran ran = scratch.run(command);
    CAPTURE(command);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("cannot write"));
  }
  CHECK(scratch.run("test -L loop -a -L lost").status == 0);
  CHECK((scratch.read("s.txt") == bundled("original.txt") && scratch.read("small") == "old"));
}

TEST_CASE("a file that is a mount point is written in place") {
  const Scratch scratch;
  scratch.write("real.txt", bundled("original.txt"));
  scratch.write("s.txt", "");
  const std::string mounted = "unshare -rm sh -c 'mount --bind real.txt s.txt";
  if (scratch.run(mounted + "'").status != 0) {
    WARN("this system allows no private mounts");
    return;
  }
  CHECK(scratch
            .run("tateti fix real.txt -o expected && " + mounted +
                 " && tateti fix s.txt' && cmp real.txt expected")
            .status == 0);
  CHECK(scratch.run("ls -A").out == "expected\nreal.txt\ns.txt\n");
}

}  // namespace
}  // namespace tateti::test
