// Mistakes on the command line, output that cannot be written, and what a browser cannot do.
#pragma once

#include "scripted/jobs/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<> limit_out_of_memory{"limit.out-of-memory"};

inline constexpr ProblemKind<Text> browser_program{"browser.program"};
inline constexpr ProblemKind<> browser_short_table{"browser.short-table"};
inline constexpr ProblemKind<Text> browser_large_game{"browser.large-game"};

inline constexpr ProblemKind<Text, Text, Text> position_not_a_move{"position.not-a-move"};
inline constexpr ProblemKind<Number, Text, Text> position_illegal_move{"position.illegal-move"};

inline constexpr ProblemKind<> baseline_other_file{"baseline.other-file"};
inline constexpr ProblemKind<> baseline_incomplete{"baseline.incomplete"};

inline constexpr ProblemKind<> fix_document{"fix.document"};
inline constexpr ProblemKind<> fix_workbook{"fix.workbook"};
inline constexpr ProblemKind<> fix_which_rules{"fix.which-rules"};

inline constexpr ProblemKind<> export_history{"export.history"};

inline constexpr ProblemKind<std::errc> output_unwritable{"output.unwritable"};
inline constexpr ProblemKind<> output_edited{"output.edited"};
inline constexpr ProblemKind<> output_is_document{"output.is-document"};
inline constexpr ProblemKind<> output_is_input{"output.is-input"};

inline constexpr ProblemKind<Text> usage_unknown_command{"usage.unknown-command"};
inline constexpr ProblemKind<Text, Text> usage_unknown_option{"usage.unknown-option"};
inline constexpr ProblemKind<Text> usage_missing_value{"usage.missing-value"};
inline constexpr ProblemKind<Text, Text, Text> usage_bad_choice{"usage.bad-choice"};
inline constexpr ProblemKind<Text, Text> usage_bad_number{"usage.bad-number"};
inline constexpr ProblemKind<Text, Text, Text, Text> usage_bad_whole{"usage.bad-whole"};
inline constexpr ProblemKind<Text, Text> usage_operands{"usage.operands"};
inline constexpr ProblemKind<Text, Text> usage_conflict{"usage.conflict"};
inline constexpr ProblemKind<Text, Text> usage_needs{"usage.needs"};
inline constexpr ProblemKind<Text> usage_unknown_code{"usage.unknown-code"};
inline constexpr ProblemKind<Text> usage_internal{"usage.internal"};

inline constexpr ProblemKind<> remark_not_in_baseline{"remark.not-in-baseline"};
inline constexpr ProblemKind<> remark_no_variants{"remark.no-variants"};

}  // namespace tateti::problems
