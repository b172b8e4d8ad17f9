// Writes the proved edits into a strategy's text.
#pragma once

#include "tateti/verify.hpp"

namespace tateti {

struct AppliedFix {
  std::shared_ptr<const Source> text;  ///< as it stood before this fix
  Fix fix;
};

struct Fixed {
  Source text;
  std::vector<AppliedFix> applied{};
  std::size_t unsafe_left = 0;
  bool errors_left = false;
  bool gave_up = false;
  std::vector<Problem> remarks{};  ///< on how a table was read
};

enum class Fixes : std::uint8_t { safe, all };

/// Goes on until nothing more can be fixed, so a second run changes nothing.
Fixed fix(Verifier& verifier, const Source& source, Fixes wanted);

}  // namespace tateti
