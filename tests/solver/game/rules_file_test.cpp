// A wrong rules file gets its line and the cause.

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

std::string rules_failure(const std::string& old, const std::string& with) {
  return failure_of(
      [&] { parse_rules(replaced(std::string(built_in_rules_file("tateti")), old, with), "my.toml"); });
}

TEST_CASE("mistakes in a rules file") {
  CHECK(rules_failure("pieces =", "peices =") ==
        "my.toml:4:10: unknown key `peices`; did you mean `pieces`?");
  CHECK(rules_failure("pieces = 3", "pieces = 0") == "my.toml:4:10: expected a whole number from 1 to 9");
  CHECK(rules_failure("pieces = 3", "pieces = 2") ==
        "my.toml:5:8: a win needs 3 pieces, but each player has only 2");
  CHECK(rules_failure("wins = 3", "wins = [\"A B Z\"]") == "my.toml:5:9: the board has no cell `Z`");
  CHECK(rules_failure("wins = 3", "wins = 4") ==
        "my.toml:5:8: no straight run of that length fits on the board");
  CHECK(rules_failure("wins = 3", "") == "my.toml:1:1: the key `wins` is missing");
  CHECK(rules_failure("G H I", "G H a") == "my.toml:3:28: a cell is used twice: `a`");
  CHECK_THAT(rules_failure("G H I", "G H"),
             has("my.toml:3:28: this row has 2 places and the one above has 3"));
  CHECK_THAT(rules_failure("G H I", "G H <b>"), has("cannot name a cell"));
  CHECK_THAT(rules_failure("along-wins", "kign"), has("my.toml:6:9:") && has("did you mean `king`?"));
  CHECK_THAT(rules_failure("\"loses\"", "\"loses"), has("my.toml:8:") && has("not valid TOML"));
  CHECK_THAT(rules_failure("name", "format = 2\nname"), has("a newer tateti"));
  CHECK_THAT(rules_failure("name", "start = { first = \"A B C\" }\nname"), has("already won at the start"));
  CHECK_THAT(rules_failure("name", repeated("\"a\".", 6000) + "name"), has("over the limit"));
  CHECK_THAT(failure_of([] { built_in_rules("tateto"); }), has("did you mean `tateti`?"));
}

TEST_CASE("squares, holes and closed cells") {
  CHECK(built_in_rules("teeko").wins[0].size() == 44);
  CHECK(built_in_rules("teeko-advanced").wins[0].size() == 58);
  const Rules ring = parse_rules(
      "board = [\"A B C\", \"D . F\", \"G H I\"]\npieces = 3\nwins = 3\nmoves = "
      "\"king\"\nclosed_while_placing = \"A I\"");
  CHECK(ring.wins[0].size() == 4);
  CHECK(join(move_texts(ring.names, legal_moves(ring, ring.start)), " ") == "B C D F G H");
}

}  // namespace
}  // namespace tateti::test
