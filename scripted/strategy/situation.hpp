// A position, with what a strategy remembers of the game that led to it.
#pragma once

#include "scripted/strategy/limits.hpp"
#include "scripted/strategy/outline.hpp"

namespace tateti {

enum class Owner : std::uint8_t { ours, rivals };

/// `NF2` is {ours, 2}.
struct Piece {
  static constexpr std::uint8_t last_moved = 0;
  Owner owner = Owner::ours;
  std::uint8_t number = last_moved;
  bool operator==(const Piece&) const = default;
};

/// Where each numbered piece stands, by side and number.
using Roster = std::array<std::array<Cell, limits::piece_number + 1>, 2>;

/// A script's own place: its last statement, and how each enclosing `POR SIMETRIA` case turned the board.
struct Place {
  SiteId after = no_site;
  std::uint32_t turns = 0;
  bool operator==(const Place&) const = default;
};

/// All that a strategy's next move can depend on.
struct Situation {
  Position position;
  Roster roster{};
  Place place;
  bool operator==(const Situation&) const = default;
};

std::uint64_t hash_of(const Situation& situation);
Situation opening_situation(const Rules& rules, const Outline& outline);
/// The situation after a legal move by either side, at the same place in the script.
Situation after(const Outline& outline, Situation situation, Move move);

}  // namespace tateti
