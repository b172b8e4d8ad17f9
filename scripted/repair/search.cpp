#include "scripted/repair/search.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "scripted/check/divergences.hpp"
#include "scripted/check/mirrors.hpp"
#include "scripted/repair/candidates.hpp"
#include "scripted/repair/constant_tests.hpp"

namespace tateti {
namespace {

// The search looks at no more situations than this, so its cost is linear in the size of the strategy.
constexpr std::size_t base_budget = 300'000;
constexpr std::size_t budget_per_statement = 20;
/// How many situations past an edit are tried before it gets a whole check.
constexpr std::size_t lookahead = 40;
/// The first of two edits still leads into the second typo, so only its own move must look right.
constexpr std::size_t lookahead_for_pairs = 1;
/// For two typos in one line of play: how many first edits get a search for a second.
constexpr std::size_t most_first_edits = 6;

/// The search first takes every safe fix, and then whatever else it can prove on top of those.
enum class Pass : std::uint8_t { safe, unsafe };

/// A mutation, with the analysis of the strategy that it makes.
struct Trial {
  Mutation mutation;
  Analysis analysis;
  Proof proof;
  std::size_t mirrors = 0;  ///< the mirror cases that already play as it does

  /// What the rest of the text says for its being what the author meant. More is better.
  std::pair<std::size_t, bool> evidence() const { return {mirrors, mutation.ends_repetition}; }
};

/// What the last failed search for a target found.
struct Attempt {
  /// To the target's side. Until there are more, a new search would find the same.
  std::size_t edits_before = 0;
  bool unsafe_fix_possible = false;
};

/// Decides among edits that are equally good. Smaller is better, field by field.
struct TieBreak {
  bool is_wide = false;
  std::size_t impossible_cells = 0;
  EditKind kind = EditKind::cell;
  bool is_elsewhere = false;  ///< not in the target's own statement
  auto operator<=>(const TieBreak&) const = default;
};

TieBreak tie_break_of(const Trial& trial, const Target& target) {
  std::size_t impossible_cells = 0;
  for (const UnusedText& unused : trial.analysis.unused_text) impossible_cells += unused.cells.size();
  return {!is_narrow(trial.mutation.kind), impossible_cells, trial.mutation.kind,
          trial.mutation.statement != target.key.statement};
}

bool play_alike(const Analysis& a, const Analysis& b) {
  return std::ranges::equal(
      a.checks, b.checks, [](const auto& x, const auto& y) { return x == y || divergences(*x, *y).empty(); });
}

class Search {
 public:
  Search(Subject& subject, const Analysis& base, std::size_t effort)
      : subject_(subject),
        outline_(subject.outline()),
        budget_{effort * (base_budget + budget_per_statement * outline_.statements.size())} {
    move_to(base);
  }

  SearchResult run() && {
    for (const Pass pass : {Pass::safe, Pass::unsafe}) {
      pass_ = pass;
      while (fix_one()) {
      }
    }
    while (!applied_.empty()) take_back();
    return {std::move(fixes_), std::move(now_), budget_.spent()};
  }

 private:
  void move_to(Analysis analysis) {
    now_ = std::move(analysis);
    known_ = fault_keys(now_);
  }

  std::vector<Target> targets_in_order() const {
    Targets targets = targets_in(outline_, now_);
    if (pass_ == Pass::safe)
      std::stable_partition(targets.direct.begin(), targets.direct.end(),
                            [&](const Target& target) { return !attempts_.contains(target.key); });
    else
      std::ranges::copy(targets.knock_on, std::back_inserter(targets.direct));
    return std::move(targets.direct);
  }

  /// How many of the edits so far could bear on the target.
  std::size_t edits_affecting(const Target& target) const {
    return target.check != nullptr ? edits_by_side_[index(target.check->graph.side)] : fixes_.size();
  }

  bool is_worth_trying(const Target& target) const {
    const auto last = attempts_.find(target.key);
    return last == attempts_.end() || last->second.edits_before != edits_affecting(target) ||
           (pass_ == Pass::unsafe && last->second.unsafe_fix_possible);
  }

  /// No other edit is as good and plays differently, and no sure win comes later.
  bool is_safe(std::span<const Trial> best) const {
    const auto plays_alike = [&](const Trial& trial) { return play_alike(best[0].analysis, trial.analysis); };
    return !budget_.spent() && !best[0].proof.slower && std::ranges::all_of(best, plays_alike);
  }

