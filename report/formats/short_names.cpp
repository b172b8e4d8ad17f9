#include "report/formats/short_names.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/erase.hpp>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "tateti/strings.hpp"

namespace tateti {
namespace {

using FilePath = std::filesystem::path;

FilePath full_path(const std::string& path) {
  std::error_code unknown;
  const FilePath full = std::filesystem::absolute(path, unknown).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

FilePath home_folder() {
  const char* home = std::getenv("HOME");
  return full_path(home != nullptr ? home : "/");
}

bool is_within(const FilePath& path, const FilePath& folder) {
  const FilePath rest = path.lexically_relative(folder);
  return !rest.empty() && *rest.begin() != "..";
}

/// Its last `count` parts.
std::string tail_of(FilePath path, std::size_t count) {
  FilePath tail = path.filename();
  for (path = path.parent_path(); count > 1 && path.has_filename(); path = path.parent_path(), --count)
    tail = path.filename() / tail;
  return tail.generic_string();
}

/// The deepest folder that holds over two thirds of the files, if they look like a class's. Its subfolders
/// may be all that says whose a file is.
std::optional<FilePath> class_folder(const std::vector<FilePath>& files) {
  std::map<FilePath, std::size_t> held;
  for (const FilePath& file : files)
    for (FilePath folder = file.parent_path(); folder.has_filename(); folder = folder.parent_path())
      ++held[folder];
  std::optional<FilePath> deepest;
  for (const auto& [folder, count] : held)
    if (files.size() > 2 && 3 * count > 2 * files.size() && !is_within(home_folder(), folder))
      deepest = folder;
  return deepest;
}

/// Any other file keeps only as many folders as it takes to tell it apart.
std::map<FilePath, std::string> short_names_of(const std::vector<FilePath>& files) {
  const std::optional<FilePath> folder = class_folder(files);
  std::map<FilePath, std::string> names;
  for (const FilePath& file : files) {
    if (folder && is_within(file, *folder)) {
      names[file] = file.lexically_relative(*folder).generic_string();
      continue;
    }
    std::size_t parts = 1;
    const auto is_namesake = [&](const FilePath& one) {
      return one != file && tail_of(one, parts) == tail_of(file, parts);
    };
    while (std::ranges::any_of(files, is_namesake)) ++parts;
    names[file] = tail_of(file, parts);
  }
  return names;
}

/// A rules file without a name of its own goes by its path.
std::string without_folder(const std::string& text) {
  std::error_code unknown;
  return std::filesystem::is_regular_file(text, unknown) ? FilePath(text).filename().string() : text;
}

/// A name as it was given: a path, or a git revision with its colon and then a path.
struct GivenName {
  std::string revision;
  std::string path;
};

GivenName parse_name(const std::string& name) {
  std::error_code unknown;
  const std::size_t start = std::filesystem::exists(name, unknown) ? 0 : name.find(':') + 1;
  return {name.substr(0, start), name.substr(start)};
}

/// Messages name the file's neighbours too: its adapter, or the modules of a traceback.
void drop_folders(const std::string& path, Problem& problem) {
  const std::string as_given = FilePath(path).remove_filename().string();
  const std::array folders{full_path(path).parent_path(), full_path("."), home_folder()};
  for (std::string& detail : problem.details) {
    detail = without_folder(detail);
    for (const FilePath& folder : folders)
      if (folder.has_relative_path()) boost::erase_all(detail, (folder / "").string());
    if (detail.starts_with(as_given)) detail.erase(0, as_given.size());
  }
}

void drop_folders(const std::string& path, const std::string& name, std::vector<Finding>& findings) {
  for (Finding& finding : findings) {
    drop_folders(path, finding.reason);
    for (Problem& note : finding.notes) drop_folders(path, note);
    for (Suspect& suspect : finding.suspects) suspect.file = name;
  }
}

void rename_failure(const std::string& path, const std::string& name, Problem& failure) {
  drop_folders(path, failure);
  failure.file = failure.file == path ? name : FilePath(failure.file).filename().string();
}

void rename_file(const std::string& path, const std::string& name, FileVerdict& file) {
  for (Problem& remark : file.remarks) drop_folders(path, remark);
  drop_folders(path, name, file.findings);
  if (file.failure) rename_failure(path, name, *file.failure);
  file.path = name;
  if (!file.rules) return;
  if (std::string short_name = without_folder(file.rules->name); short_name != file.rules->name) {
    auto rules = std::make_shared<Rules>(*file.rules);
    rules->name = std::move(short_name);
    file.rules = std::move(rules);
  }
}

/// The name of a bot is its command.
void rename_bot(FileVerdict& bot) {
  std::vector<std::string> words = split(bot.path, " ");
  for (std::string& word : words) {
    if (word.find('/') == std::string::npos) continue;
    rename_file(word, "", bot);
    word = FilePath(word).filename().string();
  }
  rename_file("-", join(words, " "), bot);
}

void rename_comparison(const std::map<FilePath, std::string>& names, Comparison& comparison) {
  const auto rename_side = [&](FileVerdict& file, std::vector<Finding>& errors) {
    const auto [revision, path] = parse_name(file.path);
    const auto known = names.find(full_path(path));
    rename_file(path, revision + (known != names.end() ? known->second : FilePath(path).filename().string()),
                file);
    drop_folders(path, file.path, errors);
  };
  rename_side(comparison.before, comparison.mended_errors);
  rename_side(comparison.after, comparison.new_errors);
}

}  // namespace

void shorten_names(Verdict& verdict) {
  std::vector<FilePath> paths;
  for (const FileVerdict& file : verdict.files)
    if (file.has_text() && file.path != "-") paths.push_back(full_path(file.path));
  const auto names = short_names_of(paths);
  verdict.rules = without_folder(verdict.rules);
  for (FileVerdict& file : verdict.files) {
    const std::string path = file.path;
    if (!file.has_text())
      rename_bot(file);
    else if (path != "-")
      rename_file(path, names.at(full_path(path)), file);
  }
}

void shorten_names(Comparison& comparison) {
  std::vector<FilePath> paths;
  for (const FileVerdict* file : {&comparison.before, &comparison.after})
    if (const GivenName given = parse_name(file->path); given.revision.empty() && !given.path.empty())
      paths.push_back(full_path(given.path));
  rename_comparison(short_names_of(paths), comparison);
}

void shorten_names(std::span<FileChange> changes) {
  std::vector<FilePath> paths;
  for (const FileChange& change : changes) paths.push_back(full_path(change.path));
  const auto names = short_names_of(paths);
  for (FileChange& change : changes) {
    const std::string& name = names.at(full_path(change.path));
    if (change.comparison) rename_comparison(names, *change.comparison);
    if (change.failure) rename_failure(change.path, name, *change.failure);
    change.path = name;
  }
}

}  // namespace tateti
