// Two strategies, played side by side: where do they first differ, and which comes off better?
#pragma once

#include "scripted/check/analysis.hpp"

namespace tateti {

/// A position that both reach by the same moves, and at which their moves differ.
struct Divergence {
  Vertex before = 0;
  Vertex after = 0;
  bool worse = false;   ///< the second strategy gives up something that the first had
  bool better = false;  ///< it gains something, and is not worse
  bool slower = false;  ///< a sure win is still sure, but comes later
  std::vector<Move> route{};

  bool is_harmless() const { return !worse && !better; }
};

/// In breadth-first order. Both checks are of the same side under the same rules.
std::vector<Divergence> divergences(const SideCheck& before, const SideCheck& after);

}  // namespace tateti
