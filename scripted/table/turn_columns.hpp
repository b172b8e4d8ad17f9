// The columns that say whose turn it is, and who started.
#pragma once

#include "scripted/table/board_readings.hpp"

namespace tateti::tables {

/// A column that names one of the two marks.
struct MarkColumn {
  std::size_t column = 0;
  std::map<std::string, Side> sides{};  ///< by `mark_text`; they go before the marks' own meaning
};

std::optional<Side> side_in(const Record& record, const MarkColumn& column, const Marks& marks);

struct TurnColumns {
  std::optional<MarkColumn> mover{};
  std::optional<MarkColumn> opener{};
};

/// `wanted` is the column of `--column`, which is then none of these.
TurnColumns find_turn_columns(const BoardReading& boards, const Rules& rules,
                              std::optional<std::size_t> wanted);

}  // namespace tateti::tables
