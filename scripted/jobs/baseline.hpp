// Findings that are known and accepted, keyed on code and position so that moving lines changes nothing.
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
  };

  std::map<std::string, File> files;  ///< by path, relative to the baseline's own folder
};

Baseline parse_baseline(const Source& source);
std::string baseline_text(const Baseline& baseline);

/// Errors and warnings. Notes never fail a check, so they need no accepting.
Baseline::File record(const FileVerdict& verdict);

/// Takes the findings that are wholly accepted out of `verdict`, and lists what is stale. A `Failure` names
/// the baseline by its `path`.
void apply_baseline(const std::string& path, const Baseline::File& accepted, FileVerdict& verdict);
/// Drops what `verdict.stale` lists.
void prune(Baseline::File& accepted, const FileVerdict& verdict);

}  // namespace tateti
