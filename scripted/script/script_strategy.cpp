#include "scripted/script/script_strategy.hpp"

#include <algorithm>

#include "scripted/script/evaluate.hpp"
#include "scripted/script/mutations.hpp"
#include "scripted/script/problems.hpp"

namespace tateti {
namespace {

/// One of the board's rotations and reflections, by number. `Place::turns` stacks one for each enclosing arm.
using Frame = std::uint32_t;
constexpr std::uint32_t frame_bits = 3;

Frame innermost_frame(std::uint32_t turns, std::uint32_t depth) {
  return depth == 0 ? 0 : turns >> frame_bits * (depth - 1) & ((1U << frame_bits) - 1);
}

std::uint32_t outer_frames(std::uint32_t turns, std::uint32_t depth) {
  return turns & ((1U << frame_bits * depth) - 1);
}

}  // namespace

class ScriptStrategy::Turn {
 public:
  Turn(const ScriptStrategy& strategy, const Situation& situation, Observer& observer)
      : strategy_(strategy),
        nodes_(strategy.script_.nodes),
        sites_(strategy.outline().sites),
        real_(situation),
        observer_(observer) {}

  Answer run() {
    const SiteId part = strategy_.script_.parts[index(real_.position.to_move)];
    const SiteId last = real_.place.after == no_site ? part : real_.place.after;
    SiteId at = last == part                          ? enter(part)
                : sites_[last].kind == SiteKind::list ? last
                                                      : strategy_.flows_[last].next;
    std::uint32_t turns = real_.place.turns;
    SiteId unmatched = no_site;
    SiteId ended = last;  // or an arm that matched and says nothing
    while (at != no_site) {
      const std::uint32_t depth = strategy_.flows_[at].turned;
      turns = outer_frames(turns, depth);
      const Frame frame = innermost_frame(turns, depth);
      observer_.tested(at);
      observer_.taken(at);
      switch (sites_[at].kind) {
        case SiteKind::action: return leaving({at, turns}, act(at, frame));
        case SiteKind::list:
          return leaving({at, turns}, first_rule(at, frame).value_or(refuse(at, {Stop::no_arm})));
        case SiteKind::jump:
          if (const SiteId list = nodes_[part].children.back(); sites_[list].kind == SiteKind::list) {
            at = list;
            continue;
          }
          return refuse(at, {Stop::ran_out});
        case SiteKind::chain: break;
        default: return refuse(at, {nodes_[at].stop});
      }
      const Match match = choose_arm(at, frame);
      if (match.refusal.stop == Stop::unplaced_piece && unmatched != no_site) break;
      if (match.refusal) return refuse(match.arm, match.refusal);
      if (match.arm == no_site) {
        unmatched = at;
        at = strategy_.flows_[at].next;
      } else {
        turns |= match.frames[0] << frame_bits * depth;
        if (nodes_[match.arm].children.empty()) ended = match.arm;
        at = enter(match.arm);
      }
    }
    return unmatched != no_site ? refuse(unmatched, {Stop::no_arm}) : refuse(ended, {Stop::ran_out});
  }

 private:
  struct Match {
    SiteId arm = no_site;
    std::vector<Frame> frames{};
    Refusal refusal{};
  };

  static Answer refuse(SiteId site, Refusal refusal) { return {.site = site, .refusal = refusal}; }

  static Answer leaving(Place place, Answer answer) {
    answer.next = place;
    std::ranges::sort(answer.moves);
    answer.moves.erase(std::unique(answer.moves.begin(), answer.moves.end()), answer.moves.end());
    return answer;
  }

  SiteId enter(SiteId block) {
    observer_.taken(block);
    return nodes_[block].children.empty() ? strategy_.flows_[block].next : nodes_[block].children.front();
  }

  /// The situation as the script sees it when the board is turned.
  const Situation& seen(Frame frame) {
    if (frame == 0) return real_;
    std::optional<Situation>& view = views_[frame];
    if (!view) {
      const Symmetry& turn = strategy_.to_script_[frame];
      view = Situation{turn(real_.position), real_.roster, real_.place};
      for (auto& cells : view->roster) std::ranges::transform(cells, cells.begin(), turn);
    }
    return *view;
  }

