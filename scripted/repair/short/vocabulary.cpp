#include "scripted/repair/short/vocabulary.hpp"

#include <algorithm>

#include "scripted/script/evaluate.hpp"
#include "tateti/geometry.hpp"

namespace tateti {
namespace {

/// What a general rule can ask of a move or of the board.
using Term = std::variant<Option, Condition>;

constexpr int most_terms = 4;
/// The regions, and win, block and safe, by their places below. Each of the other terms counts double.
constexpr Traits everyday_terms = 0b111'0000'111;

/// In the order in which a rule says them. None looks further ahead than our next turn.
std::vector<Term> terms_for(const Rules& rules) {
  const CellSet centre = centre_cells(rules);
  const CellSet corners = corner_cells(rules);
  const CellSet sides = side_cells(rules);
  const auto onto = [](CellSet region) { return Option{.tactic = Tactic::region, .region = region}; };
  const auto reckoned = [&](Tactic tactic, Owner owner) {
    return Option{.tactic = tactic, .region = rules.cells(), .anchor = {owner}};
  };
  const auto from = [](CellSet region, bool excluded = false) {
    return Option{.tactic = Tactic::origin, .region = region, .anchor = {Owner::ours}, .excluded = excluded};
  };
  const auto has_centre = [&](Holder holder) { return Condition{CellsHeld{{{}, centre}, holder, false}}; };
  return {onto(centre),
          onto(corners),
          onto(sides),
          reckoned(Tactic::opposite, Owner::rivals),
          reckoned(Tactic::opposite, Owner::ours),
          reckoned(Tactic::knight, Owner::rivals),
          reckoned(Tactic::knight, Owner::ours),
          Option{Tactic::win},
          Option{Tactic::block},
          Option{Tactic::safe},
          Option{Tactic::force},
          Option{Tactic::fork},
          Option{Tactic::two_in_line},
          from(centre),
          from(corners),
          from(sides),
          from(centre, true),
          Condition{Stage::placing},
          Condition{Stage::sliding},
          has_centre(Holder::ours),
          has_centre(Holder::rivals)};
}

/// A term about a region that this board lacks cannot be written.
bool can_be_said(const Rules& rules, const Term& term) {
  const auto* option = std::get_if<Option>(&term);
  return option == nullptr || !option->excluded || (!option->region.empty() && has_slides(rules));
}

RuleShape any_move(const Rules& rules, const Arena& arena) {
  const std::vector<Term> terms = terms_for(rules);
  RuleShape shape{.action = {}, .starts = {0}};
  for (Vertex vertex = 0; vertex < arena.points.size(); ++vertex) {
    const ChoicePoint& point = arena.points[vertex];
    const Situation situation{point.position, {}, {}};
    for (std::size_t move = 0; move < point.moves.size() && !point.moves[move].is_pass(); ++move)
      shape.instances.push_back({0, vertex, MoveSet{1} << move});
    const std::span<Instance> instances = std::span(shape.instances).subspan(shape.starts.back());
    for (std::size_t term = 0; term < terms.size(); ++term) {
      if (!can_be_said(rules, terms[term])) continue;
      const auto* option = std::get_if<Option>(&terms[term]);
      const std::vector<Move> moves = option != nullptr ? moves_for(rules, situation, *option) : point.moves;
      const bool wanted = option != nullptr
                              ? !option->excluded
                              : evaluate(rules, situation, std::get<Condition>(terms[term])).holds;
      for (std::size_t move = 0; move < instances.size(); ++move)
        if ((std::ranges::count(moves, point.moves[move]) > 0) == wanted)
          instances[move].traits |= Traits{1} << term;
    }
    shape.starts.push_back(static_cast<std::uint32_t>(shape.instances.size()));
  }
  return shape;
}

/// A pattern's traits are three sets of cells side by side: one player's, the other's, and the empty ones.
Traits board_traits(CellSet one, CellSet other, CellSet empty) {
  return one.bits | other.bits << limits::short_cells | empty.bits << 2 * limits::short_cells;
}

Pattern pattern_of(Traits traits, bool marks_by_side) {
  const auto cells = [&](std::size_t set) {
    return CellSet{traits >> set * limits::short_cells} & CellSet::first(limits::short_cells);
  };
  return marks_by_side ? Pattern{cells(2), {cells(0), cells(1)}, {}, {}}
                       : Pattern{cells(2), {}, cells(0), cells(1)};
}

/// One of each that symmetry tells apart: bring any piece to a cell; place there; slide there from another.
std::vector<Action> exception_actions(const Rules& rules, std::span<const Symmetry> group) {
  std::vector<Action> actions;
  const auto add = [&](Verb verb, Move move) {
    if (std::ranges::none_of(group, [&](const Symmetry& turn) { return turn(move) < move; }))
      actions.push_back({.verb = verb, .options = {{.to = {move.to}, .from = {move.from}}}});
  };
  for (const Cell to : rules.cells()) {
    add(Verb::either, Move::place(to));
    if (has_slides(rules)) add(Verb::place, Move::place(to));
    for (const Cell from : rules.links[index(to)]) add(Verb::either, {from, to});
  }
  return actions;
}

RuleShape exception_shape(const Rules& rules, const Arena& arena, std::span<const Symmetry> group,
                          const Action& action, bool marks_by_side) {
  const Move named{action.options[0].from.cell, action.options[0].to.cell};
  const bool from_anywhere = action.verb == Verb::either && !named.is_slide();
  // That the move is legal says what its own cells hold.
  const CellSet others = rules.cells().without(named.to).without(named.is_slide() ? named.from : named.to);
  RuleShape shape{.action = action, .starts = {0}};
  for (Vertex vertex = 0; vertex < arena.points.size(); ++vertex) {
    const ChoicePoint& point = arena.points[vertex];
    for (const Symmetry& turn : group) {
      for (std::size_t move = 0; move < point.moves.size(); ++move) {
        const Move turned = turn(point.moves[move]);
        if (from_anywhere ? turned.to != named.to : turned != named) continue;
        const Position seen = turn(point.position);
        const Side one = marks_by_side ? Side::first : seen.to_move;
        shape.instances.push_back(
            {board_traits(seen.of(one) & others, seen.of(other(one)) & others, others - seen.taken()), vertex,
             MoveSet{1} << move});
      }
    }
    shape.starts.push_back(static_cast<std::uint32_t>(shape.instances.size()));
  }
  return shape;
}

/// A list for both sides says "ours" and "the rival's", unless the sides do not win alike.
bool needs_marks_by_side(const Rules& rules, const Arena& arena) {
  const auto is_same_side = [&](const ChoicePoint& point) {
    return point.position.to_move == arena.points[0].position.to_move;
  };
  return rules.wins[0] != rules.wins[1] || std::ranges::all_of(arena.points, is_same_side);
}

}  // namespace

Vocabulary::Vocabulary(const Rules& rules, const Arena& arena)
    : rules_(rules), arena_(arena), marks_by_side_(needs_marks_by_side(rules, arena)) {
  shapes_.push_back(any_move(rules, arena));
  const std::vector<Symmetry> group = drawn_symmetries(rules);
  for (const Action& action : exception_actions(rules, group))
    if (RuleShape shape = exception_shape(rules, arena, group, action, marks_by_side_);
        !shape.instances.empty())
      shapes_.push_back(std::move(shape));
}

Firings Vocabulary::firings(const ShortRule& rule) const {
  Firings all;
  for (const Instance& instance : shapes_[rule.shape].instances) {
    if ((rule.traits & ~instance.traits) != 0) continue;
    if (all.empty() || all.back().point != instance.point) all.push_back({instance.point});
    all.back().moves |= instance.move;
  }
  return all;
}

ShortRule Vocabulary::whole_board(Vertex point) const {
  const MoveSet best = arena_.points[point].best;
  // A cell's exact moves come after "any piece to it", so the last shape that fits is exact.
  ShortRule rule;
  for (std::size_t shape = 1; shape < shapes_.size(); ++shape)
    for (const Instance& instance : shapes_[shape].at(point))
      if (instance.move == (best & -best)) rule = {shape, instance.traits};
  return rule;
}

std::string Vocabulary::text(const ShortRule& rule, const Naming& naming, Language language) const {
  const PlainStyle style{rules_, naming, language, Voice::guest};
  if (rule.is_exception())
    return header_text(style, {pattern_of(rule.traits, marks_by_side_)}, false, true) + " " +
           action_text(style, shapes_[rule.shape].action);
  const std::vector<Term> terms = terms_for(rules_);
  std::vector<Option> options;
  Junction conditions;
  for (std::size_t term = 0; term < terms.size(); ++term)
    if ((rule.traits >> term & 1) != 0)
      std::visit(Overloaded{[&](const Option& option) { options.push_back(option); },
                            [&](const Condition& condition) { conditions.operands.push_back(condition); }},
                 terms[term]);
  if (options.empty() || options[0].excluded)
    options.insert(options.begin(), {.tactic = Tactic::region, .region = rules_.cells()});
  Option move = options[0];
  move.such_that.assign(options.begin() + 1, options.end());
  return (conditions.operands.empty() ? "" : header_text(style, {conditions}, false, false) + " ") +
         action_text(style, {.options = {move}});
}

int intricacy(const ShortRule& rule) {
  return std::popcount(rule.traits) +
         (rule.is_exception() ? 0 : std::popcount(rule.traits & ~everyday_terms));
}

bool is_sayable(const ShortRule& rule) {
  return rule.is_exception() || std::popcount(rule.traits) <= most_terms;
}

}  // namespace tateti
