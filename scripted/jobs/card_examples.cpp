#include "scripted/jobs/card_examples.hpp"

#include <algorithm>

#include "scripted/jobs/tabulate.hpp"

namespace tateti {
namespace {

/// How well a position teaches, the weightiest first.
struct Lesson {
  bool shows_fault = false;
  bool changes_result = false;  ///< some other move would
  bool is_best = false;
  bool is_open = false;    ///< the game is not lost already
  int others_as_good = 0;  ///< negated, as is the next, so that more is better
  int moves = 0;
  auto operator<=>(const Lesson&) const = default;
};

std::pair<CardExample, Lesson> example_at(const Solution& solution, const Visit& visit) {
  CardExample example{visit.position(), visit.moves(), {}, {}};
  const std::vector<ValuedMove> all = valued_moves(solution, example.position);
  const auto is_played = [&](const ValuedMove& one) {
    return std::ranges::count(example.moves, one.move) > 0;
  };
  for (const ValuedMove& one : all)
    if (is_played(one)) example.value = one.value;
  Lesson lesson{.shows_fault = visit.is_faulty(),
                .is_best = example.value == all[0].value,
                .is_open = all[0].value.result != Result::loss,
                .moves = -static_cast<int>(example.moves.size())};
  for (const ValuedMove& other : all) {
    if (is_played(other)) continue;
    const bool changes_result = other.value.result != example.value.result;
    lesson.others_as_good -= changes_result ? 0 : 1;
    if (!lesson.changes_result && (changes_result || (!example.other && other.value != example.value)))
      example.other = other;
    lesson.changes_result = lesson.changes_result || changes_result;
  }
  for (const Move move : example.moves)
    if (solution.value(example.position, move) == example.value) example.worst.push_back(move);
  if (lesson.shows_fault && !lesson.is_best) {
    example.moves = example.worst;
    example.other = all[0];
  }
  return {example, lesson};
}

}  // namespace

std::vector<Move> Visit::moves() const { return moves_at(check->graph, vertex); }

bool Visit::is_faulty() const {
  return std::ranges::any_of(std::ranges::equal_range(check->faults, vertex, {}, &Fault::vertex),
                             [&](const Fault& fault) { return check->severity(fault) != Severity::note; });
}

std::optional<CardExample> best_example(const Solution& solution, std::span<const Visit> visits) {
  std::optional<CardExample> best;
  Lesson clearest;
  for (const Visit& visit : visits) {
    auto [example, lesson] = example_at(solution, visit);
    if (best && lesson <= clearest) continue;
    best = std::move(example);
    clearest = lesson;
  }
  return best;
}

}  // namespace tateti
