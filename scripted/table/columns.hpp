// Finds out which columns of a table hold the board, the turn and the move.
#pragma once

#include "scripted/table/fields.hpp"
#include "scripted/table/records.hpp"

namespace tateti {

struct Columns {
  std::vector<std::size_t> board;  ///< one column, or one for each cell in reading order
  std::optional<std::size_t> turn;
  std::vector<std::size_t> move;  ///< one column; or two, for from and to or for row and column
  char joiner = '-';              ///< what goes between those two
  std::size_t first_row = 0;      ///< the records before it are title and header
  std::size_t width = 0;
  std::vector<std::string> header;  ///< as written; empty if there is none
  std::size_t boards = 0;           ///< how many of the sampled rows have a board there
  bool chose_move = false;          ///< other columns could have been the move
};

/// Fills in all but `turn` and `move`. Nothing if no rows hold a board of this game.
std::optional<Columns> find_board(std::span<const Record> records, const Rules& rules, const Marks& marks);

/// Throws a `Failure` that names `--column` where the move's column is not clear.
void find_move(std::span<const Record> records, const Rules& rules, const Marks& marks,
               const std::string& wanted, Columns& columns);

std::string_view field_at(const Record& record, std::size_t column);
std::optional<BoardText> board_in(const Record& record, const Columns& columns, const Rules& rules);

}  // namespace tateti
