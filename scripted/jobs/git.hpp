// A git repository, read through git's own plumbing. Paths in it are from its top.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tateti::git {

struct Repository {
  std::filesystem::path top;     ///< of its working tree
  std::filesystem::path folder;  ///< `.git`, or what stands for it
  /// Whether git's variables speak of this repository. In a hook they name the index that is being committed.
  bool owns_environment = false;
};

/// The one that holds `folder`, which is canonical. Throws a `Failure` if none does.
Repository repository_of(const std::filesystem::path& folder);

struct Blob {
  std::string id;
  bool is_link = false;
  bool is_unmerged = false;
  bool is_sparse = false;  ///< a sparse checkout may leave it out of the working tree
};

using Files = std::map<std::string, Blob>;

/// The id of a revision's tree. Before the first commit, `HEAD` has an empty one.
std::string tree_of(const Repository& repository, const std::string& revision);
Files files_in_tree(const Repository& repository, const std::string& tree);
Files files_in_index(const Repository& repository);
/// Those of the working tree that are neither in the index nor ignored.
std::vector<std::string> untracked_paths(const Repository& repository);

/// The old path for each new one, from `tree` to the index if `staged`, or else to the working tree.
std::map<std::string, std::string> renames_since(const Repository& repository, const std::string& tree,
                                                 bool staged);

/// The file that `path` is, or leads to by symbolic links; nothing if that is not among `files`.
std::optional<std::string> resolve(const Repository& repository, const Files& files, std::string path);

/// As a checkout would write it: through the filters, line ends and encoding that `path` has.
std::string checked_out(const Repository& repository, const std::string& path, const Blob& blob);

}  // namespace tateti::git
