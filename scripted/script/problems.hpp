// What can be wrong with the text of a script.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<Number> limit_line{"limit.line"};
inline constexpr ProblemKind<Number> limit_statements{"limit.statements"};
inline constexpr ProblemKind<Number, Number> limit_symmetry{"limit.symmetry"};

inline constexpr ProblemKind<> finding_cut_after{"finding.cut-after"};
inline constexpr ProblemKind<Number> finding_unclosed{"finding.unclosed"};

inline constexpr ProblemKind<Text> read_unknown_word{"read.unknown-word"};
inline constexpr ProblemKind<> read_unexpected{"read.unexpected"};
inline constexpr ProblemKind<> read_expected_statement{"read.expected-statement"};
inline constexpr ProblemKind<> read_expected_cell{"read.expected-cell"};
inline constexpr ProblemKind<> read_expected_condition{"read.expected-condition"};
inline constexpr ProblemKind<> read_expected_parenthesis{"read.expected-parenthesis"};
inline constexpr ProblemKind<> read_unclear_condition{"read.unclear-condition"};
inline constexpr ProblemKind<> read_whose{"read.whose"};
inline constexpr ProblemKind<> read_which_piece{"read.which-piece"};
inline constexpr ProblemKind<> read_stacked_labels{"read.stacked-labels"};
inline constexpr ProblemKind<> read_partial_condition{"read.partial-condition"};
inline constexpr ProblemKind<> read_unclear_tactic{"read.unclear-tactic"};
inline constexpr ProblemKind<> read_order_or_choice{"read.order-or-choice"};
inline constexpr ProblemKind<Number, Number> read_pattern_size{"read.pattern-size"};
inline constexpr ProblemKind<> read_stray_else{"read.stray-else"};
inline constexpr ProblemKind<> read_stray_end{"read.stray-end"};
inline constexpr ProblemKind<> read_label_without_piece{"read.label-without-piece"};
inline constexpr ProblemKind<> read_nested_list{"read.nested-list"};
inline constexpr ProblemKind<> read_misplaced_symmetry{"read.misplaced-symmetry"};
inline constexpr ProblemKind<> read_second_heading{"read.second-heading"};
inline constexpr ProblemKind<> read_other_drawing{"read.other-drawing"};
inline constexpr ProblemKind<> read_unclosed_comment{"read.unclosed-comment"};

inline constexpr ProblemKind<Text, Number> remark_prose{"remark.prose"};

}  // namespace tateti::problems
