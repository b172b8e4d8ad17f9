// The small edits worth trying on a program's suspect lines: a number, a comparison, a name.
#pragma once

#include "scripted/program/reader.hpp"

namespace tateti {

struct ProgramEdit {
  TextEdit edit;
  int line = 0;
};

/// What is known of the fault.
struct EditHints {
  std::vector<std::pair<Move, Move>> swaps;  ///< a bad move, and one that it should have been
  bool dithers = false;                      ///< it never gets round to winning
};

/// In tiers, the likeliest first, and within a tier by the order of `lines`. The lines that define the tables
/// and constants which a line uses count as that line.
std::vector<std::vector<ProgramEdit>> program_edits(const Source& source, const Rules& rules,
                                                    const programs::Reading& reading,
                                                    std::span<const int> lines, const EditHints& hints);

}  // namespace tateti
