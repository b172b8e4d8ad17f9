// The check on includes, on small trees with one mistake each.
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// Each file with the one header that it includes, if any.
Ran check_includes(const std::map<std::string, std::string>& files) {
  const Scratch scratch;
  for (const char* header :
       {"solver/support/a.hpp", "solver/game/b.hpp", "scripted/include/tateti/c.hpp", "scripted/check/d.hpp",
        "scripted/check/problems.hpp", "scripted/jobs/e.hpp", "report/words/f.hpp"})
    scratch.write(header, "");
  for (const auto& [file, header] : files)
    scratch.write(file, header.empty() ? "" : "#include " + header + "\n");
  return scratch.run("\"$PROJECT/.ci/includes\" .");
}

TEST_CASE("includes that point down pass") {
  const Ran ran = check_includes({{"solver/game/x.cpp", "\"solver/support/a.hpp\""},
                                  {"scripted/jobs/x.hpp", "\"scripted/check/d.hpp\""},
                                  {"scripted/jobs/e.hpp", "\"scripted/check/problems.hpp\""},
                                  {"report/cli/x.cpp", "\"scripted/jobs/e.hpp\""},
                                  {"report/cli/y.cpp", "<tateti/c.hpp>"}});
  CHECK((ran.out + ran.err).empty());
  CHECK(ran.status == 0);
}

TEST_CASE("an include that points the wrong way fails, at its line") {
  for (const auto& [file, header] :
       {std::pair<std::string, std::string>{"solver/support/x.cpp", "\"solver/game/b.hpp\""},
        {"solver/game/x.cpp", "<tateti/c.hpp>"},
        {"solver/support/x.cpp", "\"../game/b.hpp\""},
        {"scripted/jobs/x.cpp", "\"report/words/f.hpp\""},
        {"scripted/include/tateti/x.hpp", "\"solver/game/b.hpp\""},
        {"report/cli/x.cpp", "\"scripted/check/d.hpp\""},
        {"report/cli/x.cpp", "\"solver/support/a.hpp\""}}) {
    const Ran ran = check_includes({{file, header}});
    CHECK(ran.status != 0);
    CHECK_THAT(ran.out, has(file + ":1: error"));
  }
  CHECK_THAT(check_includes({{"report/cli/x.cpp", "\"scripted/jobs/x.hpp\""},
                             {"scripted/jobs/x.hpp", "\"scripted/jobs/e.hpp\""},
                             {"scripted/jobs/e.hpp", "\"scripted/check/d.hpp\""}})
                 .out,
             has("scripted/jobs/e.hpp:1: error"));
  CHECK_THAT(check_includes({{"solver/new/x.cpp", ""}}).out, has("not listed"));
}

}  // namespace

}  // namespace tateti::test
