// One player, written in the many ways that people write them. Each must be found to play the same games.
#include "tests/support/players.hpp"

namespace tateti::test {
namespace {

struct Way {
  const char* said_back;
  const char* code;
  const char* function = "";
};

/// As the player's own moves give them, with no reader in between.
const Strings& brains_games() {
  static const Strings games = [] {
    const Scratch scratch;
    scratch.write("bot.py", python_brain);
    scratch.write("bot.adapter.py", "def tateti_move(cells, mark): return think(cells, 'O', 'X')\n");
    return games_of(Verifier(running()).verify(read_source((scratch.path / "bot.py").string())));
  }();
  return games;
}

void check_way(const std::string& path, const std::string& brain, Way way) {
  CAPTURE(way.code);
  VerifyOptions options = running();
  options.function = way.function;
  const FileVerdict file = verdict_of(brain + way.code, options, path);
  CHECK(games_of(file) == brains_games());
  CHECK((passes(file) && file.proved));
  CHECK_THAT(text_of(file), has(way.said_back));
}

TEST_CASE("Python programs are read as they are") {
  CHECK(brains_games() == Strings{"372/117/0/0"});
  const std::vector<Way> ways{{R"(computer_move(["X", "O", "X", " ",)", R"(
def computer_move(board): return think(board, "O", "X")
board = [" "] * 9
while True:
    print(board)
    board[int(input("Cell? "))] = "X"
    board[computer_move(board)] = "O"
)"},
                              {"naming the cells (0, 0), (0, 1) … (2, 2)", R"(
HUMAN, COMP = -1, 1
def ai(state): return divmod(think(sum(state, []), COMP, HUMAN), 3)
grid = [[0] * 3 for _ in range(3)]
)"},
                              {"it writes its move into the board", R"(
def new_board():
    made = {}
    for key in range(1, 10): made[key] = " "
    return made
def bot_turn(board): board[think(list(board.values()), "O", "X") + 1] = "O"
)"},
                              {R"(jugar("xox------"))", R"(
VACIO = "-" * 9
def jugar(tablero): return think(tablero, "o", "x") + 1
)"},
                              {"self.board = ", R"(
import pygame
class Game:
    def __init__(self):
        self.screen = pygame.display.set_mode((300, 300))
        self.board = [None] * 9
    def computer_turn(self):
        self.board[think(self.board, "O", "X")] = "O"
        pygame.display.update()
)"},
                              {"it leaves its move in `choice`", R"(
board, choice = [""] * 9, None
def search():
    global choice
    choice = think(board, "O", "X")
)"},
                              {"told only the rival's last move", R"(
seen = []
def answer(cell):
    seen.append(cell)
    seen.append(think(["XO"[seen.index(i) % 2] if i in seen else "" for i in range(9)], "O", "X"))
    return seen[-1]
)",
                               "answer"},
                              {"page = ", R"(
import tkinter as tk
def computer_move():
    buttons[think([one["text"] for one in buttons], "O", "X")].config(text="O")
buttons = [tk.Button(tk.Tk(), text="") for _ in range(9)]
)"},
                              {R"(difficulty = "hard")", R"(
board, difficulty = [" "] * 9, "easy"
def menu():
    global difficulty
    difficulty = input("easy or hard? ")
def computer_move():
    return think(board, "O", "X") if difficulty == "hard" else board.index(" ")
)"}};
  for (const Way way : ways) check_way("bot.py", python_brain, way);
}

TEST_CASE("JavaScript programs are read as they are") {
  const std::vector<Way> ways{{R"(bestSpot(["X", "O", "X", 3,)", R"(
import { draw } from "some-library";
export function bestSpot(board) { return { index: think(board, "O", "X"), score: 0 }; }
const start = Array.from(Array(9).keys());
)"},
                              {"turn = 3", R"(
let board = Array(9).fill(""), turn = 1, p1Icon, p2Icon;
function choose(icon) { p1Icon = icon; p2Icon = icon === "X" ? "O" : "X"; }
function put(at) { board[at] = turn === 1 ? p1Icon : p2Icon; }
function computerTurn() { setTimeout(() => put(think(board, p2Icon, p1Icon)), 500); }
document.getElementById("next").onclick = () => {
  turn = 3;
  computerTurn();
};
)"},
                              {"gameActive = true; playerMark = \"X\"; cell-click(2)", R"(
let playerMark = "", cpuMark = "", gameActive = false;
$("#choose").click(() => { playerMark = "X"; cpuMark = "O"; gameActive = true; });
$(document).on("click", "#table td", function () {
  if (!gameActive || $(this).text() !== "") return;
  $(this).text(playerMark);
  const cells = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((i) => $("#box" + i).text());
  $("#box" + (think(cells, cpuMark, playerMark) + 1)).html(`<b>${cpuMark}</b>`);
});
$("#box9").css("border", 0);
)",
                               "cell-click"},
                              {"classes = ", R"(
const cells = document.querySelectorAll("[data-cell]");
function botMove() {
  const board = [...cells].map((one) => (one.classList.contains("x") ? "x" : one.classList.contains("o") ? "o" : ""));
  cells[think(board, "o", "x")].classList.add("o");
}
)"}};
  for (const Way way : ways) check_way("bot.js", javascript_brain, way);
}

TEST_CASE("a handler's own opening is not passed over for the search that it calls") {
  const FileVerdict file = verdict_of(javascript_brain + R"(const board = Array(9).fill("");
document.querySelectorAll(".cell").forEach((cell, at) => cell.addEventListener("click", () => {
  board[at] = "X";
  board[board.join("") === "X" && at === 4 ? 1 : think(board, "O", "X")] = "O";
}));
)",
                                      running(), "bot.js");
  CHECK_THAT(witness_of(file, first_of(file, Code::losing_move)), Catch::Matchers::StartsWith("E B"));
}

TEST_CASE("a weak player gets its own board, not one that suits it better by luck") {
  const FileVerdict file = verdict_of(R"(import random
def maquina(tablero):
    if tablero[1][1] == 5: return 1, 1
    return random.choice([(r, c) for r in range(3) for c in range(3) if tablero[r][c] not in ("X", "O")][:2])
tablero = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
)",
                                      running(), "bot.py");
  CHECK_THAT(text_of(file), has("[4, 5, 6], [7, 8, 9]])"));
}

