// "Did you mean".
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tateti {

/// The candidate that `word` is most likely a misspelling of, or "" if none is close.
std::string closest_spelling(std::string_view word, std::span<const std::string> candidates);

}  // namespace tateti
