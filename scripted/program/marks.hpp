// What a program may use as the two players' marks, and which of them is its own.
#pragma once

#include "scripted/program/inputs.hpp"

namespace tateti::programs {

bool names_a_mark(std::string_view name);

bool is_quoted_in(const Source& source, const Json& mark);
/// The strings that the function and those that it calls have in their text.
std::vector<Json> strings_in(const Setting& setting);
/// The pairs that may be the players' marks, each as (second, first), the likeliest first.
std::vector<MarkPair> mark_pairs(const Setting& setting, const Json& variables);
/// The mark of a pair that a name such as `COMPUTER` or `human_letter` gives to the program.
std::optional<Json> named_mark(const Setting& setting, const Json& variables, const MarkPair& pair);

}  // namespace tateti::programs
