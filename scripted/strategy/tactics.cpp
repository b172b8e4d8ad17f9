#include "scripted/strategy/tactics.hpp"

#include <algorithm>

#include "tateti/geometry.hpp"

namespace tateti {
namespace {

template <class Predicate>
std::vector<Move> moves_where(const Rules& rules, const Position& position, Predicate wanted) {
  std::vector<Move> moves = legal_moves(rules, position);
  std::erase_if(moves, [&](Move move) { return move.is_pass() || !wanted(move); });
  return moves;
}

std::vector<Move> moves_onto(const Rules& rules, const Position& position, CellSet cells) {
  if (position.taken().covers(cells)) return {};
  return moves_where(rules, position, [&](Move move) { return cells.has(move.to); });
}

CellSet destinations(std::span<const Move> moves) {
  CellSet cells;
  for (const Move move : moves) cells.add(move.to);
  return cells;
}

/// The cells on which the side to move could complete a winning set now.
CellSet threats(const Rules& rules, const Position& position) {
  const bool placing = is_placing(rules, position);
  CellSet cells;
  for (const CellSet win : rules.wins[index(position.to_move)]) {
    const CellSet missing = win - position.mover();
    if (!std::has_single_bit(missing.bits) || position.waiter().covers(missing)) continue;
    const Cell cell = *missing.begin();
    if (placing ? !rules.closed_while_placing.has(cell)
                : !(rules.links[index(cell)] & (position.mover() - win)).empty())
      cells.add(cell);
  }
  return cells;
}

bool is_fork(const Rules& rules, const Position& position, Move move) {
  return threats(rules, with_rival_to_move(after(position, move))).size() >= 2;
}

std::vector<Move> forks(const Rules& rules, const Position& position) {
  return moves_where(rules, position, [&](Move move) { return is_fork(rules, position, move); });
}

/// Taking the fork's cell is not always enough: against opposite corners the defence is a threat elsewhere.
/// So a move blocks if every fork that it leaves the rival would let us win first.
std::vector<Move> fork_blocks(const Rules& rules, const Position& position) {
  const std::vector<Move> feared = forks(rules, with_rival_to_move(position));
  if (feared.empty()) return {};
  const std::vector<Move> blocks = moves_where(rules, position, [&](Move move) {
    const Position next = after(position, move);
    return std::ranges::none_of(forks(rules, next),
                                [&](Move fork) { return threats(rules, after(next, fork)).empty(); });
  });
  return blocks.empty() ? moves_onto(rules, position, destinations(feared)) : blocks;
}

CellSet opposite_corners_for(const Rules& rules, const Position& position, const Option& option) {
  const CellSet held = option.across_from == Owner::ours ? position.mover() : position.waiter();
  CellSet cells;
  for (const Cell corner : (option.region.empty() ? corner_cells(rules) : option.region) & held)
    if (const Cell opposite = opposite_cell(rules, corner); opposite != Cell::none) cells.add(opposite);
  return cells;
}

}  // namespace

std::vector<Move> winning_moves(const Rules& rules, const Position& position) {
  std::vector<Move> replies;
  return moves_where(rules, position, [&](Move move) {
    const Position next = after(position, move);
    if (rules.blocked != Blocked::loses) return has_won(rules, position.to_move, next.waiter());
    legal_moves(rules, next, replies);
    return replies.empty();
  });
}

std::vector<Move> moves_for(const Rules& rules, const Position& position, const Option& option) {
  switch (option.tactic) {
    case Tactic::cell: return moves_onto(rules, position, CellSet::of(option.to.cell));
    case Tactic::region: return moves_onto(rules, position, option.region);
    case Tactic::win: return winning_moves(rules, position);
    case Tactic::block:
      return moves_onto(rules, position, destinations(winning_moves(rules, with_rival_to_move(position))));
    case Tactic::fork: return forks(rules, position);
    case Tactic::block_fork: return fork_blocks(rules, position);
    case Tactic::opposite_corner:
      return moves_onto(rules, position, opposite_corners_for(rules, position, option));
  }
  return {};
}

}  // namespace tateti
