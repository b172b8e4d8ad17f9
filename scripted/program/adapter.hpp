// The short file in which an author says how to get a move from a program that could not be read.
#pragma once

#include "scripted/program/call.hpp"
#include "scripted/program/survey.hpp"

namespace tateti::programs {

/// `bot.adapter.py` for `bot.py`.
std::string adapter_path(const std::string& program);
/// The reverse; any other path is returned as it is.
std::string adapted_path(const std::string& adapter);

/// One to be finished, which names the `likeliest` function if there is any.
std::string adapter_text(const Rules& rules, Tongue tongue, const std::string& program,
                         const Function* likeliest);
bool is_unfinished(std::string_view adapter);
Call adapter_call(const Rules& rules, Tongue tongue);

}  // namespace tateti::programs
