// Runs the commands that the docs show, and compares the output that they quote.

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// The lines of `quoted` must be those of `actual`, where `...` stands for any run of lines.
bool quotes(const Strings& quoted, const Strings& actual) {
  auto at = actual.begin();
  bool skipping = false;
  for (const std::string& line : quoted) {
    if (line != "..." && skipping) at = std::find(at, actual.end(), line);
    skipping = line == "...";
    if (!skipping && (at == actual.end() || *at++ != line)) return false;
  }
  return skipping || at == actual.end();
}

/// In a `console` block, `$ ` starts a command and the rest is its output. A block whose fence names a file
/// after its language is saved under that name. Each page starts among the bundled strategies.
std::size_t run_page(const std::string& page) {
  const Scratch scratch;
  scratch.run("cp \"$PROJECT\"/scripted/strategies/*.* .");
  std::size_t commands = 0;
  for (auto open = page.find("\n```"); open != std::string::npos;) {
    const std::size_t body = page.find('\n', open + 1);
    const std::size_t close = page.find("\n```", body);
    const Strings info = split(page.substr(open + 4, body - open - 4));
    const std::string block = page.substr(body, close - body) + "\n";
    if (info.size() == 2) scratch.write(info[1], block.substr(1));
    for (auto at = info == Strings{"console"} ? block.find("\n$ ") : std::string::npos;
         at != std::string::npos; ++commands) {
      const std::size_t end = block.find('\n', at + 1);
      const std::string command = block.substr(at + 3, end - at - 3);
      at = block.find("\n$ ", end);
      const std::string actual = scratch.run("{ " + command + "; } 2>&1").out;
      CAPTURE(command, actual);
      CHECK(quotes(split(block.substr(end, at - end), "\n"), split(actual, "\n")));
    }
    open = page.find("\n```", close + 1);
  }
  return commands;
}

TEST_CASE("the docs show what the program does") {
  std::size_t commands = run_page(project_file("README.md"));
  for (const auto& entry : std::filesystem::directory_iterator(PROJECT_FOLDER "/docs"))
    if (entry.path().extension() == ".md") commands += run_page(read_file(entry.path()));
  CHECK(commands > 15);
  for (const std::string_view code : code_names)
    CHECK_THAT(project_file("docs/findings.md"), has("`" + std::string(code) + "`"));
}

}  // namespace
}  // namespace tateti::test
