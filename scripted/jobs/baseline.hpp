// Findings that are known and accepted, and the play that had them. Neither is keyed on lines, so moving
// those changes nothing.
#pragma once

#include <map>
#include <set>

#include "tateti/verdict.hpp"

namespace tateti {

struct Baseline {
  struct Kind {
    std::optional<Side> side;
    Code code = Code::typo;
    auto operator<=>(const Kind&) const = default;
  };
  /// Positions as `X../.O./... X`, followed by a detail where a position is not enough.
  using Entries = std::map<Kind, std::set<std::string>>;
  struct File {
    std::string rules;
    Entries entries;
    std::set<Side> sides{};  ///< those that were covered: dropping one is a gap that has grown
    /// For each of those sides, the lines of check/play_record.hpp. Format 1 has none.
    std::map<Side, std::vector<std::string>> play{};
  };

  std::map<std::string, File> files;  ///< by path, relative to the baseline's own folder
};

Baseline parse_baseline(const Source& source);
/// Whether it reads as one, and so may be replaced by another.
bool is_baseline(const Source& source);
/// Throws a `Failure` if it would be too large to read back.
std::string baseline_text(const Baseline& baseline);

/// Errors and warnings. Notes never fail a check, so they need no accepting.
/// This and `apply_baseline` want a verdict made with `VerifyOptions::keep_play`.
Baseline::File record(const FileVerdict& verdict);

/// Takes the findings that are wholly accepted out of `verdict`, adds one wherever the play is worse than it
/// was, and lists what is stale. A `Failure` names the baseline by its `path`.
void apply_baseline(const std::string& path, const Baseline::File& accepted, FileVerdict& verdict);
/// Drops what `verdict.stale` lists. The play stays: a newer one could excuse what this one does not.
void prune(Baseline::File& accepted, const FileVerdict& verdict);

}  // namespace tateti
