// What is said and drawn of the rules themselves.
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("links are drawn across holes, and listed where they cannot be drawn") {
  const Scratch scratch;
  scratch.write("r.toml",
                "board = ['A . B', '. . .', 'C D E']\npieces = 2\nwins = ['A B']\n"
                "moves = ['A B', 'A E', 'B C', 'A C', 'C E', 'A D']\n");
  const std::string drawn = scratch.run("tateti rules r.toml").out;
  CHECK_THAT(drawn, has("A - - - B") && has("| \\   /") && has("|   ×") && has("C   D   E"));
  CHECK_THAT(join(split(scratch.run("tateti query --rules r.toml").out), " "), has("also linked: A-D, C-E"));
  CHECK_THAT(drawn, has("A-D,") && has("C-E"));
}

TEST_CASE("rules under which a game without a line is lost get a remark") {
  const Scratch scratch;
  const std::string game = "board = ['A B C', 'D E F', 'G H I']\nwins = 3\nmoves = 'none'\n";
  scratch.write("full.toml", game + "pieces = 5\n");
  scratch.write("few.toml", game + "pieces = 4\n");
  scratch.write("drawn.toml", game + "pieces = 5\nblocked = 'draws'\n");
  scratch.write("s.txt", "1. Win\n2. Block\n3. Anywhere\n");
  for (const std::string command :
       {"rules", "solve", "query", "verify s.txt", "verify s.txt --format json"}) {
    const auto said = [&](const char* rules) {
      return scratch.run("tateti " + command + " --rules " + rules).out;
    };
    CHECK_THAT(said("full.toml"), has("a full board is a loss"));
    CHECK_THAT(said("few.toml"), has("run out of pieces loses"));
    CHECK_THAT(said("drawn.toml"), !has("under these rules"));
  }
}

}  // namespace
}  // namespace tateti::test
