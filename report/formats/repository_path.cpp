#include "report/formats/repository_path.hpp"

#include <filesystem>

namespace tateti {
namespace {

namespace fs = std::filesystem;

/// Git itself is not asked: a CI image may lack it, or distrust a checkout that another user owns.
/// In a linked worktree or a submodule, `.git` is a file.
fs::path root_above(fs::path folder) {
  for (std::error_code unknown; !fs::exists(folder / ".git", unknown); folder = folder.parent_path())
    if (!folder.has_relative_path()) return {};
  return folder;
}

}  // namespace

std::string repository_path(const std::string& path) {
  std::error_code unknown;
  const fs::path here = fs::current_path(unknown);
  // A finding's lines are those of the file that a link leads to.
  const fs::path file = path == "-" ? fs::path() : fs::weakly_canonical(here / path, unknown);
  // The job's own repository comes first, so that a file in a submodule is named from the outer one.
  for (const fs::path& root : {root_above(here), root_above(file.parent_path())})
    if (const fs::path inside = file.lexically_relative(root);
        !root.empty() && !inside.empty() && *inside.begin() != "..")
      return inside.generic_string();
  return (here / path).lexically_normal().lexically_proximate(here).generic_string();
}

}  // namespace tateti