  Answer act(SiteId site, Frame frame) {
    Answer answer = perform(strategy_.rules_, seen(frame), std::get<Action>(nodes_[site].content));
    const Symmetry& back = strategy_.to_board_[frame];
    std::ranges::transform(answer.moves, answer.moves.begin(), back);
    answer.refusal.attempt = back(answer.refusal.attempt);
    answer.site = site;
    return answer;
  }

  /// A case about numbered pieces relies on where the others stand, so it may turn the board only around
  /// them.
  bool keeps_other_pieces(const Condition& condition, Frame outer, Frame frame) const {
    CellSet others = real_.position.taken();
    bool names_pieces = false;
    for_each_test(condition, [&](const Condition& part) {
      const auto* test = std::get_if<PieceOn>(&part.test);
      if (test == nullptr || !test->piece) return;
      names_pieces = true;
      if (const Cell cell = cell_of(real_, test->piece->piece); cell != Cell::none)
        others = others.without(cell);
    });
    for (const Cell cell : others)
      if (names_pieces && strategy_.to_script_[outer](cell) != strategy_.to_script_[frame](cell))
        return false;
    return true;
  }

  /// Long lists are nearly all patterns that do not fit, so those are turned down without more ado.
  bool cannot_fit(const Condition& condition) {
    const auto* pattern = std::get_if<Pattern>(&condition.test);
    if (pattern == nullptr || condition.negated) return false;
    for (Frame frame = 0; frame < strategy_.to_board_.size(); ++frame)
      if (pattern->matches(seen(frame).position)) return false;
    return true;
  }

  Match test_arm(SiteId site, const Condition& condition, Frame outer) {
    if (cannot_fit(condition)) return {site};
    if (const auto* junction = std::get_if<Junction>(&condition.test); junction != nullptr) {
      std::size_t tests = 0;
      for (const Condition& operand : junction->operands)
        for_each_test(operand, [&](const Condition&) { ++tests; });
      if (tests > 1) observer_.tested_more(tests - 1);
    }
    const Truth truth = evaluate(strategy_.rules_, seen(outer), condition);
    if (truth.unplaced) return {site, {}, {Stop::unplaced_piece, {}, *truth.unplaced}};
    Match match{site};
    if (truth.holds) match.frames.push_back(outer);
    if (!std::get<Arm>(nodes_[site].content).by_symmetry) return match;
    for (Frame frame = 0; frame < strategy_.to_board_.size(); ++frame)
      if (frame != outer && evaluate(strategy_.rules_, seen(frame), condition).holds &&
          (sites_[site].in_list || keeps_other_pieces(condition, outer, frame)))
        match.frames.push_back(frame);
    return match;
  }

  void report_listed_cells(SiteId site, const Condition& condition, Frame frame) {
    const Situation& view = seen(frame);
    for_each_test(condition, [&](const Condition& part) {
      const auto* test = std::get_if<PieceOn>(&part.test);
      if (test == nullptr || !test->piece) return;
      const Cell own = cell_of(view, test->piece->piece);
      // A longer list only repeats itself.
      for (const CellRef& cell :
           std::span(test->cells.named).first(std::min(max_cells, test->cells.named.size())))
        observer_.listed(site, cell,
                         cell.cell == own || own == Cell::none || !view.position.taken().has(cell.cell));
    });
  }

