// How a program was read, and how it can fail to play.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<Text, std::errc> program_cannot_start{"program.cannot-start"};
inline constexpr ProblemKind<> program_bad_command{"program.bad-command"};
inline constexpr ProblemKind<> program_bad_marks{"program.bad-marks"};
inline constexpr ProblemKind<> program_other_tongue{"program.other-tongue"};
inline constexpr ProblemKind<Text> program_not_run{"program.not-run"};
inline constexpr ProblemKind<Text> program_cannot_load{"program.cannot-load"};
inline constexpr ProblemKind<Text> program_never_loads{"program.never-loads"};
inline constexpr ProblemKind<Text, Text> program_no_such_function{"program.no-such-function"};
inline constexpr ProblemKind<Text> program_which_function{"program.which-function"};
inline constexpr ProblemKind<Text, Text, Text> program_which_marks{"program.which-marks"};
inline constexpr ProblemKind<> program_not_all_asked{"program.not-all-asked"};
inline constexpr ProblemKind<> program_interrupted{"program.interrupted"};
inline constexpr ProblemKind<Text> program_out_of_time{"program.out-of-time"};

// The last two details of these are the path and the text of an adapter.
inline constexpr ProblemKind<Text, Text, Text> program_not_understood{"adapter.not-understood"};
inline constexpr ProblemKind<Text, Text, Text> program_move_changed{"adapter.move-changed"};
inline constexpr ProblemKind<Text, Text, Text> program_only_a_part{"adapter.only-a-part"};
inline constexpr ProblemKind<Text, Text, Text> program_lacks_library{"adapter.lacks-library"};
inline constexpr ProblemKind<Text, Text, Text> program_stumbled{"adapter.stumbled"};
inline constexpr ProblemKind<Text, Text, Text, Text> program_depends_on{"adapter.depends-on"};

inline constexpr ProblemKind<Text, Text> program_silent{"program.silent"};
inline constexpr ProblemKind<Text, Text> program_exited{"program.exited"};
inline constexpr ProblemKind<Text, Text> program_crashed{"program.crashed"};
inline constexpr ProblemKind<Text, Text> program_nonsense{"program.nonsense"};
inline constexpr ProblemKind<Text, Text> program_unasked{"program.unasked"};
inline constexpr ProblemKind<Text, Text> program_too_long{"program.too-long"};
inline constexpr ProblemKind<Text, Text> program_raised{"program.raised"};
inline constexpr ProblemKind<Text, Text> program_too_slow{"program.too-slow"};
inline constexpr ProblemKind<Text, Text> program_not_a_move{"program.not-a-move"};
inline constexpr ProblemKind<Text, Text> program_not_written{"program.not-written"};
inline constexpr ProblemKind<Text, Text> program_needs_interface{"program.needs-interface"};

inline constexpr ProblemKind<Text, Text, Text> reading_call{"reading.call"};
inline constexpr ProblemKind<Text, Text> reading_last_move{"reading.last-move"};
inline constexpr ProblemKind<Text> reading_clicks{"reading.clicks"};
inline constexpr ProblemKind<Text> reading_adapter{"reading.adapter"};
inline constexpr ProblemKind<Text> reading_returns{"reading.returns"};
inline constexpr ProblemKind<Text, Text> reading_leaves{"reading.leaves"};
inline constexpr ProblemKind<> reading_writes{"reading.writes"};
inline constexpr ProblemKind<> reading_returns_board{"reading.returns-board"};
inline constexpr ProblemKind<Text> reading_game{"reading.game"};
inline constexpr ProblemKind<> reading_remembers{"reading.remembers"};
inline constexpr ProblemKind<> reading_not_first{"reading.not-first"};
inline constexpr ProblemKind<> reading_not_second{"reading.not-second"};
inline constexpr ProblemKind<Number, Text> reading_stumbled{"reading.stumbled"};
inline constexpr ProblemKind<Text> reading_todays_imports{"reading.todays-imports"};

inline constexpr ProblemKind<> doubt_draws{"doubt.draws"};
inline constexpr ProblemKind<> doubt_order{"doubt.order"};
inline constexpr ProblemKind<> doubt_clock{"doubt.clock"};
inline constexpr ProblemKind<> doubt_drew_first{"doubt.drew-first"};
inline constexpr ProblemKind<> doubt_memory{"doubt.memory"};
inline constexpr ProblemKind<> doubt_cache{"doubt.cache"};

inline constexpr ProblemKind<> remark_not_asked{"remark.not-asked"};
inline constexpr ProblemKind<Number, Number> remark_questions{"remark.questions"};
inline constexpr ProblemKind<Text> remark_process_per_game{"remark.process-per-game"};
inline constexpr ProblemKind<> note_not_replayed{"note.not-replayed"};

}  // namespace tateti::problems
