// Every way in which a call's random draws can fall.
#pragma once

#include <functional>
#include <set>

#include "scripted/program/runner.hpp"

namespace tateti::programs {

class Draws {
 public:
  /// What a run comes to. Runs with the same one need not be told apart.
  using Effect = std::function<std::string(const Run&)>;

  /// One run for each effect that `request` can have. Where they cannot all be followed, those of a sample.
  std::vector<Run> outcomes(Runner& runner, Json request, const Effect& effect);

  /// Why some call was only sampled: "draws", "clock" or "".
  const std::string& sampled() const { return sampled_; }

 private:
  class Search;

  std::string sampled_;
  std::set<std::int64_t> loops_;  ///< sites at which a program draws again for as long as it is unlucky
  int idle_laps_ = 0;             ///< calls in which a second lap of such a loop showed nothing new
  bool laps_matter_ = false;
};

}  // namespace tateti::programs
