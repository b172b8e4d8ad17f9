#include "scripted/repair/search.hpp"

#include <algorithm>

#include "scripted/check/divergences.hpp"
#include "scripted/check/mirrors.hpp"
#include "scripted/repair/candidates.hpp"

namespace tateti {
namespace {

// The search looks at no more situations than this, so its cost is linear in the size of the strategy.
constexpr std::size_t base_budget = 300'000;
constexpr std::size_t budget_per_site = 20;
/// Each reply that a chain misses may have a slip of its own; the faults of other findings share one.
constexpr std::size_t targets_per_chain = 8;
constexpr std::size_t targets_per_finding = 2;
constexpr std::size_t glance = 40;
/// For two slips in one line of play: how many first halves get a search for a second.
constexpr std::size_t first_halves = 6;

struct Tried {
  Variation edit;
  Survey survey;
  Proof proof;
  std::size_t mirrors = 0;
};

std::size_t impossible_cells(const Survey& survey) {
  std::size_t count = 0;
  for (const Lint& lint : survey.lints) count += lint.cells.size();
  return count;
}

bool play_alike(const Survey& a, const Survey& b) {
  return std::ranges::equal(a.checks, b.checks,
                            [](const auto& x, const auto& y) { return x == y || partings(*x, *y).empty(); });
}

bool is_wrong_move(const Check& check, const Fault& fault) {
  return !is_gap(fault.code) && check.severity(fault) != Severity::note;
}

/// The faults, a few from each finding, and then the dead arms. In a turn-by-turn script, what comes after a
/// wrong move may only be its echo, and an edit that suits the echo would blame the wrong line. Those targets
/// are left out unless `with_echoes`, and then come last.
std::vector<Target> targets_in(const Outline& outline, const Survey& survey, bool with_echoes) {
  std::vector<Target> targets;
  std::vector<Target> echoes;
  std::set<std::optional<Side>> astray;
  for (const auto& check : survey.checks) {
    std::map<std::pair<Code, SiteId>, std::size_t> taken;
    std::set<Vertex> wrong_turns;
    for (const Fault& fault : check->faults) {
      if (check->severity(fault) == Severity::note || fault.code == Code::cut_off ||
          fault.code == Code::unreadable)
        continue;
      const bool is_echo = std::ranges::any_of(
          check->graph.path_to(check->graph.nodes[fault.vertex].parent),
          [&](Vertex passed) { return passed != fault.vertex && wrong_turns.contains(passed); });
      if (is_wrong_move(*check, fault) && outline.form == Form::script &&
          !outline.sites[fault.site].in_list) {
        wrong_turns.insert(fault.vertex);
        astray.insert(outline.sites[fault.site].side);
      }
      if (taken[{fault.code, fault.site}]++ <
          (fault.code == Code::unhandled_reply ? targets_per_chain : targets_per_finding))
        (is_echo ? echoes : targets).push_back({key_of(*check, fault), check.get(), fault.vertex});
    }
  }
  for (const Lint& lint : survey.lints)
    if (const Site& site = outline.sites[lint.site];
        lint.code == Code::dead_branch && site.kind == SiteKind::arm)
      (astray.contains(site.side) ? echoes : targets).push_back({{lint.code, lint.site, {}}});
  if (with_echoes) targets.insert(targets.end(), echoes.begin(), echoes.end());
  return targets;
}

class Search {
 public:
  Search(Subject& subject, const Survey& base, std::size_t effort)
      : subject_(subject),
        outline_(subject.outline()),
        budget_{effort * (base_budget + budget_per_site * outline_.sites.size())} {
    move_to(base);
  }

  Mending run() && {
    for (const bool only_safe : {true, false}) {
      only_safe_ = only_safe;
      while (cure_one()) {
      }
    }
    for (auto edit = applied_.rbegin(); edit != applied_.rend(); ++edit) edit->toggle();
    return {std::move(cures_), std::move(now_), budget_.spent()};
  }

 private:
  void move_to(Survey survey) {
    now_ = std::move(survey);
    known_ = fault_keys(now_);
  }

