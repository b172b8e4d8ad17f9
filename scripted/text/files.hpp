// The limit on any file that is read, from the disk or from elsewhere.
#pragma once

#include <cstddef>

namespace tateti {

inline constexpr std::size_t most_file_bytes = 32 << 20;

/// Throws a `Failure` past that limit.
void check_file_size(std::size_t bytes);

}  // namespace tateti
