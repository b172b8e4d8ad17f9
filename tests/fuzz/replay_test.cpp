// Replays the fuzzer's corpus, and every prefix of it.

#include "tests/fuzz/readers.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("the readers take the corpus, whole or cut short") {
  for (const std::string_view reader : reader_names) {
    std::size_t accepted = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(PROJECT_FOLDER "/tests/fuzz/corpus/" + std::string(reader))) {
      CAPTURE(entry.path());
      const std::string bytes = read_file(entry.path());
      accepted += feed(reader, bytes) ? 1 : 0;
      for (std::size_t length = 0; length < bytes.size(); ++length)
        REQUIRE_NOTHROW(feed(reader, bytes.substr(0, length)));
    }
    CHECK(accepted > 0);
  }
}

}  // namespace
}  // namespace tateti::test
