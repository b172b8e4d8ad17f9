// One table in every layout: each is read alike, and is fixed and completed in its own layout.

#include "scripted/jobs/fix.hpp"
#include "tests/scripted/table/samples.hpp"

namespace tateti::test {
namespace {

using std::to_string;

struct TableLayout {
  std::string path;
  std::function<std::string(const SampleRows&)> write;
  VerifyOptions options{};
  bool is_nested = false;
};

TableLayout by_lines(std::string path, const std::string& header, const RowText& text,
                     VerifyOptions options = {}) {
  return {std::move(path),
          [=](const SampleRows& rows) { return header + rows_text(rows, "\n", text) + "\n"; },
          std::move(options)};
}

TableLayout in_json(std::string path, const std::string& opening, const RowText& text,
                    const std::string& closing) {
  return {std::move(path),
          [=](const SampleRows& rows) { return opening + rows_text(rows, ",\n ", text) + closing; }};
}

std::string in_quotes(const std::string& text) { return '"' + text + '"'; }
std::string digits(const SampleRow& row, const std::string& between = "") {
  return spelt(row.board, {"1", "2", "0"}, between);
}
std::string signs(const SampleRow& row, const std::string& between) {
  return spelt(row.board, {"1", "-1", "0"}, between);
}
std::string from_the_mover(const SampleRow& row) {
  return spelt(row.board, {row.mover == 'X' ? "x" : "o", row.mover == 'X' ? "o" : "x", "."});
}

std::string numbered(const SampleRow& row, const std::string& between) {
  return for_cells(row, false, between, [&](int cell) {
    const char mark = row.board[static_cast<std::size_t>(cell)];
    return mark == '.' ? to_string(cell) : std::string(1, mark);
  });
}

/// Taken cells have the highest value of all, as they do in a Q-table that never visits them.
std::string value_of(const SampleRow& row, int cell, int sign = 1) {
  if (row.board[static_cast<std::size_t>(cell)] != '.') return to_string(sign * 9) + ".0";
  return cell == row.move ? to_string(sign * 3) + ".5" : to_string(-sign * (1 + cell % 3)) + ".25";
}

std::string values(const SampleRow& row, const std::string& between, int sign = 1, bool only_empty = false) {
  return for_cells(row, only_empty, between, [&](int cell) { return value_of(row, cell, sign); });
}

std::string pandas_columns(const SampleRows& rows) {
  const auto column = [&](const RowText& text) {
    return "{" +
           rows_text(rows, ",",
                     [&](const SampleRow& row) {
                       return in_quotes(to_string(&row - rows.data())) + ":" + text(row);
                     }) +
           "}";
  };
  return R"({"board":)" + column([](const SampleRow& row) { return in_quotes(row.board); }) + R"(,"move":)" +
         column([](const SampleRow& row) { return to_string(row.move); }) + "}";
}

std::vector<TableLayout> layouts_of_moves() {
  using Row = const SampleRow&;
  const std::string zeros = ".000000000000000000e+00";
  const auto move = [](Row row) { return to_string(row.move); };
  return {
      by_lines("notes.csv", "board,move,note\n",
               [=](Row row) { return row.board + "," + move(row) + ",“mine"; }),
      by_lines("spaces.txt", "", [=](Row row) { return signs(row, " ") + " " + move(row); }),
      by_lines("numbered.csv", "", [=](Row row) { return numbered(row, "") + "," + move(row); }),
      by_lines("results.csv", "board,move\nXXXOO....,X wins\nXOXXOOOXX,-1\n",
               [=](Row row) { return row.board + "," + move(row); }),
      by_lines("turn-mark.csv", "",
               [=](Row row) { return spelt(row.board, {"X", "O", " "}) + row.mover + "," + move(row); }),
      by_lines("no-zeros.csv", "board,move\n",
               [=](Row row) { return to_string(std::stoi(digits(row))) + "," + move(row); }),
      by_lines("float-boards.txt", "",
               [=](Row row) { return to_string(std::stoi(digits(row))) + zeros + " " + move(row); }),
      by_lines("formulas.csv", "board,move\n",
               [=](Row row) { return "=" + in_quotes(digits(row)) + "," + move(row); }),
      by_lines("quoted-formulas.csv", "board,move\n",
               [=](Row row) { return in_quotes("=" + in_quotes(in_quotes(digits(row)))) + "," + move(row); }),
      by_lines("numbered-columns.csv", "", [=](Row row) { return numbered(row, ",") + "," + move(row); }),
      by_lines("dtype.csv", "board,move\n",
               [=](Row row) {
                 return in_quotes("array([" + signs(row, ", ") + "], dtype=int8)") + "," + move(row);
               }),
      by_lines("commas.csv", "tablero;jugada\n", [=](Row row) { return row.board + ";" + move(row) + ",0"; }),
      by_lines("arrays.csv", ",board,move\n",
               [=](Row row) { return "7,[" + signs(row, " ") + "]," + move(row); }),
      by_lines("lists.csv", "board,move\n",
               [=](Row row) { return in_quotes("[" + digits(row, ", ") + "]") + "," + move(row); }),
      by_lines("savetxt.txt", "# c0 c1 c2 c3 c4 c5 c6 c7 c8 move\n",
               [=](Row row) {
                 return spelt(row.board, {"1" + zeros, "-1" + zeros, "0" + zeros}, " ") + " " + move(row) +
                        zeros;
               }),
      by_lines("pair.csv", "board,move\n",
               [](Row row) {
                 return row.board + "," +
                        in_quotes("(" + to_string(row.move / 3) + ", " + to_string(row.move % 3) + ")");
               }),
      by_lines(
          "two-columns.csv", "board,row,col\n",
          [](Row row) { return row.board + "," + to_string(row.move / 3) + "," + to_string(row.move % 3); }),
      by_lines("next.csv", "board,next\n",
               [](Row row) {
                 return row.board + "," +
                        std::string(row.board).replace(static_cast<std::size_t>(row.move), 1, 1, row.mover);
               }),
      by_lines("letters.csv", "",
               [=](Row row) { return spelt(row.board, {"a", "b", "e"}) + "," + move(row); }),
      by_lines("by-turn.csv", "", [=](Row row) { return from_the_mover(row) + "," + move(row); },
               {.marks_by_turn = true}),
      by_lines("starter.csv", "board,move,turn,starter\n",
               [=](Row row) {
                 return from_the_mover(row) + "," + move(row) + ",x," + (row.mover == 'X' ? "x" : "o");
               }),
      by_lines(
          "lines.jsonl", "",
          [=](Row row) { return R"({"board":)" + in_quotes(row.board) + R"(,"move":)" + move(row) + "}"; }),
      in_json(
          "keys.json", "{", [=](Row row) { return in_quotes(row.board) + ": " + move(row); }, "}"),
      in_json(
          "pairs.json", "[", [=](Row row) { return "[[" + digits(row, ",") + "], [" + move(row) + "]]"; },
          "]"),
      in_json(
          "split.json", R"({"columns":["board","move"],"data":[)",
          [=](Row row) { return "[" + in_quotes(row.board) + "," + move(row) + "]"; }, "]}"),
      {"columns.json", pandas_columns}};
}

std::vector<TableLayout> layouts_of_values() {
  using Row = const SampleRow&;
  const auto keyed = [](Row row) {
    return "{" +
           for_cells(row, true, ", ",
                     [&](int cell) { return in_quotes(to_string(cell)) + ": " + value_of(row, cell); }) +
           "}";
  };
  const auto objects = [](Row row) {
    return for_cells(row, true, ", ", [&](int cell) {
      return R"({"move": )" + to_string(cell) + R"(, "beads": )" + (cell == row.move ? "8}" : "1}");
    });
  };
  TableLayout nested = in_json(
      "beads.json", "{", [=](Row row) { return in_quotes(row.board) + ": [" + objects(row) + "]"; }, "}");
  nested.is_nested = true;
  return {
      by_lines("q.csv", "state,q0,q1,q2,q3,q4,q5,q6,q7,q8\n",
               [](Row row) { return row.board + "," + values(row, ","); }),
      by_lines("q-commas.csv", ";0;1;2;3;4;5;6;7;8\n",
               [](Row row) { return row.board + ";" + join(split(values(row, ";"), "."), ","); }),
      by_lines("q-visits.csv", "state,q0,q1,q2,q3,q4,q5,q6,q7,q8,visits\n",
               [](Row row) { return row.board + "," + values(row, ",") + ",3"; }),
      by_lines("q-blanks.csv", "",
               [](Row row) {
                 return row.board + "," + for_cells(row, false, ",", [&](int cell) {
                          return row.board[static_cast<std::size_t>(cell)] == '.' ? value_of(row, cell) : "-";
                        });
               }),
      by_lines("q-spaces.txt", "", [](Row row) { return signs(row, " ") + " " + values(row, " "); }),
      by_lines("costs.csv", "", [](Row row) { return row.board + "," + values(row, ",", -1); },
               {.best_value = BestValue::lowest}),
      by_lines("minimax.csv", "",
               [](Row row) { return row.board + "," + values(row, ",", row.mover == 'X' ? 1 : -1); },
               {.minimax_values = true}),
      by_lines("long.csv", "state,action,wins\n",
               [](Row row) {
                 return for_cells(row, true, "\n", [&](int cell) {
                   return row.board + "," + to_string(cell) + "," + value_of(row, cell);
                 });
               }),
      in_json(
          "q-pairs.json", "{",
          [](Row row) {
            return for_cells(row, true, ",\n ", [&](int cell) {
              return in_quotes("('" + spelt(row.board, {"X", "O", " "}) + "', " + to_string(cell) + ")") +
                     ": " + value_of(row, cell);
            });
          },
          "}"),
      in_json(
          "q-lists.json", "{", [](Row row) { return in_quotes(row.board) + ": [" + values(row, ", ") + "]"; },
          "}"),
      in_json(
          "q-empty.json", "{",
          [](Row row) { return in_quotes(row.board) + ": [" + values(row, ", ", 1, true) + "]"; }, "}"),
      in_json(
          "q-tuples.json", "{",
          [=](Row row) {
            return in_quotes("(" + spelt(row.board, {"'X'", "'O'", "' '"}, ", ") + ")") + ": " + keyed(row);
          },
          "}"),
      nested};
}

std::vector<TableLayout> all_layouts() {
  std::vector<TableLayout> all = layouts_of_moves();
  for (TableLayout& layout : layouts_of_values()) all.push_back(std::move(layout));
  return all;
}

TEST_CASE("a table plays the same games in every layout") {
  REQUIRE(sound_games().size() == 2);
  const SampleRows rows = sound_rows();
  for (const TableLayout& layout : all_layouts()) {
    DYNAMIC_SECTION(layout.path) {
      const FileVerdict file = verdict_of(layout.write(rows), layout.options, layout.path);
      CHECK(file.rules->name == "tic-tac-toe");
      CHECK(games_of(file) == sound_games());
      CHECK(outline_of(file, Severity::warning).empty());
    }
  }
}

TEST_CASE("a blunder is found and fixed in every layout") {
  const SampleRows rows = with_a_blunder(sound_rows());
  for (const TableLayout& layout : all_layouts()) {
    DYNAMIC_SECTION(layout.path) {
      Verifier verifier(layout.options);
      const Source source(layout.path, layout.write(rows));
      CHECK_FALSE(passes(verifier.verify(source), false));
      const Fixed fixed = fix(verifier, source, Fixes::all);
      CHECK(fixed.applied.size() == 1);
      CHECK(fixed.text.lines() == source.lines());
      CHECK(games_of(verifier.verify(fixed.text)) == sound_games());
    }
  }
}

TEST_CASE("a table is completed in its own layout") {
  SampleRows rows = with_a_blunder(sound_rows());
  std::erase_if(rows, [](const SampleRow& row) { return row.board[8] == 'O' && row.board[0] == 'X'; });
  rows.push_back({"XX.OO...X", 'O', 5});
  for (const TableLayout& layout : all_layouts()) {
    DYNAMIC_SECTION(layout.path) {
      Verifier verifier(layout.options);
      const Source source(layout.path, layout.write(rows));
      const Completed completed = complete(verifier, source);
      CHECK(completed.rewritten == layout.is_nested);
      CHECK(games_of(verifier.verify(completed.text)) == sound_games());
      if (layout.is_nested) continue;
      CHECK(completed.changed_rows == 1);
      CHECK(completed.added_rows == sound_rows().size() + 1 - rows.size());
      CHECK(completed.text.text().substr(0, 200) == source.text().substr(0, 200));
    }
  }
}

TEST_CASE("a fix is quoted as its place in the file demands") {
  const auto fixed = [](const std::string& path, const std::string& text, const VerifyOptions& options) {
    Verifier verifier(options);
    return fix(verifier, Source(path, text), Fixes::all).text.text();
  };
  VerifyOptions options = under("tic-tac-toe");
  options.cells = "row-column-0";
  options.side = Side::first;
  CHECK_THAT(fixed("t.csv", "board,move\n.........,0 0\nX..O.....,0 1\nXX.O....O,2 0\n", options),
             has("XX.O....O,0 2\n"));
  CHECK_THAT(fixed("t.csv", "board,move\n.........,\"0,0\"\nX..O.....,\"0,1\"\nXX.O....O,\"2,0\"\n", options),
             has("XX.O....O,\"0,2\"\n"));
}

}  // namespace
}  // namespace tateti::test
