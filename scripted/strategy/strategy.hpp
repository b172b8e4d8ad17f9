// The one interface behind scripts, tables and programs.
#pragma once

#include <functional>

#include "scripted/strategy/limits.hpp"
#include "solver/graph/numbering.hpp"
#include "tateti/verdict.hpp"

namespace tateti {

/// The number of a statement, arm or row, in source order.
using SiteId = std::uint32_t;
inline constexpr SiteId no_site = ~SiteId{0};

enum class Owner : std::uint8_t { ours, rivals };

/// `NF2` is {ours, 2}.
struct Piece {
  static constexpr std::uint8_t last_moved = 0;
  Owner owner = Owner::ours;
  std::uint8_t number = last_moved;
  bool operator==(const Piece&) const = default;
};

/// Where each numbered piece stands, by side and number.
using Roster = std::array<std::array<Cell, limits::piece_number + 1>, 2>;

/// A script's own place: its last statement, and how each enclosing `POR SIMETRIA` case turned the board.
struct Place {
  SiteId after = no_site;
  std::uint32_t turns = 0;
  bool operator==(const Place&) const = default;
};

/// All that a strategy's next move can depend on.
struct Situation {
  Position position;
  Roster roster{};
  Place place;
  bool operator==(const Situation&) const = default;
};

/// Why a game goes no further.
enum class Stop : std::uint8_t {
  none,
  no_arm,
  ran_out,
  unplaced_piece,
  cut_off,
  unreadable,
  illegal,
  wrong_piece,
  no_such_move,
  no_answer,
  not_asked,   ///< the program has failed too often already
  unexplored,  ///< the play graph reached its limit
};

struct Refusal {
  Stop stop = Stop::none;
  Move attempt{};                   ///< for `illegal`
  Piece piece{};                    ///< for `unplaced_piece` and `wrong_piece`
  const Problem* excuse = nullptr;  ///< for `no_answer`; the strategy owns it

  explicit operator bool() const { return stop != Stop::none; }
};

/// The moves that the strategy may make, sorted, and the site that said so; or why it has none.
struct Answer {
  SiteId site = no_site;
  std::vector<Move> moves{};
  Place next{};
  Refusal refusal{};
};

struct CellRef {
  Cell cell = Cell::none;
  Span span{};
};

/// Is told what a strategy looks at while it answers.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void tested(SiteId /*site*/) {}
  /// A condition has this many tests beyond its first, each as much work as a statement.
  virtual void tested_more(std::size_t /*tests*/) {}
  virtual void taken(SiteId /*site*/) {}
  /// `site` would have applied, had `earlier` not come first.
  virtual void shadowed(SiteId /*site*/, SiteId /*earlier*/) {}
  /// A condition asks whether a piece is on this cell; it is not `possible` if another piece is.
  virtual void listed(SiteId /*site*/, CellRef /*cell*/, bool /*possible*/) {}
};

enum class SiteKind : std::uint8_t { part, action, chain, arm, list, jump, row, broken };

struct Site {
  SiteKind kind = SiteKind::action;
  Span span{};    ///< what a finding points at
  Span focus{};   ///< an arm's condition; a row's move
  Span extent{};  ///< with everything nested in it
  SiteId parent = no_site;
  std::optional<Side> side{};  ///< nothing if it serves both
  bool in_list = false;
  bool open_at_cut = false;  ///< the file ends inside it
  bool turns = false;        ///< under a `POR SIMETRIA`
};

/// Something that reading found, before any game is played.
struct Flaw {
  Code code = Code::unreadable;
  SiteId site = no_site;
  Span span{};
  Problem reason{};
  bool only_if_reached = false;
};

struct Outline {
  Form form = Form::script;
  std::vector<Site> sites;
  std::vector<Flaw> flaws;
  std::vector<Side> sides;  ///< empty if the strategy does not say
  std::vector<Problem> remarks;
  Naming naming;
  // What it never asks about is not tracked, which keeps the play graph small.
  bool numbers_pieces = false;
  bool recalls_last_move = false;
  bool names_slides = false;
  bool reads_like_list = false;  ///< it says "win" or "block" outside any list
};

/// A small edit that can be tried out. `toggle` applies it to the strategy, and a second call takes it back.
struct Variation {
  EditKind kind = EditKind::cell;
  SiteId site = no_site;
  std::vector<TextEdit> edits;
  std::function<void()> toggle;
};

class Strategy {
 public:
  Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  virtual const Outline& outline() const = 0;
  /// Asked only on the strategy's own turn. The checker, not the strategy, vouches for the moves' legality.
  virtual Answer answer(const Situation& situation, Observer& observer) const = 0;
  /// The edits worth trying at a site. `good` holds the moves that keep the value of the game in question.
  virtual std::vector<Variation> variations(SiteId /*site*/, std::span<const Move> /*good*/) { return {}; }
  /// The board of a table's row, spelt the same however the file spells it.
  virtual std::string key_of_row(SiteId /*row*/) const { return {}; }
};

/// 0 for `no_site`.
int line_of(const Source& source, const Outline& outline, SiteId site);

std::uint64_t hash_of(const Situation& situation);
Situation opening_situation(const Rules& rules, const Outline& outline);
/// The situation after a legal move by either side, at the same place in the script.
Situation after(const Outline& outline, Situation situation, Move move);

/// The strategy's answer, turned into a refusal if any of its moves is illegal. A forced pass is made for it.
Answer ask(const Strategy& strategy, const Rules& rules, const Situation& situation,
           Observer* observer = nullptr);

}  // namespace tateti
