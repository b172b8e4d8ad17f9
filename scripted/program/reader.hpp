// From a program's file to the call that gets its move.
#pragma once

#include "scripted/program/call.hpp"
#include "scripted/program/survey.hpp"
#include "tateti/solution.hpp"

namespace tateti::programs {

struct Reading {
  Code code;
  Survey survey;
  Call call;
  Json variables{};
  bool drew_as_it_loaded = false;  ///< something that its move depends on
};

/// Leaves the program loaded in `runner`. Throws a `Failure` that asks for a flag, or for an adapter.
Reading read_program(const Source& source, const Solution& solution, const VerifyOptions& options,
                     Runner& runner);

}  // namespace tateti::programs
