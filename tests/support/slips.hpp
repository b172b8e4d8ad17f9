// One-letter slips in sound strategies, and what becomes of them.
#pragma once

#include <span>

#include "tateti/verify.hpp"

namespace tateti::test {

/// The bundled strategy's first part, once its own typo is mended.
std::string mended_first_part();
/// What `tateti complete` writes from nothing.
Source perfect_list(const std::string& game, std::optional<Side> side = {});

struct PlantedTypo {
  std::size_t offset = 0;
  char letter = 0;
  int line = 0;
  int case_number = 0;  ///< 0 for the opening move
};

/// Every cell letter, changed to each of the other eight.
std::vector<PlantedTypo> one_letter_slips(const Source& sound = {"slip.txt", mended_first_part()});
Source with_slips(std::span<const PlantedTypo> slips,
                  const Source& sound = {"slip.txt", mended_first_part()});

struct SlipScore {
  std::size_t files = 0;
  std::size_t harmful = 0;  ///< some side no longer makes sure of the result that it did
  std::size_t harmful_with_error = 0;
  std::size_t at_own_line = 0;
  std::size_t harmless_with_error = 0;
  std::size_t restored = 0;  ///< to the author's play, by `fix --unsafe`
  std::size_t restored_safely = 0;
  std::size_t same_text = 0;   ///< after `fix --unsafe`
  std::size_t other_play = 0;  ///< a safe fix was made, and the play is not the author's
  std::size_t made_worse = 0;  ///< by a safe fix
};

/// Every `stride`-th slip. `with_fixes` also measures `fix`.
SlipScore score_single_slips(const Source& sound, std::size_t stride, bool with_fixes);
/// Seeded files with three harmful slips, each in a different case.
SlipScore score_triple_slips(std::size_t files);

}  // namespace tateti::test