  /// Finds and applies one cure. Targets that had none are tried again only after their side has changed.
  bool cure_one() {
    std::vector<Target> targets = targets_in(outline_, now_, !only_safe_);
    if (only_safe_)
      std::stable_partition(targets.begin(), targets.end(),
                            [&](const Target& target) { return !passed_over_.contains(target.key); });
    for (const Target& target : targets) {
      const std::pair state{
          target.check != nullptr ? edits_by_side_[index(target.check->graph.side)] : cures_.size(),
          only_safe_};
      const auto last = passed_over_.find(target.key);
      if (last != passed_over_.end() && last->second.first == state.first &&
          (only_safe_ || !last->second.second))
        continue;
      if (budget_.spent()) return false;
      std::vector<Tried> best = best_cures(now_, known_, target, nullptr);
      const auto alike = [&](const Tried& tried) { return play_alike(best[0].survey, tried.survey); };
      const bool safe =
          !best.empty() && !budget_.spent() && !best[0].proof.slower && std::ranges::all_of(best, alike);
      if (!best.empty() && (safe || !only_safe_)) {
        accept(std::move(best[0]), target, safe && only_safe_);
        return true;
      }
      const bool pair_may_help = best.empty() && worth_a_pair(target);
      if (pair_may_help && !only_safe_ && cure_with_pair(target)) return true;
      // The flag says whether the unsafe pass still has something to try.
      passed_over_[target.key] = {state.first, only_safe_ && (!best.empty() || pair_may_help)};
    }
    return false;
  }

  bool overlaps_applied(const Variation& edit) const {
    for (const Variation& earlier : applied_)
      for (const TextEdit& a : earlier.edits)
        for (const TextEdit& b : edit.edits)
          if (a.span.begin < b.span.end && b.span.begin < a.span.end) return true;
    return false;
  }

  Survey survey_with(const Variation& edit, const Survey& before) {
    edit.toggle();
    Survey after = survey_again(subject_, before, edit.site);
    edit.toggle();
    for (std::size_t side = 0; side < after.checks.size(); ++side)
      if (after.checks[side] != before.checks[side])
        budget_.spend(after.checks[side]->coverage.tests + after.checks[side]->coverage.listings.size() +
                      after.checks[side]->graph.size());
    budget_.spend(outline_.sites.size() / 4);
    return after;
  }

  std::size_t mirrors_agreeing(const Survey& after) const {
    for (std::size_t side = 0; side < after.checks.size(); ++side) {
      if (after.checks[side] == now_.checks[side]) continue;
      const std::vector<Parting> changes = partings(*now_.checks[side], *after.checks[side]);
      if (changes.empty()) continue;
      const Mirrors mirrors(subject_.rules(), after.checks[side]->graph);
      const std::size_t agreeing = mirrors.agreeing(changes[0].after);
      // An arm's label says only which reply it covers, and a mirror case with another move says that too.
      const bool fills_gap = now_.checks[side]->graph.nodes[changes[0].before].refusal.stop == Stop::no_arm;
      return fills_gap && agreeing > 0 ? mirrors.covering(changes[0].after) : agreeing;
    }
    return 0;
  }

  /// The best edits for `target` in `from`, tidiest first. They are proved against the current strategy, for
  /// `goal` if that is given.
  std::vector<Tried> best_cures(const Survey& from, const std::set<FaultKey>& known, const Target& target,
                                const Target* goal) {
    std::vector<Tried> best;
    for (Variation& edit : candidates(subject_, from, known, target, glance, budget_)) {
      if (budget_.spent() || overlaps_applied(edit)) continue;
      Survey after = survey_with(edit, from);
      const auto proof = prove(outline_, now_, known_, after, goal != nullptr ? *goal : target, edit);
      if (!proof || (!best.empty() && proof->merit > best[0].proof.merit)) continue;
      if (!best.empty() && proof->merit < best[0].proof.merit) best.clear();
      best.push_back({std::move(edit), std::move(after), *proof});
    }
    if (best.empty()) return best;
    for (Tried& tried : best) tried.mirrors = mirrors_agreeing(tried.survey);
    const std::size_t most = std::ranges::max_element(best, {}, &Tried::mirrors)->mirrors;
    std::erase_if(best, [&](const Tried& tried) { return tried.mirrors < most; });
    const auto tidiest = std::ranges::min_element(best, {}, [&](const Tried& tried) {
      return std::tuple(tried.edit.kind > EditKind::surplus_cell, impossible_cells(tried.survey),
                        tried.edit.kind, tried.edit.site != target.key.site);
    });
    std::iter_swap(best.begin(), tidiest);
    return best;
  }

