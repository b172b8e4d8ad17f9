#include "scripted/repair/short/arena.hpp"

#include <algorithm>

#include "scripted/repair/short/problems.hpp"

namespace tateti {
namespace {

/// By rule of the author's, the moves that it allows at one point.
using WrittenMoves = std::vector<MoveSet>;

/// A point for each situation.
struct Unfolded {
  std::vector<ChoicePoint> points;
  std::vector<WrittenMoves> written;
  std::vector<Vertex> entries;
};

MoveSet bit_of(const ChoicePoint& point, Move move) {
  return MoveSet{1} << (std::ranges::find(point.moves, move) - point.moves.begin());
}

ChoicePoint judged_point(const Solution& solution, const Position& position) {
  ChoicePoint point{position, legal_moves(solution.rules(), position)};
  if (point.moves.size() > limits::short_moves) fail(problems::short_too_many_moves(limits::short_moves));
  const Value best = solution.value(position);
  point.is_won = best.result == Result::win;
  for (const Move move : point.moves) {
    const Value played = solution.value(position, move);
    if (played.result != best.result) continue;
    const MoveSet bit = bit_of(point, move);
    point.sound |= bit;
    if (played == best) point.best |= bit;
    if (played == best || (best != Value{Result::win, 1} && played != Value{Result::loss, 2}))
      point.sensible |= bit;
  }
  return point;
}

WrittenMoves written_moves(const ScriptStrategy& strategy, std::span<const StatementId> rules,
                           const Situation& situation, const ChoicePoint& point) {
  WrittenMoves all(rules.size());
  for (std::size_t rule = 0; rule < rules.size() && !point.moves[0].is_pass(); ++rule) {
    const std::optional<Answer> answer = strategy.answer_of(rules[rule], situation);
    if (!answer) continue;
    if (answer->stop) all[rule] = stops_game;
    for (const Move move : answer->moves) all[rule] |= bit_of(point, move);
  }
  return all;
}

Unfolded unfold(const Solution& solution, const ScriptStrategy& strategy, std::span<const Situation> entries,
                std::span<const StatementId> written) {
  Unfolded all;
  Numbering<Situation> situations;
  // Only the author's rules can ask how a game came to its position.
  const auto number = [&](const Situation& situation) {
    return situations.add(written.empty() ? Situation{situation.position, {}, {}} : situation).first;
  };
  for (const Situation& entry : entries) all.entries.push_back(number(entry));
  for (Vertex vertex = 0; vertex < situations.size(); ++vertex) {
    if (situations.size() > limits::short_situations)
      fail(problems::short_too_many_situations(limits::short_situations));
    Situation situation = situations[vertex];
    ChoicePoint point = judged_point(solution, situation.position);
    all.written.push_back(written_moves(strategy, written, situation, point));
    if (!point.moves[0].is_pass())
      situation.resume.turns = std::min(situation.resume.turns + 1, strategy.script().turns_counted);
    for (const Move move : point.moves) {
      std::vector<Vertex>& replies = point.replies.emplace_back();
      if ((point.sound & bit_of(point, move)) == 0) continue;
      const Situation moved = after(strategy.outline(), situation, move);
      for (const Move reply : legal_moves(solution.rules(), moved.position))
        if (const Situation next = after(strategy.outline(), moved, reply);
            !legal_moves(solution.rules(), next.position).empty())
          replies.push_back(number(next));
    }
    all.points.push_back(std::move(point));
  }
  return all;
}

/// Whether some turn of the board takes one point to the other, with the moves of each rule.
bool are_alike(const Unfolded& all, std::span<const Symmetry> group, Vertex one, Vertex other) {
  const ChoicePoint& from = all.points[one];
  const ChoicePoint& to = all.points[other];
  return std::ranges::any_of(group, [&](const Symmetry& turn) {
    const auto is_image = [&](MoveSet moves, MoveSet images) {
      MoveSet turned = moves & stops_game;
      for (const Move move : from.moves)
        if ((moves & bit_of(from, move)) != 0) turned |= bit_of(to, turn(move));
      return turned == images;
    };
    return turn(from.position) == to.position &&
           std::ranges::equal(all.written[one], all.written[other], is_image);
  });
}

/// By point, the first with the same position up to `group`. Empty if a rule tells two such points apart.
std::vector<Vertex> first_alike(const Unfolded& all, std::span<const Symmetry> group) {
  Numbering<Position> positions;
  std::vector<Vertex> by_position;
  std::vector<Vertex> firsts;
  for (Vertex vertex = 0; vertex < all.points.size(); ++vertex) {
    const auto [position, is_new] = positions.add(canonical(group, all.points[vertex].position));
    if (is_new) by_position.push_back(vertex);
    if (!are_alike(all, group, vertex, by_position[position])) return {};
    firsts.push_back(by_position[position]);
  }
  return firsts;
}

/// With no `firsts`, every point stays.
Arena fold(Unfolded all, std::span<const Vertex> firsts, std::size_t rules) {
  Arena arena{.points = {}, .entries = {}, .passes = {}, .written = std::vector<Firings>(rules)};
  std::vector<Vertex> numbers;
  for (Vertex vertex = 0; vertex < all.points.size(); ++vertex) {
    const bool stays = firsts.empty() || firsts[vertex] == vertex;
    numbers.push_back(stays ? static_cast<Vertex>(arena.points.size()) : numbers[firsts[vertex]]);
    if (!stays) continue;
    if (all.points[vertex].moves[0].is_pass()) arena.passes.push_back({numbers.back(), 1});
    for (std::size_t rule = 0; rule < rules; ++rule)
      if (const MoveSet moves = all.written[vertex][rule]; moves != 0)
        arena.written[rule].push_back({numbers.back(), moves});
    arena.points.push_back(std::move(all.points[vertex]));
  }
  const auto renumber = [&](std::vector<Vertex>& points) {
    for (Vertex& point : points) point = numbers[point];
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
  };
  arena.entries = std::move(all.entries);
  renumber(arena.entries);
  for (ChoicePoint& point : arena.points) std::ranges::for_each(point.replies, renumber);
  return arena;
}

}  // namespace

Arena arena_of(const Solution& solution, const ScriptStrategy& strategy, std::span<const Situation> entries,
               std::span<const StatementId> written) {
  Unfolded all = unfold(solution, strategy, entries, written);
  const std::vector<Symmetry> group = drawn_symmetries(solution.rules());
  std::vector<Vertex> firsts = first_alike(all, group);
  if (firsts.empty()) firsts = first_alike(all, std::span(group).first(1));
  return fold(std::move(all), firsts, written.size());
}

}  // namespace tateti
