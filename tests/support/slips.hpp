// The one-letter slips of the bundled strategy's first part, once its own typo is mended.
#pragma once

#include <span>

#include "tateti/verify.hpp"

namespace tateti::test {

std::string mended_first_part();

struct PlantedTypo {
  std::size_t offset = 0;
  char letter = 0;
  int line = 0;
  int case_number = 0;  ///< 0 for the opening move
};

/// Every cell letter, changed to each of the other eight.
std::vector<PlantedTypo> one_letter_slips();
Source with_slips(std::span<const PlantedTypo> slips);
bool wins_every_game(const FileVerdict& verdict);

struct SlipScore {
  std::size_t files = 0;
  std::size_t harmful = 0;
  std::size_t harmful_with_error = 0;
  std::size_t at_own_line = 0;
  std::size_t harmless_with_error = 0;
  std::size_t fixed = 0;  ///< by `fix --unsafe`
  std::size_t fixed_safely = 0;
  std::size_t made_worse = 0;  ///< by a safe fix
};

/// Every `stride`-th slip. `with_fixes` also measures `fix`.
SlipScore score_single_slips(std::size_t stride, bool with_fixes);
/// Seeded files with three harmful slips, each in a different case.
SlipScore score_triple_slips(std::size_t files);

}  // namespace tateti::test
