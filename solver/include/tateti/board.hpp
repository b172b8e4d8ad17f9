// The small value types that every game is made of: cells, sets of cells, moves and positions.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace tateti {

inline constexpr std::size_t max_cells = 64;

/// A cell's number, counted from 0 in reading order.
enum class Cell : std::uint8_t { none = 0xFF };

constexpr std::size_t index(Cell cell) { return static_cast<std::size_t>(cell); }
constexpr Cell cell_at(std::size_t number) { return static_cast<Cell>(number); }

/// A set of cells, one bit each:
///
///     A B C      0 1 2
///     D E F      3 4 5      {A, E, I} is 0b100'010'001
///     G H I      6 7 8
struct CellSet {
  std::uint64_t bits = 0;

  struct Iterator {
    std::uint64_t rest;
    constexpr Cell operator*() const { return static_cast<Cell>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  static constexpr CellSet of(Cell cell) { return {std::uint64_t{1} << index(cell)}; }
  static constexpr CellSet first(std::size_t count) {
    return {count >= max_cells ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1};
  }

  constexpr bool empty() const { return bits == 0; }
  constexpr std::size_t size() const { return static_cast<std::size_t>(std::popcount(bits)); }
  constexpr bool has(Cell cell) const { return index(cell) < max_cells && (bits >> index(cell) & 1) != 0; }
  constexpr bool covers(CellSet other) const { return (other.bits & ~bits) == 0; }
  constexpr CellSet with(Cell cell) const { return *this | of(cell); }
  constexpr CellSet without(Cell cell) const { return *this - of(cell); }
  constexpr void add(Cell cell) { *this = with(cell); }
  constexpr Iterator begin() const { return {bits}; }
  static constexpr Iterator end() { return {0}; }

  friend constexpr CellSet operator|(CellSet a, CellSet b) { return {a.bits | b.bits}; }
  friend constexpr CellSet operator&(CellSet a, CellSet b) { return {a.bits & b.bits}; }
  friend constexpr CellSet operator-(CellSet a, CellSet b) { return {a.bits & ~b.bits}; }
  constexpr auto operator<=>(const CellSet&) const = default;
};

/// The first player's mark is X, the second's O.
enum class Side : std::uint8_t { first, second };
inline constexpr std::array both_sides{Side::first, Side::second};

constexpr std::size_t index(Side side) { return static_cast<std::size_t>(side); }
constexpr Side other(Side side) { return side == Side::first ? Side::second : Side::first; }
constexpr char mark(Side side) { return side == Side::first ? 'X' : 'O'; }

/// A slide has both cells, a placement only `to`, and a pass neither.
struct Move {
  Cell from = Cell::none;
  Cell to = Cell::none;

  static constexpr Move place(Cell cell) { return {Cell::none, cell}; }
  constexpr bool is_slide() const { return from != Cell::none; }
  constexpr bool is_pass() const { return to == Cell::none; }
  constexpr auto operator<=>(const Move&) const = default;
};

struct Position {
  std::array<CellSet, 2> pieces{};
  Side to_move = Side::first;

  constexpr CellSet of(Side side) const { return pieces[index(side)]; }
  constexpr CellSet mover() const { return of(to_move); }
  constexpr CellSet waiter() const { return of(other(to_move)); }
  constexpr CellSet taken() const { return pieces[0] | pieces[1]; }
  constexpr auto operator<=>(const Position&) const = default;
};

/// The position that a legal move leads to.
constexpr Position after(Position position, Move move) {
  CellSet& mover = position.pieces[index(position.to_move)];
  if (move.is_slide()) mover = mover.without(move.from);
  if (!move.is_pass()) mover.add(move.to);
  position.to_move = other(position.to_move);
  return position;
}

}  // namespace tateti
