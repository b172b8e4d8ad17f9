// Files and whole commands, for tests and benchmarks.
#pragma once

#include <filesystem>
#include <string>

namespace tateti::test {

std::string read_file(const std::filesystem::path& path);
/// A file of the project, by its path from the top.
std::string project_file(const std::string& path);
std::string bundled(const std::string& name);
/// Replaces the first `old`, which must be there.
std::string replaced(std::string text, const std::string& old, const std::string& with);
std::string repeated(const std::string& text, std::size_t times);

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// An empty folder that removes itself.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const { return read_file(path / name); }
  /// Runs a shell command in the folder, in English, with `tateti` on the path and the project in `$PROJECT`.
  Ran run(const std::string& command) const;

  std::filesystem::path path;
};

}  // namespace tateti::test
