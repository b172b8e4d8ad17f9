// The languages in which strategies are written and reports are worded.
#pragma once

#include <cstdint>

namespace tateti {

enum class Language : std::uint8_t { english, spanish };

}  // namespace tateti
