// Files of format 1 must keep working. The fixtures are never edited; a new format gets a new folder.
#include <nlohmann/json.hpp>

#include <cctype>

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// The paths at which `now` has lost or changed something of `then`. Wording and the choice of fix may
/// change, and keys may be added.
Strings broken_promises(const nlohmann::json& then, const nlohmann::json& now) {
  Strings broken;
  for (const auto& change : nlohmann::json::diff(then, now)) {
    const std::string path = change["path"];
    const bool is_other_fix = change["op"] == "replace" && path.find("/fix/") != std::string::npos;
    const bool is_new_key = change["op"] == "add" && std::isalpha(path.back()) != 0;
    if (!is_new_key && !path.ends_with("/message") && !is_other_fix &&
        path.find("/remarks") == std::string::npos)
      broken.push_back(path);
  }
  return broken;
}

TEST_CASE("format 1 of rules files, baselines and JSON reports") {
  const Scratch scratch;
  const auto run = [&](const std::string& command) {
    return scratch.run("cd \"$PROJECT/tests/fixtures/format-1\" && tateti " + command);
  };
  for (const auto& [name, command] : {std::pair{"solve", "solve --rules rules.toml"},
                                      {"verify", "verify strategy.txt"},
                                      {"query", "query E A"},
                                      {"diff", "diff strategy.txt edited.txt"}}) {
    const auto then =
        nlohmann::json::parse(project_file("tests/fixtures/format-1/" + std::string(name) + ".json"));
    const Strings broken =
        broken_promises(then, nlohmann::json::parse(run(command + std::string(" --format json")).out));
    CAPTURE(name, broken);
    CHECK(broken.empty());
  }
  const Ran accepted = run("verify strategy.txt --strict --baseline baseline.json");
  CHECK(accepted.status == 0);
  CHECK_THAT(accepted.out, !has("stale"));
}

TEST_CASE("format 2 of baselines") {
  const Scratch scratch;
  const std::string verify =
      "cd \"$PROJECT/tests/fixtures/format-2\" && tateti verify --strict --baseline baseline.json ";
  CHECK(scratch.run(verify + "strategy.txt").status == 0);
  CHECK_THAT(scratch.run(verify + "edited.txt").out, has("error[regression]"));
}

}  // namespace
}  // namespace tateti::test
