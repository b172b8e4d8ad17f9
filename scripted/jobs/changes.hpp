// `diff --since` and `diff --staged`: what became of files, as git tells it.
#pragma once

#include "scripted/jobs/diff.hpp"

namespace tateti {

/// From a revision to the index if `staged`, or else to the working tree.
struct Interval {
  std::string revision = "HEAD";
  bool staged = false;
};

struct FileChange {
  enum class Kind : std::uint8_t {
    compared,   ///< with its old text, or checked alone if it has none
    unchanged,  ///< nothing is staged for it, so it was not read
    deleted,
    failed,
  };

  std::string path;
  Kind kind = Kind::compared;
  std::optional<Comparison> comparison{};
  std::optional<Problem> failure{};

  bool is_regression() const { return comparison && comparison->is_regression(); }
};

struct FileChanges {
  std::vector<FileChange> files;
  bool has_group = false;  ///< some name was a folder or a pattern
};

/// Each name is a file, present or deleted; or else a folder or a pattern, which stands for the files under
/// it at either end of the interval. One that stands for nothing is a failure, and no failure stops the rest.
FileChanges compare_changes(Verifier& verifier, const Interval& interval, std::span<const std::string> names);

}  // namespace tateti
