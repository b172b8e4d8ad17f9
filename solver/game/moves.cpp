// What the rules allow in a position.
#include <algorithm>

#include "tateti/rules.hpp"

namespace tateti {

bool has_won(const Rules& rules, Side side, CellSet pieces) {
  return std::ranges::any_of(rules.wins[index(side)], [&](CellSet win) { return pieces.covers(win); });
}

bool has_slides(const Rules& rules) {
  return std::ranges::any_of(rules.links, [](CellSet links) { return !links.empty(); });
}

bool is_placing(const Rules& rules, const Position& position) {
  return position.mover().size() < rules.pieces;
}

void legal_moves(const Rules& rules, const Position& position, std::vector<Move>& moves) {
  moves.clear();
  if (has_won(rules, other(position.to_move), position.waiter())) return;
  const CellSet empty = rules.cells() - position.taken();
  if (is_placing(rules, position)) {
    const CellSet banned = position == rules.start ? rules.banned_openings : CellSet{};
    for (const Cell to : empty - rules.closed_while_placing - banned) moves.push_back(Move::place(to));
  } else {
    for (const Cell from : position.mover())
      for (const Cell to : rules.links[index(from)] & empty) moves.push_back({from, to});
  }
  if (moves.empty() && rules.blocked == Blocked::passes) moves.emplace_back();
}

std::vector<Move> legal_moves(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  moves.reserve(rules.size());
  legal_moves(rules, position, moves);
  return moves;
}

std::optional<Side> winner(const Rules& rules, const Position& ended) {
  const Side last = other(ended.to_move);
  if (rules.blocked == Blocked::loses || has_won(rules, last, ended.waiter())) return last;
  return std::nullopt;
}

std::optional<Illegal> why_illegal(const Rules& rules, const Position& position, Move move) {
  if (move.is_pass()) {
    if (legal_moves(rules, position) == std::vector{move}) return std::nullopt;
    return Illegal::pass;
  }
  const bool placing = is_placing(rules, position);
  if (placing == move.is_slide()) return placing ? Illegal::must_place : Illegal::must_slide;
  if (!placing && !position.mover().has(move.from)) return Illegal::not_own;
  if (!(rules.cells() - position.taken()).has(move.to)) return Illegal::taken;
  if (!placing && !rules.links[index(move.from)].has(move.to)) return Illegal::not_adjacent;
  if (placing && rules.closed_while_placing.has(move.to)) return Illegal::closed;
  if (placing && position == rules.start && rules.banned_openings.has(move.to)) return Illegal::banned;
  return std::nullopt;
}

}  // namespace tateti
