// How a program can fail to play.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<Text, std::errc> program_cannot_start{"program.cannot-start"};
inline constexpr ProblemKind<> program_bad_command{"program.bad-command"};
inline constexpr ProblemKind<Text, Text> program_silent{"program.silent"};
inline constexpr ProblemKind<Text, Text> program_exited{"program.exited"};
inline constexpr ProblemKind<Text, Text> program_crashed{"program.crashed"};
inline constexpr ProblemKind<Text, Text> program_nonsense{"program.nonsense"};
inline constexpr ProblemKind<Text, Text> program_unasked{"program.unasked"};
inline constexpr ProblemKind<Text, Text> program_too_long{"program.too-long"};

}  // namespace tateti::problems
