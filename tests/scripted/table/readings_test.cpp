// Tables that can be read in more than one way: the only reading is used and said back, or the user is asked.

#include <nlohmann/json.hpp>

#include "scripted/jobs/diff.hpp"
#include "solver/game/symmetry.hpp"
#include "tests/scripted/table/samples.hpp"

namespace tateti::test {
namespace {

std::string remarks_on(const FileVerdict& file) {
  std::string text;
  for (const Problem& remark : file.remarks) text += describe(remark) + "\n";
  return text;
}

std::string refusal_of(const std::string& text, const std::string& path = "t.csv",
                       const VerifyOptions& options = {}) {
  return failure_of([&] { verdict_of(text, options, path); });
}

Comparison compared(const std::string& before, const std::string& after, const VerifyOptions& options = {}) {
  Verifier verifier(options);
  return compare(verifier, Source("old.csv", before), Source("new.csv", after));
}

std::string flags_table(const SampleRows& rows, const std::function<int(const SampleRow&)>& best) {
  return rows_text(rows, "\n", [&](const SampleRow& row) {
    return row.board + "," + for_cells(row, false, ",", [&](int cell) {
             return std::to_string(cell == row.move ? best(row) : 0) + ".5";
           });
  });
}

TEST_CASE("a table is judged under the game that its boards fit") {
  const std::string sound = plain_csv(sound_rows());
  CHECK_THAT(remarks_on(verdict_of(sound, "t.csv")), has("read as `tic-tac-toe`"));
  CHECK(verdict_of(sound, under("tateti"), "t.csv").rules->name == "tateti");
  const Comparison comparison = compared(sound, plain_csv(with_a_blunder(sound_rows())));
  CHECK(comparison.is_regression());
  CHECK(comparison.after.rules->name == "tic-tac-toe");
  CHECK(compared("board,move\n.........,0\nXO.......,3\n", sound).before.rules->name == "tic-tac-toe");
  CHECK_THAT(failure_of([&] { compared(bundled("first-player.csv"), sound); }),
             has("tateti") && has("tic-tac-toe"));
  CHECK(verdict_of(".........,E\nXOXOXOOX.,X,H-I\n", under("achi"), "t.csv").rules->name == "achi");
}

TEST_CASE("an edit to a table that fits two games passes only if it is harmless in both") {
  SampleRows early = sound_rows();
  std::erase_if(
      early, [](const SampleRow& row) { return row.mover == 'O' || std::ranges::count(row.board, '.') < 4; });
  std::size_t asked = 0;
  for (std::size_t i = 0; i < early.size() && asked == 0; ++i) {
    SampleRows edited = early;
    edited[i].move = static_cast<int>(edited[i].board.rfind('.'));
    if (!compared(plain_csv(early), plain_csv(edited), under("tic-tac-toe")).is_regression()) continue;
    const std::string refusal = failure_of([&] {
      const bool is_caught = compared(plain_csv(early), plain_csv(edited)).is_regression();
      CHECK(is_caught);
    });
    asked += refusal.find("--rules tic-tac-toe") != std::string::npos ? 1U : 0U;
  }
  CHECK(asked > 0);
}

TEST_CASE("columns are found by the names of any cells, in any order") {
  VerifyOptions options = under("tic-tac-toe");
  options.rules->names = split("Α Β Γ Δ Ε Ζ Η Θ Ι");
  CHECK(games_of(verdict_of("ι,θ,η,ζ,ε,δ,γ,β,α,move\n,,,,,,,,,Ε\n,,,,X,,,,O,Ι\n", options, "t.csv")) ==
        Strings{"0/0/0/13"});
}

TEST_CASE("no column that could be the play is passed over in silence") {
  const std::string beside = "board,move,,board,move\n.........,E,,X........,E\nO...X....,B,,.X.......,E\n";
  CHECK_THAT(refusal_of(beside), has("side by side") && has("--column 5"));
  CHECK(verdict_of(beside, {.column = "2"}, "t.csv").parts.at(0).side == Side::first);
  CHECK(verdict_of(beside, {.column = "5"}, "t.csv").parts.at(0).side == Side::second);
  CHECK_THAT(remarks_on(verdict_of("board,q,id\n.........,[0 0 0 0 0.5 0 0 0 0],1\n", "t.csv")),
             has("values are those of the column `q`"));
  const std::string both = "board,q,best\n" + rows_text(sound_rows(), "\n", [](const SampleRow& row) {
                             return row.board + ",[0.5 0 0 0 1 0 0 0 0]," + std::to_string(row.move);
                           });
  CHECK_THAT(refusal_of(both), has("more than one column"));
  CHECK_THAT(remarks_on(verdict_of(".........,E\n", {.best_value = BestValue::lowest}, "t.csv")),
             has("without values"));
}

TEST_CASE("slides in two columns need no header") {
  std::string table;
  for (const std::string& line : split(bundled("first-player.csv"), "\n")) {
    const Strings fields = split(line, ",");
    if (fields[0] == "board") continue;
    const Strings cells = split(split(fields[2])[0], "-");
    table += fields[0] + "," + (cells.size() > 1 ? cells[0] : "") + "," + cells.back() + "\n";
  }
  const FileVerdict file = verdict_of(table, "t.csv");
  CHECK(file.rules->name == "tateti");
  CHECK(passes(file, false));
}

TEST_CASE("pandas can read back what is added to its files") {
  Verifier verifier(under("tic-tac-toe"));
  const Source split(
      "t.json", R"({"columns":["board","move"],"index":[0,7],"data":[[".........","E"],["O...X....","B"]]})");
  const auto json = nlohmann::json::parse(complete(verifier, split).text.text());
  CHECK(json["data"].size() > 2);
  CHECK(json["index"].size() == json["data"].size());
  CHECK(json["index"][2] == 8);
}

TEST_CASE("equal values are open choices") {
  CHECK(games_of(verdict_of(R"({"1234X6789": {"1": 4, "3": 4, "5": "X", "6": 1}})", "t.json")) ==
        Strings{"0/0/0/22"});
  const std::string table = ".........,1,0,1,0,0,0,0,0,0.5\n";
  CHECK(games_of(verdict_of(table, under("tic-tac-toe"), "t.csv")) == Strings{"0/0/0/16"});
  CHECK(games_of(verdict_of(table, {.best_value = BestValue::lowest}, "t.csv")) == Strings{"0/0/0/48"});
  CHECK(games_of(verdict_of(R"({".........": {"0": 9, "2": 1, "4": 1, "0": 0.5}})", "t.json")) ==
        Strings{"0/0/0/16"});
}

TEST_CASE("where another reading plays much better, the user is asked") {
  const SampleRows rows = sound_rows();
  CHECK_THAT(refusal_of(flags_table(rows, [](const SampleRow&) { return -1; })), has("--lowest-best"));
  CHECK_THAT(refusal_of(flags_table(rows, [](const SampleRow& row) { return row.mover == 'X' ? 1 : -1; })),
             has("--minimax-values"));
  CHECK(refusal_of(flags_table(rows, [](const SampleRow&) { return -1; }), "t.csv",
                   {.marks = ".,X,O", .best_value = BestValue::highest}) == "no failure");

  SampleRows by_turn = rows;
  for (SampleRow& row : by_turn)
    if (row.mover == 'O') row.board = spelt(row.board, {"O", "X", "."});
  CHECK_THAT(refusal_of(flags_table(by_turn, [](const SampleRow&) { return 1; })), has("--marks-by-turn"));
  // A table of moves shows it by which of its rows lead to one another.
  const FileVerdict file = verdict_of(plain_csv(by_turn), "t.csv");
  CHECK(games_of(file) == sound_games());
  CHECK_THAT(remarks_on(file), has("`X` is the player to move"));
}

TEST_CASE("rows that have learnt nothing do not decide whose turn it is") {
  SampleRows rows = sound_rows();
  for (const SampleRow& row : sound_rows())
    if (row.mover == 'O') rows.push_back({spelt(row.board, {"O", "X", "."}), 'X', row.move});
  const std::string table = flags_table(rows, [](const SampleRow& row) { return row.mover == 'X' ? 1 : 0; });
  CHECK_THAT(refusal_of(table), has("--marks-by-turn"));
  CHECK(games_of(verdict_of(table, {.marks_by_turn = true}, "t.csv")) == sound_games());
}

TEST_CASE("a row for each class of symmetry") {
  const Rules& rules = tic_tac_toe().rules();
  const std::vector<Symmetry> group = drawn_symmetries(rules);
  SampleRows rows;
  tic_tac_toe().visit(0, 1, [&](const Position& position, std::uint64_t) {
    if (position == canonical(group, position) && !legal_moves(rules, position).empty())
      rows.push_back({board_text(rules, position), mark(position.to_move),
                      static_cast<int>(index(best_moves(tic_tac_toe(), position).front().to))});
  });
  const std::string table = plain_csv(rows);
  CHECK_THAT(remarks_on(verdict_of(table, "t.csv")), has("pass `--by-symmetry`"));
  CHECK(passes(verdict_of(table, {.by_symmetry = true}, "t.csv"), false));

  // No edit may get through merely because it lies beyond a gap.
  std::size_t hidden = 0;
  for (std::size_t i = 0; i < rows.size() && hidden < 2; i += 40) {
    SampleRows edited = rows;
    edited[i].move = static_cast<int>(edited[i].board.rfind('.'));
    if (!compared(table, plain_csv(edited), {.by_symmetry = true}).is_regression()) continue;
    const std::string refusal = failure_of([&] {
      const bool is_caught = compared(table, plain_csv(edited)).is_regression();
      CHECK(is_caught);
    });
    hidden += refusal.find("--by-symmetry") != std::string::npos ? 1U : 0U;
  }
  CHECK(hidden > 0);
}

TEST_CASE("what is not a table of moves is refused by name") {
  const SampleRows rows = sound_rows();
  const auto lines = [&](const std::string& before, const std::string& between, const std::string& after) {
    return rows_text(rows, "\n", [&](const SampleRow& row) {
      return before + row.board + between + std::to_string(row.move) + after;
    });
  };
  for (const char* path : {"t.yaml", "t.txt"}) {
    CHECK_THAT(refusal_of(lines("'", "': ", ""), path), has("YAML"));
    CHECK_THAT(refusal_of(lines("- board: ", "\n  move: ", ""), path), has("YAML"));
  }
  CHECK_THAT(refusal_of("MOVES = {\n" + lines("  '", "': ", ",") + "\n}\n", "t.py"), has("source code"));
  CHECK_THAT(refusal_of("export default [\n" + lines("  [\"", "\", ", "],") + "\n];\n", "t.js"),
             has("source code"));
  CHECK_THAT(refusal_of(lines("", ",0.", "5")), has("a value for each board"));
  CHECK_THAT(refusal_of("XXXOO....,positive\nOOOXX.X..,negative\n"), has("finished game"));
}

}  // namespace
}  // namespace tateti::test
