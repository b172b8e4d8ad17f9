// libFuzzer's entry point. The environment variable READER picks the reader.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const reader = std::getenv("READER");
  tateti::test::feed(reader != nullptr ? reader : "script", {reinterpret_cast<const char*>(data), size});
  return 0;
}
