#include "scripted/jobs/changes.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "scripted/jobs/git.hpp"
#include "scripted/jobs/problems.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

namespace fs = std::filesystem;

/// What git has of one repository at the two ends of an interval.
struct History {
  git::Repository repository;
  std::string tree;
  git::Files old_files;
  git::Files index;
  // These two are found on demand, since that is slow.
  std::optional<std::map<std::string, std::string>> renames{};
  std::optional<std::vector<std::string>> untracked{};

  bool has_folder(const fs::path& folder) const {
    const std::string prefix = path_of(folder) + "/";
    const auto holds = [&](const git::Files& files) {
      const auto next = files.lower_bound(prefix);
      return next != files.end() && next->first.starts_with(prefix);
    };
    return holds(old_files) || holds(index);
  }

  std::string path_of(const fs::path& file) const {
    return file.lexically_relative(repository.top).generic_string();
  }
  std::string shown(const std::string& path) const {
    return fs::proximate((repository.top / path).parent_path())
        .append(fs::path(path).filename().string())
        .lexically_normal()
        .generic_string();
  }
};

/// Absolute and free of links, as far as it exists.
fs::path real_path(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  if (error) fail(problems::file_unreadable(std::errc{error.value()}));
  return real.has_filename() ? real : real.parent_path();
}

bool is_on_disk(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path, unknown));
}

bool is_folder_or_pattern(const std::string& name) {
  std::error_code unknown;
  return fs::is_directory(name, unknown) ||
         (!is_on_disk(name) && name.find_first_of("*?[") != std::string::npos);
}

class Changes {
 public:
  Changes(Verifier& verifier, const Interval& interval) : verifier_(verifier), interval_(interval) {}

  void add(const std::string& name) {
    bool is_group = is_folder_or_pattern(name);
    attempt(name, [&] {
      if (name.empty()) fail(problems::file_missing());
      const fs::path target = real_path(name);
      History& history = history_of(target);
      is_group = is_group || (!is_on_disk(name) && history.has_folder(target));
      if (!is_group) {
        // A link is looked up by its own name first, since it may have led elsewhere.
        const fs::path own = real_path(fs::absolute(name).parent_path()) / fs::path(name).filename();
        const std::string link = history.path_of(own);
        add_file(history, name, history.index.contains(link) ? link : history.path_of(target));
        return;
      }
      for (const std::string& path : matches(history, target)) {
        const std::string shown = history.shown(path);
        attempt(shown, [&] { add_file(history, shown, path); });
      }
    });
    has_group_ = has_group_ || is_group;
  }

  FileChanges take() && { return {std::move(changes_), has_group_}; }

 private:
  template <class Job>
  void attempt(const std::string& name, Job job) {
    try {
      with_file_name(name, job);
    } catch (const Failure& failure) {
      changes_.push_back({name, FileChange::Kind::failed, {}, failure.problem});
    }
  }

  History& history_of(fs::path folder) {
    for (std::error_code unknown; !fs::is_directory(folder, unknown);) folder = folder.parent_path();
    if (!repositories_.contains(folder)) repositories_.emplace(folder, git::repository_of(folder));
    const git::Repository& repository = repositories_.at(folder);
    if (!histories_.contains(repository.top)) {
      const std::string tree = git::tree_of(repository, interval_.revision);
      histories_.emplace(repository.top, History{repository, tree, git::files_in_tree(repository, tree),
                                                 git::files_in_index(repository)});
    }
    return histories_.at(repository.top);
  }

  /// As in git, `*` crosses folders.
  std::set<std::string> matches(History& history, const fs::path& target) const {
    // Only the part that does not exist is a pattern, whatever signs the folders above it have.
    fs::path folder = target;
    while (!is_on_disk(folder)) folder = folder.parent_path();
    const std::string prefix = folder == history.repository.top ? "" : history.path_of(folder) + "/";
    const std::string pattern = folder == target ? "*" : target.lexically_relative(folder).generic_string();
    std::set<std::string> paths;
    const auto consider = [&](const std::string& path) {
      if (!path.starts_with(prefix)) return;
      const std::string rest = path.substr(prefix.size());
      if (rest == pattern || rest.starts_with(pattern + "/") ||
          fnmatch(pattern.c_str(), rest.c_str(), 0) == 0)
        paths.insert(path);
    };
    for (const git::Files* files : {&history.old_files, &history.index})
      for (const auto& [path, blob] : *files) consider(path);
    if (!interval_.staged) {
      // Or a file that was moved without `git mv` would pass as deleted, whatever else was done to it.
      if (!history.untracked) history.untracked = git::untracked_paths(history.repository);
      std::ranges::for_each(*history.untracked, consider);
    }
    if (paths.empty()) fail(problems::git_no_match());
    return paths;
  }

