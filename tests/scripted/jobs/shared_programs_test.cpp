// Programs that are not part of the project. Skipped unless a folder named shared stands beside it.
#include <iostream>

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("other people's programs get their known verdicts") {
  const std::string cases = PROJECT_FOLDER "/../shared/cases/";
  if (!std::filesystem::exists(cases + "check")) {
    std::cout << "SKIPPED: the programs are not here\n";
    return;
  }
  const Ran ran = Scratch().run("'" + cases + "check' \"$(command -v tateti)\" '" + cases + "programs'");
  CAPTURE(ran.out, ran.err);
  CHECK(ran.status == 0);
}

}  // namespace
}  // namespace tateti::test