  /// Finds and applies one fix, or one pair. False if there is none.
  bool fix_one() {
    for (const Target& target : targets_in_order()) {
      if (!is_worth_trying(target)) continue;
      if (budget_.spent()) return false;
      std::vector<Trial> best = best_trials(now_, known_, target, target);
      if (!best.empty() && (pass_ == Pass::unsafe || is_safe(best))) {
        accept(std::move(best[0]), target);
        return true;
      }
      const bool pair_may_help = best.empty() && worth_a_pair(target);
      if (pair_may_help && pass_ == Pass::unsafe && fix_with_pair(target)) return true;
      attempts_[target.key] = {
          .edits_before = edits_affecting(target),
          .unsafe_fix_possible = pass_ == Pass::safe && (!best.empty() || pair_may_help)};
    }
    return false;
  }

  bool overlaps_applied(const Mutation& mutation) const {
    for (const Mutation& earlier : applied_)
      for (const TextEdit& a : earlier.edits)
        for (const TextEdit& b : mutation.edits)
          if (a.span.begin < b.span.end && b.span.begin < a.span.end) return true;
    return false;
  }

  /// A rule that says "otherwise", or that it matters most, cannot be read in every place.
  bool breaks_wording(const Mutation& mutation) const {
    return mutation.kind == EditKind::swap && outline_.statements[mutation.statement].in_list &&
           subject_.still_reads && !subject_.still_reads(mutation.edits);
  }

  Analysis analyse_with(const Mutation& mutation, const Analysis& before) {
    mutation.toggle();
    Analysis after = reanalyse(subject_, before, mutation.statement);
    mutation.toggle();
    for (std::size_t side = 0; side < after.checks.size(); ++side)
      if (after.checks[side] != before.checks[side])
        budget_.spend(after.checks[side]->coverage.tests + after.checks[side]->coverage.listed_cells() +
                      after.checks[side]->graph.size());
    budget_.spend(outline_.statements.size() / 4);
    return after;
  }

  std::size_t mirrors_agreeing(const Analysis& after) const {
    for (std::size_t side = 0; side < after.checks.size(); ++side) {
      if (after.checks[side] == now_.checks[side]) continue;
      const std::vector<Divergence> changes = divergences(*now_.checks[side], *after.checks[side]);
      if (changes.empty()) continue;
      const Mirrors mirrors(subject_.rules(), after.checks[side]->graph);
      const std::size_t agreeing = mirrors.agreeing(changes[0].after);
      // An edit to an arm's condition is about which reply it covers, so mirror cases that cover that reply
      // support it even if they answer differently.
      const bool fills_gap =
          now_.checks[side]->graph.nodes[changes[0].before].stop.reason == StopReason::no_arm;
      return fills_gap && agreeing > 0 ? mirrors.covering(changes[0].after) : agreeing;
    }
    return 0;
  }

  /// The best mutations around `target` in `from`, tidiest first. Each is proved to rid the current strategy
  /// of `goal`, which differs from `target` only for the second edit of a pair.
  std::vector<Trial> best_trials(const Analysis& from, const std::set<FaultKey>& known, const Target& target,
                                 const Target& goal) {
    std::vector<Trial> best;
    for (Mutation& mutation : candidates(subject_, from, known, target, lookahead, budget_)) {
      if (budget_.spent() || overlaps_applied(mutation)) continue;
      Analysis after = analyse_with(mutation, from);
      const auto proof = prove(outline_, now_, known_, after, goal, mutation);
      if (!proof || (!best.empty() && proof->cost > best[0].proof.cost)) continue;
      if (makes_constant(subject_, from, after, mutation, budget_) || breaks_wording(mutation)) continue;
      if (!best.empty() && proof->cost < best[0].proof.cost) best.clear();
      best.push_back({std::move(mutation), std::move(after), *proof});
    }
    if (best.empty()) return best;

    for (Trial& trial : best) trial.mirrors = mirrors_agreeing(trial.analysis);
    const auto most = std::ranges::max_element(best, {}, &Trial::evidence)->evidence();
    std::erase_if(best, [&](const Trial& trial) { return trial.evidence() < most; });
    const auto tidiest =
        std::ranges::min_element(best, {}, [&](const Trial& trial) { return tie_break_of(trial, target); });
    std::iter_swap(best.begin(), tidiest);
    return best;
  }

  bool worth_a_pair(const Target& target) const {
    if (outline_.form != Form::script || target.check == nullptr) return false;
    const Statement& blamed = outline_.statements[target.key.statement];
    // A typo that causes a gap also leaves some text dead. Without that, instructions are simply missing.
    const auto is_dead_in_same_part = [&](const UnusedText& unused) {
      return unused.code == Code::dead_branch && outline_.statements[unused.statement].side == blamed.side;
    };
    return !blamed.in_list &&
           (!is_gap(target.key.code) || std::ranges::any_of(now_.unused_text, is_dead_in_same_part));
  }