  Match choose_arm(SiteId chain, Frame frame) {
    Match chosen;
    SiteId unreadable = no_site;
    for (const SiteId site : nodes_[chain].children) {
      const Arm& arm = std::get<Arm>(nodes_[site].content);
      if (chosen.arm != no_site) {
        if (arm.condition && !test_arm(site, *arm.condition, frame).frames.empty())
          observer_.shadowed(site, chosen.arm);
        continue;
      }
      observer_.tested(site);
      if (!arm.condition) {
        // The cases of a selection seldom overlap, so the readable ones after this one are still worth
        // checking.
        unreadable = site;
        if (!std::get<Chain>(nodes_[chain].content).selection) break;
        continue;
      }
      if (arm.fallback && unreadable != no_site) break;
      Match match = test_arm(site, *arm.condition, frame);
      if (match.refusal && !sites_[site].in_list) return match;
      if (!arm.by_symmetry) report_listed_cells(site, *arm.condition, frame);
      if (!match.frames.empty()) chosen = std::move(match);
    }
    if (chosen.arm == no_site && unreadable != no_site) return {unreadable, {}, {Stop::unreadable}};
    return chosen;
  }

  /// The answer of the first rule in a block of a priority list that has a legal move.
  std::optional<Answer> first_rule(SiteId block, Frame frame) {
    for (const SiteId rule : nodes_[block].children) {
      observer_.tested(rule);
      if (auto answer = try_rule(rule, frame)) {
        observer_.taken(rule);
        return answer;
      }
    }
    return std::nullopt;
  }

  std::optional<Answer> try_rule(SiteId rule, Frame frame) {
    if (sites_[rule].kind == SiteKind::action) {
      Answer answer = act(rule, frame);
      return answer.refusal ? std::nullopt : std::optional(std::move(answer));
    }
    if (sites_[rule].kind != SiteKind::chain) return refuse(rule, {nodes_[rule].stop});
    const Match match = choose_arm(rule, frame);
    if (match.refusal) return refuse(match.arm, match.refusal);
    // Every way in which the board can be turned to fit the rule is an open choice.
    std::optional<Answer> all;
    for (const Frame fitting : match.frames) {
      std::optional<Answer> one = first_rule(match.arm, fitting);
      if (!one) continue;
      observer_.taken(match.arm);
      if (one->refusal) return one;
      if (all) one->moves.insert(one->moves.end(), all->moves.begin(), all->moves.end());
      all = std::move(one);
    }
    return all;
  }

  const ScriptStrategy& strategy_;
  const std::vector<Node>& nodes_;
  const std::vector<Site>& sites_;
  const Situation& real_;
  Observer& observer_;
  std::array<std::optional<Situation>, 1U << frame_bits> views_;
};

ScriptStrategy::ScriptStrategy(const Source& source, const Rules& rules, Script script)
    : source_(source),
      rules_(rules),
      script_(std::move(script)),
      flows_(script_.nodes.size()),
      to_board_(drawn_symmetries(rules)) {
  std::ranges::transform(to_board_, std::back_inserter(to_script_), inverse);
  std::vector<std::uint32_t> branching(flows_.size());
  for (SiteId site = 0; site < flows_.size(); ++site) {
    const Node& node = script_.nodes[site];
    const auto* arm = std::get_if<Arm>(&node.content);
    const bool turns = arm != nullptr && arm->by_symmetry;
    const std::uint32_t depth = flows_[site].turned + (turns ? 1 : 0);
    // In a list, each level of symmetry multiplies the work of a turn by eight.
    branching[site] += turns && outline().sites[site].in_list ? 1U : 0U;
    if (depth > limits::symmetric_nesting || branching[site] > limits::symmetric_nesting_in_list)
      fail(problems::limit_symmetry(limits::symmetric_nesting, limits::symmetric_nesting_in_list));
    const bool in_turn = !std::holds_alternative<Chain>(node.content);
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      flows_[node.children[i]] = {
          in_turn && i + 1 < node.children.size() ? node.children[i + 1] : flows_[site].next, depth};
      branching[node.children[i]] = branching[site];
    }
  }
}

Answer ScriptStrategy::answer(const Situation& situation, Observer& observer) const {
  return Turn(*this, situation, observer).run();
}

std::vector<Variation> ScriptStrategy::variations(SiteId site, std::span<const Move> /*good*/) {
  return script_variations(source_, rules_, script_, site);
}

}  // namespace tateti
