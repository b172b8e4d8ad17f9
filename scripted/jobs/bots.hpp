// Checking a bot: no failure is reported unless a fresh process shows it.
#pragma once

#include "scripted/check/analysis.hpp"
#include "tateti/verify.hpp"

namespace tateti {

struct CheckedBot {
  Subject subject;
  Analysis analysis;
  std::vector<Finding> findings;
};

/// `source` has the command for its path, and no text.
CheckedBot check_bot(const Source& source, const std::vector<std::string>& command, const Solution& solution,
                     const VerifyOptions& options);

}  // namespace tateti
