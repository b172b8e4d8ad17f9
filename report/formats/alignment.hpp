// Which lines two texts have in common.
#pragma once

#include <string_view>
#include <vector>

namespace tateti {

/// A line of either text or of both, with the sign that a patch gives it.
struct AlignedLine {
  char sign;
  std::string_view bytes;

  bool is_common() const { return sign == ' '; }
};

/// Each with its LF, if it has one.
std::vector<std::string_view> lines_of(std::string_view bytes);
/// Between common lines, those that were removed come before those that were added.
std::vector<AlignedLine> aligned(const std::vector<std::string_view>& before,
                                 const std::vector<std::string_view>& after);

}  // namespace tateti
