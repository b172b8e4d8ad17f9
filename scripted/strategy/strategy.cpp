#include "scripted/strategy/strategy.hpp"

namespace tateti {

Answer ask(const Strategy& strategy, const Rules& rules, const Situation& situation, Observer* observer) {
  if (rules.blocked == Blocked::passes && !why_illegal(rules, situation.position, Move{}))
    return {.moves = {Move{}}, .next = situation.resume};
  Observer nobody;
  Answer answer = strategy.answer(situation, observer != nullptr ? *observer : nobody);
  for (const Move move : answer.moves)
    if (why_illegal(rules, situation.position, move))
      return {.statement = answer.statement, .stop = {StopReason::illegal, move}};
  return answer;
}

}  // namespace tateti
