// Feeds bytes to one of the readers, and on to whatever uses its result. Only a `Failure` may come back out.
#pragma once

#include <array>
#include <string_view>

namespace tateti::test {

inline constexpr std::array<std::string_view, 5> reader_names{"script", "table", "rules", "baseline",
                                                              "answer"};

/// Whether the reader accepted the bytes.
bool feed(std::string_view reader, std::string_view bytes);

}  // namespace tateti::test