  bool worth_a_pair(const Target& target) const {
    if (outline_.form != Form::script || target.check == nullptr || outline_.sites[target.key.site].in_list)
      return false;
    // Where instructions are simply missing, no text lies idle.
    return !is_gap(target.key.code) || std::ranges::any_of(now_.lints, [&](const Lint& lint) {
      return lint.code == Code::dead_branch &&
             outline_.sites[lint.site].side == outline_.sites[target.key.site].side;
    });
  }

  /// One slip can hide another, so that neither edit is a cure by itself.
  bool cure_with_pair(const Target& target) {
    std::vector<Tried> halves;
    for (Variation& edit : candidates(subject_, now_, known_, target, 1, budget_)) {
      if (budget_.spent() || overlaps_applied(edit)) continue;
      Survey after = survey_with(edit, now_);
      const Merit merit = merit_of(outline_, after);
      halves.push_back({std::move(edit), std::move(after), {merit}});
    }
    std::ranges::stable_sort(
        halves, {}, [](const Tried& half) { return half.proof.merit.errors + half.proof.merit.gaps; });
    for (Tried& half : std::span(halves).first(std::min(first_halves, halves.size()))) {
      const std::vector<Target> left = targets_in(outline_, half.survey, false);
      const auto next =
          std::ranges::find_if(left, [&](const Target& other) { return !known_.contains(other.key); });
      if (next == left.end() || next->check == nullptr) continue;
      apply(half.edit);
      std::vector<Tried> rest = best_cures(half.survey, fault_keys(half.survey), *next, &target);
      if (!rest.empty() && !rest[0].proof.merit.leaves_gaps) {
        record({half.edit, rest[0].survey, rest[0].proof}, target, false);
        cures_.back().fix.builds_on_others = true;
        move_to(half.survey);
        accept(std::move(rest[0]), *next, false);
        return true;
      }
      applied_.back().toggle();
      applied_.pop_back();
    }
    return false;
  }

  void apply(Variation edit) { applied_.emplace_back(std::move(edit)).toggle(); }

  void accept(Tried tried, const Target& target, bool safe) {
    record(tried, target, safe);
    apply(std::move(tried.edit));
    move_to(std::move(tried.survey));
  }

  void record(const Tried& tried, const Target& target, bool safe) {
    const Site& site = outline_.sites[tried.edit.site];
    const Side side =
        target.check != nullptr ? target.check->graph.side : site.side.value_or(subject_.sides[0]);
    const Fix fix{tried.edit.kind,
                  tried.edit.edits,
                  safe,
                  edits_by_side_[index(side)] > 0,
                  tried.mirrors,
                  tried.survey.for_side(side)->score()};
    const bool is_decision = outline_.form == Form::table || (site.in_list && fix.kind == EditKind::swap) ||
                             (tried.proof.merit.leaves_gaps && !tried.proof.revives);
    // A survey is as large as the strategy, and only a typo's finding needs it.
    Cure cure{tried.edit.site,
              is_decision ? Target{target.key} : target,
              fix,
              !is_decision,
              is_decision ? Survey{} : now_,
              {},
              {}};
    std::ranges::set_difference(known_, fault_keys(tried.survey),
                                std::inserter(cure.removed_faults, cure.removed_faults.end()));
    const auto identity = [](const Lint& lint) { return std::pair(lint.site, lint.code); };
    std::ranges::set_difference(now_.lints, tried.survey.lints, std::back_inserter(cure.removed_lints), {},
                                identity, identity);
    cures_.push_back(std::move(cure));
    for (const Side changed : both_sides)
      if (site.side != other(changed)) ++edits_by_side_[index(changed)];
  }

  Subject& subject_;
  const Outline& outline_;
  Budget budget_;
  bool only_safe_ = true;
  Survey now_;
  std::set<FaultKey> known_;
  std::vector<Variation> applied_;
  std::vector<Cure> cures_;
  std::array<std::size_t, 2> edits_by_side_{};
  std::map<FaultKey, std::pair<std::size_t, bool>> passed_over_;
};

}  // namespace

Mending find_cures(Subject& subject, const Survey& base, std::size_t effort) {
  if (!base.complete() || subject.outline().form == Form::program) return {{}, base, false};
  return Search(subject, base, effort).run();
}

}  // namespace tateti
