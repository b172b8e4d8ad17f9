// Position tables, in the shapes that people write.

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("the same two rows, written in many ways") {
  for (
      const auto& [path, text] : std::vector<std::pair<std::string, std::string>>{
          {"t.csv", "board,move\n.........,E\nO...X....,H\n"},
          {"t.csv", "My table;\r\n\r\nJugada;Tablero\r\n\"e\";\"___/___/___\"\r\n;\r\nh;o__/_x_/___\r\n"},
          {"t.tsv", "         \te\nO   X    \th\n"},
          {"t.txt", "--------- E\nO---X---- H\n"},
          {"t.csv",
           "id,c1,c2,c3,c4,c5,c6,c7,c8,c9,player,move\n1,0,0,0,0,0,0,0,0,0,1,E\n2,-1,0,0,0,1.0,0,0,0,0,1,"
           "H\n"},
          {"t.csv", "move,A,B,C,D,E,F,G,H,I\nE,,,,,,,,,\nH,O,,,,X,,,,\n"},
          {"t.csv", "My table,,,,,,,,,\nE,,,,,,,,,\nH,O,,,,X,,,,\n"},
          {"t.csv", "move,board\nE,         \nH,O   X    \n"},
          {"t.json",
           R"([[[null,null,null,null,null,null,null,null,null],"E"],[["O","","","","X","","","",""],"H"]])"},
          {"t.csv", ",,,,,,,,,E\nO,,,,X,,,,,H\n"},
          {"t.csv", "board,move\n.........,E\nO...?....,H\n"},
          {"t.json", R"({".........": "E", "O...X....": ["H"]})"},
          {"t.json",
           R"({"about": {"by": "me"}, "cells": ["A"], "table": {".........": "E", "O...X....": "H"}})"},
          {"t.csv", "board,turn,move\n.........,1,E\nO...X....,3,H\n"},
          {"-",
           R"({"name": "x", "rows": [{"move": "E", "board": [[0,0,0],[0,0,0],[0,0,0]]}, {"board": [-1,0,0,0,1,0,0,0,0], "move": "H"}]})"}}) {
    CAPTURE(text);
    const FileVerdict file = verdict_of(text, path);
    CHECK(games_of(file) == Strings{"0/0/0/13"});
    CHECK(file.findings.size() == 1);
  }
}

TEST_CASE("findings point at the row, and unused rows are summed up") {
  const FileVerdict file = verdict_of(
      "board,move\n.........,E\n.........,A\nO...X....,A\nXO.......,E\nX.O......,E\n.O..X...,A\n..O.X....,"
      "Q\n",
      "t.csv");
  CHECK(outline_of(file) == Strings{"unhandled-reply@2", "dead-branch@3", "illegal-move@4", "dead-branch@5",
                                    "unreadable@7", "unreadable@8"});
  CHECK(file.findings[3].occurrences.size() == 2);
}

TEST_CASE("every move of a row is checked, and a wildcard row means those that are possible") {
  CHECK(outline_of(verdict_of(".........,E B\n", "t.csv"), Severity::error).front() == "losing-move@1");
  CHECK(games_of(verdict_of("?????????,A B C D E F G H I\n", under("tic-tac-toe"), "t.csv"))[0] ==
        "131184/46080/77904/0");
}

TEST_CASE("a slide can be written in words") {
  const std::string table = bundled("first-player.csv");
  for (const char* slide : {"H a G", "H to G", "H -> G"})
    CHECK(passes(verdict_of("```\n" + replaced(table, "H-G", slide) + "```\n", "t.csv"), true));
}

TEST_CASE("a table can name its rules, however it was saved") {
  for (const auto& [path, text] : std::vector<std::pair<std::string, std::string>>{
           {"t.csv", "board,turn,move,rules\n.........,X,E,achi\n"},
           {"t.csv", "My table\r\n\"Reglas\";\"Tablero\";\"Jugada\"\r\n\"Achi\";\".........\";\"E\"\r\n"},
           {"t.json", R"({"rules": "achi", "moves": {".........": "E"}})"},
           {"t.json", R"([{"board": ".........", "move": "E", "rules": "achi"}])"}}) {
    CAPTURE(text);
    CHECK(verdict_of(text, path).rules->name == "achi");
  }
  CHECK(verdict_of("board,move,rules\n.........,E,centre\n", "t.csv").rules->name == "tateti");
  CHECK_THAT(failure_of([] { verdict_of("board,move,rules\n.........,E,tictactoe\n", "t.csv"); }),
             has("tic-tac-toe"));
}

TEST_CASE("no table of a JSON file is passed over in silence") {
  const std::string two = R"({"X": {".........": "E"}, "O": {"....X....": "A", "X........": "E"}})";
  CHECK(verdict_of(two, "t.json").parts.size() == 2);
  const std::string levels = replaced(replaced(two, R"("X")", R"("hard")"), R"("O")", R"("easy")");
  CHECK_THAT(failure_of([&] { verdict_of(levels, "t.json"); }), has("several tables (hard, easy)"));
  CHECK(verdict_of(levels, {.column = "hard"}, "t.json").parts[0].side == Side::first);
  CHECK(
      games_of(verdict_of(
          R"([{"board": ".........", "move": {"col": 1, "row": 1}}, {"board": "O...X....", "move": {"col": 1, "row": 2}}])",
          {.cells = "row-column-0"}, "t.json")) == Strings{"0/0/0/13"});
}

TEST_CASE("what is ambiguous names the flag that settles it") {
  const auto opened = [](const std::string& text, const VerifyOptions& options = {}) {
    return failure_of([&] { verdict_of(text, options, "t.csv"); });
  };
  CHECK_THAT(opened(".........,4\n"), has("--cells"));
  CHECK(opened(".........,4\n", {.cells = "0-8"}) == "no failure");
  CHECK(verdict_of(".........,4\nO...X....,7\n.O..X....,0\n", "t.csv").naming.scheme == "0-8");
  CHECK(games_of(verdict_of("eeeeeeeee,E\nbeeeaeeee,H\n", "t.csv")) == Strings{"0/0/0/13"});
  CHECK(opened("eeeeeeeee,E\nbeeeaeeee,H\n", {.marks = "e,a,b"}) == "no failure");
  CHECK(games_of(verdict_of(".........,E\n0...X....,H\n", "t.csv")) == Strings{"0/0/0/13"});
  CHECK(opened(".........,E\n0...X....,H\n", {.marks = ".,X,0"}) == "no failure");
  CHECK_THAT(opened("board,easy,hard\n.........,A,E\n"), has("--column"));
  CHECK(opened("board,easy,hard\n.........,A,E\n", {.column = "hard"}) == "no failure");
  CHECK_THAT(opened("{\".........\": \"E\",\n \"O..."), has("t.csv:2:") && has("cut off"));
}

}  // namespace
}  // namespace tateti::test
