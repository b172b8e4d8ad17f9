// A sound tic-tac-toe table as data, for tests to write in one layout after another.
#pragma once

#include <functional>

#include "scripted/jobs/complete.hpp"
#include "scripted/jobs/tabulate.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {

struct SampleRow {
  std::string board;  ///< of `X`, `O` and `.`
  char mover = 'X';
  int move = 0;  ///< from 0
};
using SampleRows = std::vector<SampleRow>;

inline const Solution& tic_tac_toe() {
  static const auto game = solve(built_in_rules("tic-tac-toe"));
  return *game;
}

/// The first best move in every position that its own games reach, going first and then second.
inline SampleRows sound_rows() {
  const Solution& game = tic_tac_toe();
  const Rules& rules = game.rules();
  SampleRows rows;
  for (const Side side : both_sides) {
    std::set<Position> seen;
    std::vector<Position> queue{rules.start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Position position = queue[next];
      std::vector<Move> moves = legal_moves(rules, position);
      if (moves.empty() || !seen.insert(position).second) continue;
      if (position.to_move == side) {
        moves = {best_moves(game, position).front()};
        rows.push_back({board_text(rules, position), mark(side), static_cast<int>(index(moves[0].to))});
      }
      for (const Move move : moves) queue.push_back(after(position, move));
    }
  }
  return rows;
}

/// The board with other marks, given as X's, O's and the empty one.
inline std::string spelt(const std::string& board, const std::array<std::string, 3>& marks,
                         const std::string& between = "") {
  Strings cells;
  for (const char cell : board) cells.push_back(marks[std::string("XO.").find(cell)]);
  return join(cells, between);
}

/// Something for each cell, or for each empty one.
inline std::string for_cells(const SampleRow& row, bool only_empty, const std::string& between,
                             const std::function<std::string(int)>& text) {
  Strings items;
  for (int cell = 0; cell < 9; ++cell)
    if (!only_empty || row.board[static_cast<std::size_t>(cell)] == '.') items.push_back(text(cell));
  return join(items, between);
}

using RowText = std::function<std::string(const SampleRow&)>;

inline std::string rows_text(const SampleRows& rows, const std::string& between, const RowText& text) {
  Strings texts;
  for (const SampleRow& row : rows) texts.push_back(text(row));
  return join(texts, between);
}

inline std::string plain_csv(const SampleRows& rows) {
  return "board,move\n" +
         rows_text(rows, "\n",
                   [](const SampleRow& row) { return row.board + "," + std::to_string(row.move); }) +
         "\n";
}

/// The row for `OX..X....`, whose only sound move is to block at 7, plays 2.
inline SampleRows with_a_blunder(SampleRows rows) {
  const auto row = std::ranges::find(rows, "OX..X....", &SampleRow::board);
  REQUIRE(row != rows.end());
  row->move = 2;
  return rows;
}

inline const Strings& sound_games() {
  static const Strings games = games_of(verdict_of(plain_csv(sound_rows()), "t.csv"));
  return games;
}

}  // namespace tateti::test
