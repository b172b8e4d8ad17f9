#include "scripted/check/mirrors.hpp"

#include <algorithm>

namespace tateti {
namespace {

/// Bounds the work where very many games share a position.
constexpr int most_voters = 64;

}  // namespace

Mirrors::Mirrors(const Rules& rules, const PlayGraph& graph)
    : rules_(rules), graph_(graph), group_(drawn_symmetries(rules)) {
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex)
    if (graph.is_ours(vertex) && !graph.steps_from(vertex).empty())
      by_shape_.emplace(canonical(group_, graph.position(vertex)), vertex);
}

std::vector<Position> Mirrors::successors(Vertex vertex) const {
  std::vector<Position> positions;
  for (const Step step : graph_.steps_from(vertex))
    positions.push_back(canonical(group_, graph_.position(step.to)));
  std::ranges::sort(positions);
  positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
  return positions;
}

std::map<std::vector<Position>, std::vector<StatementId>> Mirrors::votes(Vertex vertex) const {
  std::map<std::vector<Position>, std::vector<StatementId>> votes;
  auto [image, end] = by_shape_.equal_range(canonical(group_, graph_.position(vertex)));
  for (int heard = 0; image != end && heard < most_voters; ++image, ++heard) {
    const StatementId statement = graph_.nodes[image->second].statement;
    if (statement == graph_.nodes[vertex].statement) continue;
    std::vector<StatementId>& voters = votes[successors(image->second)];
    if (std::ranges::count(voters, statement) == 0) voters.push_back(statement);
  }
  return votes;
}

std::size_t Mirrors::agreeing(Vertex vertex) const { return votes(vertex)[successors(vertex)].size(); }

std::size_t Mirrors::covering(Vertex vertex) const {
  std::size_t statements = 0;
  for (const auto& [successor, voters] : votes(vertex)) statements += voters.size();
  return statements;
}

std::optional<Mirrors::Consensus> Mirrors::against(Vertex vertex) const {
  const auto all = votes(vertex);
  if (all.size() != 1 || all.contains(successors(vertex)) || all.begin()->second.size() < 2)
    return std::nullopt;
  const auto& [agreed, voters] = *all.begin();
  const Position& position = graph_.position(vertex);
  for (const Move move : legal_moves(rules_, position))
    if (canonical(group_, after(position, move)) == agreed.front()) return Consensus{voters.size(), move};
  return std::nullopt;
}

}  // namespace tateti