  /// One typo can hide another, so that neither edit is a fix by itself.
  bool fix_with_pair(const Target& target) {
    std::vector<Trial> firsts;
    for (Mutation& mutation : candidates(subject_, now_, known_, target, lookahead_for_pairs, budget_)) {
      if (budget_.spent() || overlaps_applied(mutation)) continue;
      Analysis after = analyse_with(mutation, now_);
      if (makes_constant(subject_, now_, after, mutation, budget_)) continue;
      const Cost cost = cost_of(outline_, after);
      firsts.push_back({std::move(mutation), std::move(after), {cost}});
    }
    std::ranges::stable_sort(
        firsts, {}, [](const Trial& first) { return first.proof.cost.errors + first.proof.cost.gaps; });
    for (Trial& first : std::span(firsts).first(std::min(most_first_edits, firsts.size()))) {
      const std::vector<Target> left = targets_in(outline_, first.analysis).direct;
      const auto uncovered =
          std::ranges::find_if(left, [&](const Target& other) { return !known_.contains(other.key); });
      if (uncovered == left.end() || uncovered->check == nullptr) continue;
      apply(first.mutation);
      std::vector<Trial> seconds =
          best_trials(first.analysis, fault_keys(first.analysis), *uncovered, target);
      if (!seconds.empty() && !seconds[0].proof.cost.leaves_gaps) {
        record({first.mutation, seconds[0].analysis, seconds[0].proof}, target);
        fixes_.back().fix.builds_on_others = true;
        move_to(first.analysis);
        accept(std::move(seconds[0]), *uncovered);
        return true;
      }
      take_back();
    }
    return false;
  }

  void apply(Mutation mutation) { applied_.emplace_back(std::move(mutation)).toggle(); }

  void take_back() {
    applied_.back().toggle();
    applied_.pop_back();
  }

  void accept(Trial trial, const Target& target) {
    record(trial, target);
    apply(std::move(trial.mutation));
    move_to(std::move(trial.analysis));
  }

  void record(const Trial& trial, const Target& target) {
    const Statement& edited = outline_.statements[trial.mutation.statement];
    const Side side =
        target.check != nullptr ? target.check->graph.side : edited.side.value_or(subject_.sides[0]);
    const bool reorders_list = edited.in_list && trial.mutation.kind == EditKind::swap;
    // No text after such a move shows that the author meant another.
    const bool is_lone_move = trial.proof.cost.leaves_gaps && !trial.proof.revives;
    ProvedFix proved{.statement = trial.mutation.statement,
                     .target = target.key,
                     .fix = {.kind = trial.mutation.kind,
                             .edits = trial.mutation.edits,
                             .safe = pass_ == Pass::safe,
                             .builds_on_others = edits_by_side_[index(side)] > 0,
                             .mirrors = trial.mirrors,
                             .score = trial.analysis.for_side(side)->score()},
                     .is_typo = outline_.form != Form::table && !reorders_list && !is_lone_move};
    if (proved.is_typo) proved.before = now_;
    std::ranges::set_difference(known_, fault_keys(trial.analysis),
                                std::inserter(proved.removed_faults, proved.removed_faults.end()));
    const auto identity = [](const UnusedText& unused) { return std::tie(unused.statement, unused.code); };
    std::ranges::set_difference(now_.unused_text, trial.analysis.unused_text,
                                std::back_inserter(proved.resolved_text), {}, identity, identity);
    fixes_.push_back(std::move(proved));
    for (const Side changed : both_sides)
      if (edited.side != other(changed)) ++edits_by_side_[index(changed)];
  }

  Subject& subject_;
  const Outline& outline_;
  Budget budget_;
  Pass pass_ = Pass::safe;
  Analysis now_;              ///< with `applied_` in place
  std::set<FaultKey> known_;  ///< the faults of `now_`
  std::vector<Mutation> applied_;
  std::vector<ProvedFix> fixes_;
  std::array<std::size_t, 2> edits_by_side_{};
  std::map<FaultKey, Attempt> attempts_;
};

}  // namespace

SearchResult find_fixes(Subject& subject, const Analysis& base, std::size_t effort) {
  if (!base.complete() || subject.outline().form == Form::program) return {.fixed = base};
  return Search(subject, base, effort).run();
}

}  // namespace tateti