  const std::map<std::string, std::string>& renames(History& history) const {
    if (!history.renames)
      history.renames = git::renames_since(history.repository, history.tree, interval_.staged);
    return *history.renames;
  }

  /// A file that a sparse checkout leaves out is not deleted: it is as the index has it.
  bool reads_index(const History& history, const std::string& name, const std::string& path) const {
    const auto entry = history.index.find(path);
    return entry != history.index.end() &&
           (interval_.staged || (entry->second.is_sparse && !is_on_disk(name)));
  }

  void add_file(History& history, const std::string& name, const std::string& path) {
    if (!seen_.insert(history.repository.top / path).second) return;
    if (reads_index(history, name, path) || (!interval_.staged && is_on_disk(name))) {
      changes_.push_back(change_to(history, name, path));
    } else if (history.old_files.contains(path)) {
      const auto& moved = renames(history);
      const auto renamed = std::ranges::find_if(moved, [&](const auto& one) { return one.second == path; });
      if (renamed == moved.end())
        changes_.push_back({name, FileChange::Kind::deleted});
      else
        add_file(history, history.shown(renamed->first), renamed->first);
    } else if (is_on_disk(name)) {
      changes_.push_back({name, FileChange::Kind::unchanged});
    } else {
      fail(problems::file_missing());
    }
  }

  /// Where the old text of `path` is. `target` is the file that it is, or links to, today.
  std::optional<std::string> old_path_of(History& history, const std::string& path,
                                         const std::string& target) const {
    const auto at = [&](const std::string& one) {
      return git::resolve(history.repository, history.old_files, one);
    };
    for (const std::string& one : {path, target}) {
      if (auto old_path = at(one)) return old_path;
      if (renames(history).contains(one)) return at(renames(history).at(one));
    }
    return std::nullopt;
  }

  FileChange change_to(History& history, const std::string& name, const std::string& path) const {
    const git::Repository& repository = history.repository;
    const bool from_index = reads_index(history, name, path);
    const std::optional<std::string> target =
        from_index ? git::resolve(repository, history.index, path) : history.path_of(real_path(name));
    if (!target) fail(problems::git_broken_link());
    const std::optional<std::string> old_path = old_path_of(history, path, *target);
    if (interval_.staged && old_path == target && !history.index.at(*target).is_unmerged &&
        history.old_files.at(*target).id == history.index.at(*target).id)
      return {name, FileChange::Kind::unchanged};

    const std::string old_bytes =
        old_path ? git::checked_out(repository, *old_path, history.old_files.at(*old_path)) : "";
    std::optional<Source> after;
    if (from_index) {
      const std::string bytes = git::checked_out(repository, *target, history.index.at(*target));
      // `git add --intent-to-add` stages an empty file, and commits nothing.
      if (bytes.empty() && !old_path) return {name, FileChange::Kind::unchanged};
      after = source_of(name, bytes);
    } else {
      after = read_source(name);
    }
    if (trim(old_bytes).empty()) return {name, FileChange::Kind::compared, check_alone(verifier_, *after)};
    const std::string old_name = old_path == target ? name : history.shown(*old_path);
    return {name, FileChange::Kind::compared,
            compare(verifier_, source_of(interval_.revision + ":" + old_name, old_bytes), *after)};
  }

  Verifier& verifier_;
  const Interval& interval_;
  std::map<fs::path, git::Repository> repositories_;  ///< by the folder asked about
  std::map<fs::path, History> histories_;             ///< by their tops
  std::set<fs::path> seen_;
  std::vector<FileChange> changes_;
  bool has_group_ = false;
};

}  // namespace

FileChanges compare_changes(Verifier& verifier, const Interval& interval,
                            std::span<const std::string> names) {
  Changes changes(verifier, interval);
  for (const std::string& name : names) changes.add(name);
  return std::move(changes).take();
}

}  // namespace tateti
