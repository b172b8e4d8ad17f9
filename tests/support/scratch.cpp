#include "tests/support/scratch.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace tateti::test {

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::string project_file(const std::string& path) { return read_file(PROJECT_FOLDER "/" + path); }

std::string bundled(const std::string& name) { return project_file("scripted/strategies/" + name); }

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  const auto at = text.find(old);
  if (at == std::string::npos) throw std::runtime_error("not in the text: " + old);
  return text.replace(at, old.size(), with);
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

Scratch::Scratch() {
  std::string name = (std::filesystem::temp_directory_path() / "tateti-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no scratch folder");
  std::filesystem::create_directory(path = name + "/work");
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path.parent_path(), ignored);
}

void Scratch::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories((path / name).parent_path());
  std::ofstream(path / name, std::ios::binary) << bytes;
}

Ran Scratch::run(const std::string& command) const {
  write("../command", "export LC_ALL=C PROJECT='" PROJECT_FOLDER "' PATH='" PROGRAM_FOLDER
                      "':\"$PATH\"\nunset NO_COLOR LANGUAGE\n" +
                          command + "\n");
  const int status =
      std::system(("cd '" + path.string() + "' && bash ../command </dev/null >../out 2>../err").c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

}  // namespace tateti::test