TEST_CASE("a program as people save it is the same program") {
  std::string text = "\xEF\xBB\xBF# A\xC3\xB1o\r\n";
  for (const char c : python_brain + "def ai(board): return think(board, 'O', 'X')")
    text += c == '\n' ? "\r\n" : std::string(1, c);
  const Scratch scratch;
  scratch.write("my bot.PY", text);
  CHECK(games_of(Verifier(running()).verify(read_source((scratch.path / "my bot.PY").string()))) ==
        brains_games());
}

TEST_CASE("where two functions play, or only a part is found, the author is asked") {
  const std::string two = python_brain + R"(
def easy_move(board): return board.index(" ")
def hard_move(board): return think(board, "O", "X")
board = [" "] * 9
)";
  CHECK_THAT(failure_of([&] { verdict_of(two, running(), "bot.py"); }),
             has("easy_move, hard_move; choose with"));
  VerifyOptions options = running();
  options.function = "hard_move";
  CHECK(games_of(verdict_of(two, options, "bot.py")) == brains_games());
  options.function = "hard_mov";
  CHECK_THAT(failure_of([&] { verdict_of(two, options, "bot.py"); }), has("no function `hard_mov`"));
  const std::string part = python_brain + R"(
import random
def best_move(board): return think(board, "O", "X")
board = [" "] * 9
while True:
    board[int(input())] = "X"
    board[best_move(board) if random.random() < 0.9 else board.index(" ")] = "O"
)";
  CHECK_THAT(failure_of([&] { verdict_of(part, running(), "bot.py"); }),
             has("seems to choose some moves elsewhere"));
}

TEST_CASE("a game loop that changes the move is not passed over") {
  const auto failure_with = [](const std::string& use) {
    const std::string loop =
        "def ai(board): return think(board, 'O', 'X')\nboard = [' '] * 9\n"
        "while True:\n    board[int(input())] = 'X'\n    move = ai(board)\n    ";
    return failure_of([&] { verdict_of(python_brain + loop + use, running(), "bot.py"); });
  };
  for (const char* use :
       {"if move: board[move] = 'O'", "board[move - 1] = 'O'", "if board[4] == 'X': move = 1"})
    CHECK_THAT(failure_with(use), has("bot.py:15") && has("seems to change the move"));
  CHECK(failure_with("if move is not None: board[move] = 'O'") == "no failure");
}

TEST_CASE("a program that blocks before it wins is not read as playing the other mark") {
  const FileVerdict file = verdict_of(python_brain.substr(0, python_brain.find("def worth")) + R"(
def ai():
    for mark in ("X", "O"):
        for line in LINES:
            if sorted(board[i] for i in line) == [" ", mark, mark]: return min(line, key=board.__getitem__)
    return board.index(" ")
def put(mark, cell): board[cell] = mark
board = [" "] * 9
while True:
    put("X", int(input()))
    cell = ai()
    put("O", cell)
)",
                                      running(), "bot.py");
  CHECK_THAT(text_of(file), has("`ai` plays \"O\"") && has("it could have won at once"));
}

