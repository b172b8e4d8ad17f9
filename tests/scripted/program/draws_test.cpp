// Programs that draw at random, and programs that remember.
#include "tests/support/players.hpp"

namespace tateti::test {
namespace {

/// It answers a corner by `opening`, where only the centre does not lose.
FileVerdict python_opening(const std::string& opening) {
  return verdict_of(
      python_brain +
          "import random, time\ndef ai(board):\n    if board.count(' ') == 8 and board[0] == 'X':\n        " +
          opening + "\n    return think(board, 'O', 'X')\nboard = [' '] * 9\n",
      running(), "bot.py");
}

FileVerdict javascript_opening(const std::string& opening) {
  return verdict_of(javascript_brain + "function ai(board) {\n  if (board.join('') === 'X' && board[0]) {\n" +
                        opening +
                        "\n  }\n  return think(board, 'O', 'X');\n}\nconst board = Array(9).fill('');\n",
                    running(), "bot.js");
}

void check_loses_by_b(const FileVerdict& file) {
  CHECK(file.proved);
  CHECK_THAT(witness_of(file, first_of(file, Code::losing_move)), Catch::Matchers::StartsWith("A B"));
}

TEST_CASE("every outcome of a draw is followed, however rare") {
  for (const char* opening :
       {"if random.random() < 1e-9: return 1", "if random.randint(1, 500) == 77: return 1",
        "return random.choices([4, 1], [1e6, 1])[0]", "c = [4, 4, 4, 1]; random.shuffle(c); return c[0]"}) {
    CAPTURE(opening);
    check_loses_by_b(python_opening(opening));
  }
  for (const char* opening :
       {"if (Math.random() > 0.999999) return 1;", "if (Math.floor(Math.random() * 500) === 77) return 1;",
        "const r = Math.random(); if (r > 0.5 && r < 0.50001) return 1;"}) {
    CAPTURE(opening);
    check_loses_by_b(javascript_opening(opening));
  }
}

TEST_CASE("a retry loop gives each choice that ends it, and no other") {
  for (const FileVerdict& file :
       {python_opening("m = 0\n        while m != 4: m = random.randrange(9)\n        return m"),
        python_opening("m = random.randrange(9); return m if m == 4 else ai(board)"),
        javascript_opening("let m; do { m = Math.floor(Math.random() * 9); } while (m !== 4); return m;")})
    CHECK((passes(file) && file.proved));
  check_loses_by_b(
      python_opening("m = 0\n        while m not in (1, 4): m = random.randrange(9)\n        return m"));
}

TEST_CASE("what can only be sampled is never called proved") {
  for (const FileVerdict& file :
       {python_opening("sum(random.randrange(9) for _ in range(200))"), python_opening("time.time()"),
        python_opening("time.localtime()"), python_opening("import datetime; datetime.datetime.now()"),
        javascript_opening("require('crypto').randomInt(9);"),
        javascript_opening("Math.sin(Math.random());")}) {
    CHECK((passes(file) && !file.proved));
    CHECK_THAT(text_of(file), has("sampled"));
  }
  CHECK_THAT(text_of(python_opening("({'a', 'b', 'c'} - {'a'}).pop()")), has("only one order"));
  CHECK(python_opening("{1, 2}.pop(); len(set(board))").proved);
}

TEST_CASE("a program that remembers starts each game afresh, and is judged on each order of moves") {
  const auto verdict = [](const std::string& slip) {
    return verdict_of(python_brain + R"(
order = []
def ai(board):
    order.extend(i for i in range(9) if board[i] == "X" and i not in order)
    assert len(order) == board.count("X")
    if order == )" + slip +
                          R"(: return board.index(" ")
    return think(board, "O", "X")
board = [" "] * 9
)",
                      running(), "bot.py");
  };
  const FileVerdict sound = verdict("None");
  CHECK((passes(sound) && sound.proved));
  CHECK_THAT(text_of(sound), has("remembers"));
  const FileVerdict faulty = verdict("[8, 6]");
  CHECK_THAT(witness_of(faulty, first_of(faulty, Code::losing_move)), Catch::Matchers::StartsWith("I E G A"));
}

}  // namespace
}  // namespace tateti::test
