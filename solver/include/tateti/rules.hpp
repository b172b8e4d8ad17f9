// The rules of a placement-and-movement game, as data, and the moves that they allow.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tateti/board.hpp"
#include "tateti/problem.hpp"

namespace tateti {

/// Where a cell is drawn, from the top left corner.
struct Spot {
  int row = 0;
  int column = 0;
  bool operator==(const Spot&) const = default;
};

/// What happens to a player who has no move.
enum class Blocked : std::uint8_t { loses, passes, draws };

struct Rules {
  std::string name;
  int rows = 0;
  int columns = 0;
  std::vector<std::string> names;            ///< by cell
  std::vector<Spot> spots;                   ///< by cell
  std::vector<CellSet> links;                ///< by cell: where a piece may slide; always two-way
  std::array<std::vector<CellSet>, 2> wins;  ///< by side, sorted: holding a whole set wins
  std::size_t pieces = 0;                    ///< each
  CellSet banned_openings;
  CellSet closed_while_placing;
  Blocked blocked = Blocked::loses;
  Position start;

  std::size_t size() const { return names.size(); }
  CellSet cells() const { return CellSet::first(size()); }
  bool operator==(const Rules&) const = default;
};

/// Reads a rules file. Throws a `Failure` with the line and the cause.
Rules parse_rules(std::string_view toml, std::string_view file = {});

std::vector<std::string> built_in_games();
bool is_built_in(std::string_view name);
/// The rules file of a built-in game. Throws a `Failure` for an unknown name.
std::string_view built_in_rules_file(std::string_view name);
Rules built_in_rules(std::string_view name);

bool has_won(const Rules& rules, Side side, CellSet pieces);
bool has_slides(const Rules& rules);
/// Whether the side to move still has a piece in hand.
bool is_placing(const Rules& rules, const Position& position);

/// Replaces `moves` with the legal moves: none once the game is over, a lone pass where the rules force one.
void legal_moves(const Rules& rules, const Position& position, std::vector<Move>& moves);
std::vector<Move> legal_moves(const Rules& rules, const Position& position);

/// Who won a game that has no legal move left; nobody if it is drawn.
std::optional<Side> winner(const Rules& rules, const Position& ended);

enum class Illegal : std::uint8_t {
  taken,
  banned,
  closed,
  not_adjacent,
  not_own,
  must_place,
  must_slide,
  pass
};

/// Why a move is not allowed in a game that is still open, if it is not.
std::optional<Illegal> why_illegal(const Rules& rules, const Position& position, Move move);

}  // namespace tateti
