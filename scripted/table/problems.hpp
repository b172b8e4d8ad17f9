// What can be wrong with a table.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<Number> limit_rows{"limit.rows"};
inline constexpr ProblemKind<Number, Number> limit_fields{"limit.fields"};
inline constexpr ProblemKind<Number> limit_wildcards{"limit.wildcards"};

inline constexpr ProblemKind<> marks_malformed{"marks.malformed"};

inline constexpr ProblemKind<Number, Text> table_no_board{"table.no-board"};
inline constexpr ProblemKind<> table_no_move_column{"table.no-move-column"};
inline constexpr ProblemKind<Text> table_which_column{"table.which-column"};
inline constexpr ProblemKind<Text> table_which_table{"table.which-table"};
inline constexpr ProblemKind<Text> table_zero_mark{"table.zero-mark"};
inline constexpr ProblemKind<Text, Number> table_no_such_column{"table.no-such-column"};
inline constexpr ProblemKind<> table_unknown_cells{"table.unknown-cells"};
inline constexpr ProblemKind<Text> table_no_naming_fits{"table.no-naming-fits"};
inline constexpr ProblemKind<Text, Text> table_two_namings{"table.two-namings"};
inline constexpr ProblemKind<> table_not_json{"table.not-json"};
inline constexpr ProblemKind<> table_json_cut_off{"table.json-cut-off"};
inline constexpr ProblemKind<> table_open_quote{"table.open-quote"};

inline constexpr ProblemKind<Number> row_board_size{"row.board-size"};
inline constexpr ProblemKind<Text> row_unknown_mark{"row.unknown-mark"};
inline constexpr ProblemKind<Text> row_unknown_turn{"row.unknown-turn"};
inline constexpr ProblemKind<> row_extra_field{"row.extra-field"};
inline constexpr ProblemKind<> row_no_move{"row.no-move"};
inline constexpr ProblemKind<Text> row_unknown_move{"row.unknown-move"};

inline constexpr ProblemKind<Text> remark_column{"remark.column"};
inline constexpr ProblemKind<> remark_second_mark_opens{"remark.second-mark-opens"};

}  // namespace tateti::problems
