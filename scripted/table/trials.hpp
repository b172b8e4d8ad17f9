// Tries what a table's columns could say, under each naming of the cells, on a sample of its boards.
#pragma once

#include <algorithm>

#include "scripted/table/columns.hpp"

namespace tateti::tables {

/// A few wrong rows do not hide a reading.
constexpr std::size_t slips_allowed_in(std::size_t rows) { return std::max<std::size_t>(1, rows / 10); }

/// One way to read the sample, and how it fares.
struct Trial {
  const BoardReading* boards = nullptr;
  TurnColumns turns{};
  Plays plays{};
  Naming naming{};
  std::size_t tried = 0;    ///< the rows that have a move
  std::size_t misfits = 0;  ///< those of them whose moves are unknown or do not land
  bool is_given = false;    ///< the user named the cells, or they go by the rules' own names
  bool is_blind = false;    ///< every move has a value, legal or not, so they tell nothing of the naming
  std::vector<std::pair<Board, std::vector<Offer>>> rows{};

  std::size_t faults() const { return misfits + boards->strays; }
  bool fits() const { return faults() <= slips_allowed_in(tried); }
  /// Under a naming that is given, moves that do not land are the table's own faults.
  bool is_legal() const { return is_given ? boards->strays <= slips_allowed_in(tried) : fits(); }
};

/// Nothing if most rows cannot be read so.
std::optional<Trial> trial_of(const BoardReading& boards, const Plays& plays, const Naming& naming,
                              const Rules& rules);

/// One for each naming that reads the rows differently. `given` is `--cells`.
std::vector<Trial> trials_of(const BoardReading& boards, const Plays& plays, const Rules& rules,
                             const std::optional<Naming>& given, bool only_usual);

}  // namespace tateti::tables
