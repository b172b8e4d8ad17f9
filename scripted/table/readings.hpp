// Lists the ways to read a table's boards and moves, and keeps the one under which its rows are legal play.
#pragma once

#include "scripted/table/columns.hpp"
#include "scripted/table/grid.hpp"
#include "scripted/table/options.hpp"

namespace tateti::tables {

struct Reading {
  Layout layout{};
  Marks marks{};
  TurnColumns turns{};
  Plays plays{};
  Naming naming{};
  bool has_usual_marks = true;  ///< or those of `--marks`
  bool chose_column = false;    ///< others could have held the move
  bool ignored_column = false;  ///< the table lacks the one that `--column` names
};

/// `column` is what is left of `--column`. Throws a `Failure` that names a flag unless just one reading fits.
Reading choose_reading(const Grid& grid, const Rules& rules, const TableOptions& options,
                       const std::string& column);

}  // namespace tateti::tables
