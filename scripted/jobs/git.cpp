#include "scripted/jobs/git.hpp"

#include <algorithm>
#include <cstdlib>

#include "scripted/jobs/problems.hpp"
#include "scripted/program/process.hpp"
#include "tateti/source.hpp"
#include "tateti/strings.hpp"

namespace tateti::git {
namespace {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

constexpr std::size_t most_listing_bytes = 256 << 20;
constexpr int most_seconds = 300;
constexpr int most_links = 40;

struct Output {
  std::string bytes;
  std::optional<std::string> error;
};

/// Git gives a hook these, and would take them to mean any repository that it is then asked about.
const Command& repository_variables() {
  static const Command names{"GIT_DIR",         "GIT_WORK_TREE",        "GIT_IMPLICIT_WORK_TREE",
                             "GIT_INDEX_FILE",  "GIT_PREFIX",           "GIT_COMMON_DIR",
                             "GIT_GRAFT_FILE",  "GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES",
                             "GIT_SHALLOW_FILE"};
  return names;
}

Output run_in(const fs::path& folder, bool keeps_environment, Command words, std::size_t most) {
  words.insert(words.begin(), {"git", "-C", folder.string()});
  Process git(words, keeps_environment ? Command{} : repository_variables());
  std::optional<std::string> bytes = git.receive_all(most, Process::Seconds(most_seconds));
  if (!bytes) fail(problems::git_silent(most_seconds));
  if (bytes->size() > most) fail(problems::git_too_large(most >> 20));
  if (git.stop(Process::Seconds(5)) == 0) return {*std::move(bytes), {}};
  return {{}, std::string(trim(git.standard_error()))};
}

Output run(const Repository& repository, Command words, std::size_t most = most_listing_bytes) {
  words.insert(words.begin(),
               {"--git-dir=" + repository.folder.string(), "--work-tree=" + repository.top.string()});
  return run_in(repository.top, repository.owns_environment, std::move(words), most);
}

std::string checked(Output output) {
  if (output.error) fail(problems::git_unreadable(*output.error));
  return std::move(output.bytes);
}

/// A path may hold any byte but this one.
std::vector<std::string> fields_of(Output output) { return split(checked(std::move(output)), {"\0", 1}); }

struct Discovery {
  std::optional<Repository> repository;
  std::string error{};
};

Discovery discover(const fs::path& folder, bool keeps_environment) {
  std::vector<fs::path> paths;
  for (const char* option : {"--show-toplevel", "--absolute-git-dir"}) {
    Output output = run_in(folder, keeps_environment, {"rev-parse", option}, most_listing_bytes);
    if (output.error || output.bytes.empty()) return {{}, output.error.value_or("")};
    output.bytes.pop_back();
    paths.push_back(fs::weakly_canonical(output.bytes));
  }
  return {Repository{paths[0], paths[1], keeps_environment}};
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// A hook may have left the folder where it began, and its index is still the one to read.
bool holds_named_index(const Repository& repository) {
  const char* index = std::getenv("GIT_INDEX_FILE");
  std::error_code unknown;
  return index != nullptr && fs::path(index).is_absolute() &&
         fs::equivalent(fs::path(index).parent_path(), repository.folder, unknown);
}

/// A tree's records are "MODE TYPE ID\tPATH", and the index's "TAG MODE ID STAGE\tPATH".
Files files_of(const std::vector<std::string>& records, bool is_index) {
  Files files;
  for (const std::string& record : records) {
    const std::size_t tab = record.find('\t');
    const std::vector<std::string> about = split(std::string_view(record).substr(0, tab));
    const std::string& mode = about.at(is_index ? 1 : 0);
    if (mode == "160000") continue;  // a submodule
    files[record.substr(tab + 1)] = {.id = about.at(2),
                                     .is_link = mode == "120000",
                                     .is_unmerged = is_index && about.at(3) != "0",
                                     .is_sparse = is_index && about[0] == "S"};
  }
  return files;
}

}  // namespace

// With GIT_DIR alone, as in the hook of a linked worktree, git takes whatever folder it runs in for the top.
// So the folder's own repository is looked for without the variables, and they count only if they agree with
// it, or describe a working tree that cannot be found otherwise.
Repository repository_of(const fs::path& folder) {
  auto [found, error] = discover(folder, false);
  const auto is_set = [](const std::string& name) { return std::getenv(name.c_str()) != nullptr; };
  if (std::ranges::any_of(repository_variables(), is_set)) {
    const std::optional<Repository> named = discover(".", true).repository;
    if (found && ((named && named->folder == found->folder) || holds_named_index(*found))) {
      found->owns_environment = true;
    } else if (named && is_inside(folder, named->top)) {
      const bool is_nested = found && found->top != named->top && is_inside(found->top, named->top);
      if (!found || (is_set("GIT_WORK_TREE") && !is_nested)) found = named;
    }
  }
  if (!found) fail(problems::git_unreadable(error));
  return *found;
}

std::string tree_of(const Repository& repository, const std::string& revision) {
  if (revision == "HEAD" && run(repository, {"rev-parse", "--verify", "HEAD"}).error)
    return std::string(trim(checked(run(repository, {"hash-object", "-t", "tree", "--stdin"}))));
  const Output tree = run(repository, {"rev-parse", "--verify", "--end-of-options", revision + "^{tree}"});
  if (tree.error) fail(problems::git_failed(revision, *tree.error));
  return std::string(trim(tree.bytes));
}

Files files_in_tree(const Repository& repository, const std::string& tree) {
  return files_of(fields_of(run(repository, {"ls-tree", "-r", "-z", tree})), false);
}

Files files_in_index(const Repository& repository) {
  return files_of(fields_of(run(repository, {"ls-files", "--stage", "-t", "-z"})), true);
}

std::vector<std::string> untracked_paths(const Repository& repository) {
  std::vector<std::string> paths =
      fields_of(run(repository, {"ls-files", "--others", "--exclude-standard", "-z"}));
  std::erase_if(paths, [](const std::string& path) { return path.ends_with('/'); });  // other repositories
  return paths;
}

std::map<std::string, std::string> renames_since(const Repository& repository, const std::string& tree,
                                                 bool staged) {
  Command words{"diff-index", "--find-renames", "-l0", "--diff-filter=R", "--name-status", "-z", tree, "--"};
  if (staged) words.insert(words.begin() + 1, "--cached");
  const std::vector<std::string> fields = fields_of(run(repository, std::move(words)));
  std::map<std::string, std::string> old_paths;
  for (std::size_t i = 0; i + 2 < fields.size(); i += 3) old_paths[fields[i + 2]] = fields[i + 1];
  return old_paths;
}

std::optional<std::string> resolve(const Repository& repository, const Files& files, std::string path) {
  for (int links = 0; links <= most_links; ++links) {
    const auto file = files.find(path);
    if (file == files.end()) break;
    if (!file->second.is_link) return path;
    const std::string target = checked(run(repository, {"cat-file", "blob", file->second.id}));
    path = ((repository.top / path).parent_path() / target)
               .lexically_normal()
               .lexically_relative(repository.top)
               .generic_string();
  }
  return std::nullopt;
}

std::string checked_out(const Repository& repository, const std::string& path, const Blob& blob) {
  if (blob.is_unmerged) fail(problems::git_unmerged());
  return checked(run(repository, {"cat-file", "--filters", "--path=" + path, blob.id}, most_file_bytes));
}

}  // namespace tateti::git
