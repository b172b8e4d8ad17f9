// The search for an edit that cures a program's fault. Each edit is made to a copy in memory, tried on a few
// positions, and then proved by checking the whole edited program.
#pragma once

#include <deque>

#include "scripted/check/suspects.hpp"
#include "scripted/repair/program_edits.hpp"

namespace tateti {

struct Cure {
  ProgramEdit edit;
  Analysis after;  ///< its failures are no longer there to be read
};

class CureSearch {
 public:
  /// `program` is the strategy of `subject`, and `base` its analysis. All must outlive the search.
  CureSearch(const Source& source, const Subject& subject, const programs::Reading& reading,
             const programs::ProgramStrategy& program, const Analysis& base, TimeBudget& budget);

  struct Result {
    const Cure* cure = nullptr;
    std::vector<int> leads{};  ///< lines with an edit that puts right the positions that were tried
  };
  /// For the faults of one finding. `lines` are its suspects.
  Result search(std::span<const FaultAt> faults, std::span<const int> lines);

 private:
  struct Sample {
    const PlayGraph* graph;
    Vertex vertex;
    std::uint64_t steps;
  };

  bool may_go_on() const;
  /// Null if it does not load.
  std::shared_ptr<programs::ProgramStrategy> edited(const ProgramEdit& edit);
  /// Its answer in that game; nothing if it would not play that game.
  std::optional<Answer> answer_at(const Strategy& strategy, Sample sample) const;
  /// Whether it answers any sample otherwise when it has not played the game that leads there.
  bool memory_matters(std::span<const Sample> targets);
  /// How many good answers it changes; nothing unless it is right at all `targets`, and spoils none.
  std::optional<std::size_t> screen(const ProgramEdit& edit, std::span<const Sample> targets,
                                    bool needs_best);
  std::optional<Cure> prove(const ProgramEdit& edit, std::span<const FaultAt> faults);

  const Source& source_;
  const Subject& subject_;
  const programs::Reading& reading_;
  const programs::ProgramStrategy& program_;
  const Analysis& base_;
  programs::Runner runner_;
  std::vector<Sample> controls_;
  std::deque<Cure> cures_;
  bool in_order_ = false;  ///< a sample is asked only after the turns before it
  std::uint64_t base_steps_ = 0;
  std::uint64_t loading_steps_ = 0;
  std::uint64_t step_limit_ = 0;
  TimeBudget::Seconds deadline_{};
};

}  // namespace tateti
