// What the findings on typos say.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<Text, Text> typo_replace{"typo.replace"};
inline constexpr ProblemKind<Text> typo_dead_arm{"typo.dead-arm"};
inline constexpr ProblemKind<Text> typo_dead_arm_and_gap{"typo.dead-arm-and-gap"};
inline constexpr ProblemKind<> typo_swap{"typo.swap"};
inline constexpr ProblemKind<> typo_missing_cell{"typo.missing-cell"};
inline constexpr ProblemKind<> typo_surplus_cell{"typo.surplus-cell"};
inline constexpr ProblemKind<> typo_negation{"typo.negation"};

inline constexpr ProblemKind<Text> label_should_be{"label.should-be"};
inline constexpr ProblemKind<> label_remove{"label.remove"};
inline constexpr ProblemKind<> label_goes_first{"label.goes-first"};
inline constexpr ProblemKind<> label_goes_second{"label.goes-second"};
inline constexpr ProblemKind<Text> label_already_takes{"label.already-takes"};
inline constexpr ProblemKind<> label_goes_wrong{"label.goes-wrong"};

}  // namespace tateti::problems