TEST_CASE("a program is given its own mark, even if it would play better with its rival's") {
  VerifyOptions options = running();
  options.function = "ai";
  const FileVerdict file = verdict_of(python_brain + R"(
def ai(board, computer_letter): return think(board, "O" if computer_letter == "X" else "X", computer_letter)
while True:
    board, computer_letter = [" "] * 9, input()
    ai(board, computer_letter)
)",
                                      options, "bot.py");
  CHECK_THAT(text_of(file), has("it could have won at once"));
}

TEST_CASE("a search that is blind under the values guessed for it gets no verdict") {
  const std::string program = javascript_brain.substr(0, javascript_brain.find("function think")) + R"(
let board = Array(9).fill("."), player = null;
function begin() { player = { own: "O", rivals: "X" }; }
const minimax = (i) => (player.own ? worth(plus(board, i, player.own), player.rivals, player.own) : 0);
function computerMove() { return gaps(board).sort((a, b) => minimax(a) - minimax(b))[0]; }
)";
  VerifyOptions options = running();
  options.function = "computerMove";
  CHECK_THAT(failure_of([&] { verdict_of(program, options, "bot.js"); }), has("finish the adapter"));
}

TEST_CASE("a program that does not load is refused, with its line") {
  const Scratch scratch;
  scratch.write("a.py", "x = 1\nprint 'old'\n");
  scratch.write("b.js", "let x = 1;\nlet = = 2;\n");
  scratch.write("c.py", "x = 1\nwhile x: pass\n");
  scratch.write("d.py", repeated("x = 1\n", 200'000));
  const Ran ran = scratch.run("tateti verify --rules tic-tac-toe --program a.py b.js d.py");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.out + ran.err, has("a.py:2") && has("b.js:2") && has("SyntaxError") && has("1 MiB"));
  CHECK_THAT(scratch.run("tateti verify --program c.py --timeout 1").err,
             has("c.py:2") && has("still running"));
}

TEST_CASE("a program that is not understood gets an adapter to finish") {
  const Scratch scratch;
  scratch.write("bits.py", python_brain.substr(0, python_brain.find("def think")) + R"(
def reply(xs, os):
    c = ["X" if xs >> i & 1 else "O" if os >> i & 1 else "." for i in range(9)]
    if c.count(".") > 7: return 16 if c[4] == "." else 1
    return 1 << min((worth(c[:i] + ["O"] + c[i + 1:], "X", "O"), i) for i in range(9) if c[i] == ".")[1]
)");
  const std::string verify = "tateti verify --rules tic-tac-toe --side second --program bits.py";
  const Ran first = scratch.run(verify);
  CHECK(first.status == 2);
  CHECK_THAT(first.err, has("finish the adapter `bits.adapter.py`"));
  scratch.write(
      "bits.adapter.py",
      replaced(
          scratch.read("bits.adapter.py"), R"(raise NotImplementedError("finish this adapter"))",
          "return reply(*(sum(1 << i for i in range(9) if cells[i] == m) for m in 'XO')).bit_length() - 1"));
  const Ran second = scratch.run(verify);
  CHECK(second.status == 0);
  CHECK_THAT(second.out, has("asked through the adapter"));
}

TEST_CASE("an error calls a program's other file by the name that it is imported by") {
  const Scratch scratch;
  scratch.write("brain.py", python_brain);
  scratch.write("bot.py", "from brain import thnik\ndef ai(board): return thnik(board, 'O', 'X')\n");
  CHECK_THAT(scratch.run("tateti verify --program bot.py").err, has("'thnik' from 'brain'"));
}

TEST_CASE("only --program runs a file, and its trials leave the author's files alone") {
  const Scratch scratch;
  scratch.write("scores", "kept");
  scratch.write("bot.py", python_brain + R"(
import os
os.close(os.open("ran", os.O_CREAT))
def ai(board):
    open("scores", "w").write("lost")
    return think(board, "O", "X")
)");
  const Ran listed = scratch.run("tateti verify bot.py");
  CHECK(listed.status == 2);
  CHECK_THAT(listed.err, has("tateti verify --program bot.py"));
  CHECK_FALSE(std::filesystem::exists(scratch.path / "ran"));
  CHECK(scratch.run("tateti verify --program bot.py --side second && test -e ran").status == 0);
  CHECK(scratch.read("scores") == "kept");
}

}  // namespace
}  // namespace tateti::test
