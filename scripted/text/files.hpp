// What holds of any file that is read, from the disk or from elsewhere.
#pragma once

#include <cstddef>

#include "tateti/source.hpp"

namespace tateti {

inline constexpr std::size_t most_file_bytes = 32 << 20;

/// Throws a `Failure` past that limit.
void check_file_size(std::size_t bytes);

/// As `read_source`, from bytes that are already at hand.
Source source_of(const std::string& path, std::string_view bytes);

}  // namespace tateti
