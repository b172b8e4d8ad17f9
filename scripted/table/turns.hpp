// Whose move each row is, and which of its values is the best.
#pragma once

#include "scripted/table/options.hpp"
#include "scripted/table/rows.hpp"

namespace tateti::tables {

/// In the order in which they are assumed.
enum class Turns : std::uint8_t {
  x_starts,
  o_starts,
  x_moves,  ///< whoever started
  o_moves,
  either,  ///< starts, and each row says whose turn it is
};

struct Convention {
  Turns turns = Turns::x_starts;
  Ranking ranking{};
  bool is_assumed = false;  ///< the rows would also be legal play if the other mark started
  bool operator==(const Convention&) const = default;
};

struct Turn {
  std::optional<Side> mover{};
  std::optional<Side> opener{};
  bool can_occur = true;

  /// Whether the row is for the first player or the second.
  std::optional<Side> side() const {
    return can_occur && mover && opener ? std::optional(relative_to(*opener, *mover)) : std::nullopt;
  }
};

/// The mark that starts the games in which the table plays this side, unless its rows say otherwise.
Side usual_opener(Turns turns, Side side);

/// `row` holds the mover and the opener that the file states, if any.
Turn turn_of(const Row& row, Turns turns, const Rules& rules);

/// What the two marks and an empty cell look like in the file, by `Content`.
using Spellings = std::array<std::string, 3>;

/// The flag that says that this mark starts.
std::string marks_flag(const Spellings& spellings, Side opener);

struct TurnEvidence {
  std::span<const Row> rows;
  const Spellings& spellings;
  bool has_values = false;
  bool has_usual_marks = true;
};

/// Keeps the conventions under which the rows are legal play, and takes the one in which they lead to one
/// another, or else the usual one. Throws a `Failure` that names both if another plays clearly better.
Convention choose_convention(const TurnEvidence& evidence, const Solution& game, const TableOptions& options);

}  // namespace tateti::tables
