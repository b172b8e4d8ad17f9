// The game as one priority list meets it: each point at which the list may have to move, whatever its rules.
#pragma once

#include "scripted/script/script_strategy.hpp"
#include "solver/graph/numbering.hpp"

namespace tateti {

/// Some of a point's legal moves, one bit each.
using MoveSet = std::uint32_t;
/// What a rule gives when it stops the game. No move has this bit.
inline constexpr MoveSet stops_game = MoveSet{1} << limits::short_moves;

/// A point at which a rule has a move, and all that it allows there.
struct Firing {
  Vertex point = 0;
  MoveSet moves = 0;
};
using Firings = std::vector<Firing>;

struct ChoicePoint {
  Position position;
  std::vector<Move> moves;
  MoveSet sound = 0;     ///< they keep the result
  MoveSet sensible = 0;  ///< they also take a win at once, and allow none that can be prevented
  MoveSet best = 0;
  bool is_won = false;
  std::vector<std::vector<Vertex>> replies{};  ///< by sound move: the points that the rival can go on to
};

struct Arena {
  std::vector<ChoicePoint> points;
  std::vector<Vertex> entries;
  Firings passes;                ///< forced, and so made without a rule
  std::vector<Firings> written;  ///< by rule of the author's
};

/// `entries` are where games come to the list, and `written` those of its rules that stay. Situations that no
/// rule can tell apart make one point. Throws a `Failure` if there are too many.
Arena arena_of(const Solution& solution, const ScriptStrategy& strategy, std::span<const Situation> entries,
               std::span<const StatementId> written);

}  // namespace tateti
