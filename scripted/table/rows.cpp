#include "scripted/table/rows.hpp"

#include <algorithm>

#include "tateti/notation.hpp"

namespace tateti::tables {

void keep_best(std::vector<Offer>& offers, const Rules& rules, const Position& position, int sign) {
  const auto is_illegal = [&](const Offer& offer) {
    return why_illegal(rules, position, offer.move).has_value();
  };
  if (offers.empty()) return;
  if (!std::ranges::all_of(offers, is_illegal)) std::erase_if(offers, is_illegal);
  const double best =
      std::ranges::max(offers, {}, [&](const Offer& offer) { return sign * offer.value; }).value;
  std::erase_if(offers, [&](const Offer& offer) { return offer.value != best; });
}

bool counts_can_occur(const Rules& rules, const Board& board) {
  if (board.known != rules.cells() || !side_by_count(rules, {board.pieces})) return true;
  const std::size_t x = board.pieces[0].size() + rules.start.pieces[1].size();
  const std::size_t o = board.pieces[1].size() + rules.start.pieces[0].size();
  return x <= o + 1 && o <= x + 1;
}

bool is_finished(const Rules& rules, const Board& board) {
  return board.taken() == rules.cells() || std::ranges::any_of(both_sides, [&](Side side) {
           return has_won(rules, side, board.pieces[index(side)]);
         });
}

bool lands(const Board& board, Move move) {
  return !board.taken().has(move.to) && !(board.known - board.taken()).has(move.from);
}

}  // namespace tateti::tables
