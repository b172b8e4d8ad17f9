#include "scripted/repair/short/annealing.hpp"

#include <algorithm>

#include "scripted/repair/short/problems.hpp"
#include "scripted/repair/short/proposals.hpp"
#include "solver/support/thread_pool.hpp"

namespace tateti {
namespace {

constexpr std::size_t chain_count = 2;
/// Up to a second. A small arena has few lists to try, and gets less.
constexpr std::size_t work_per_round = 500'000'000;
constexpr std::size_t work_per_point = 1'500'000;

// The energy of a list. A fault is as bad as the rule that it still needs.
constexpr int rule_energy = 100;
constexpr int exception_energy = 10;
constexpr int intricacy_energy = 2;
// A rise in energy of this much is accepted half the time, as a round starts and as it ends.
constexpr std::size_t hot = 28;
constexpr std::size_t cold = 8;

/// What makes one list better than another, the weightiest first.
struct ListRank {
  int rules = 0;
  int exceptions = 0;
  int intricacy = 0;
  auto operator<=>(const ListRank&) const = default;

  int energy() const {
    return rule_energy * rules + exception_energy * exceptions + intricacy_energy * intricacy;
  }
};

struct RankedDraft {
  Draft draft;
  ListRank rank;
};

ListRank rank_of_added(const Draft& draft) {
  ListRank rank;
  for (const ListLine& line : draft)
    if (!line.written)
      rank = {rank.rules + 1, rank.exceptions + (line.rule.is_exception() ? 1 : 0),
              rank.intricacy + intricacy(line.rule)};
  return rank;
}

/// One walk from list to list. Each round heats it again, from where it stands. Chains run side by side,
/// so no two share a cache line.
class alignas(128) AnnealingChain {
 public:
  AnnealingChain(const Arena& arena, const Vocabulary& vocabulary, std::span<const int> worth,
                 std::uint64_t seed)
      : vocabulary_(vocabulary),
        worth_(worth),
        round_work_(std::min(work_per_round, work_per_point * arena.points.size())),
        proposer_(arena, vocabulary, seed),
        rehearsal_(arena),
        next_rehearsal_(arena) {
    for (std::size_t rule = 0; rule < arena.written.size(); ++rule)
      draft_.push_back({{}, std::make_shared<Firings>(arena.written[rule]), rule});
    rehearsal_.play(draft_);
    energy_ = energy_of(draft_, rehearsal_);
  }

  /// The best list of one more round, made sound.
  RankedDraft run() {
    RankedDraft best{draft_, hoped_rank()};
    for (proposer_.work = 0; proposer_.work < round_work_;) {
      const std::size_t heat = hot - proposer_.work / (round_work_ / (hot - cold));
      const auto halvings = static_cast<std::size_t>(std::countr_zero(proposer_.dice.word()));
      const std::size_t rise = heat * halvings + proposer_.dice.below(heat);
      if (step(energy_ + static_cast<int>(rise)) && hoped_rank() < best.rank) best = {draft_, hoped_rank()};
    }
    patch(best.draft);
    simplify(best.draft);
    play(best.draft);
    best.rank = rank_of(best.draft, next_rehearsal_);
    for (std::size_t line = 0; line < best.draft.size(); ++line)
      best.draft[line].is_struck = !next_rehearsal_.is_used(line);
    return best;
  }

 private:
  ListRank rank_of(const Draft& draft, const Rehearsal& rehearsal) const {
    ListRank rank = rank_of_added(draft);
    for (std::size_t line = 0; line < draft.size(); ++line)
      if (const auto written = draft[line].written; written && !rehearsal.is_used(line))
        rank.rules += worth_[*written];
    return rank;
  }

  int energy_of(const Draft& draft, const Rehearsal& rehearsal) const {
    return rank_of(draft, rehearsal).energy() + rule_energy * static_cast<int>(rehearsal.faults().size());
  }

  /// With an exception for each fault, which names every cell.
  ListRank hoped_rank() const {
    const ListRank rank = rank_of(draft_, rehearsal_);
    const auto faults = static_cast<int>(rehearsal_.faults().size());
    return {rank.rules + faults, rank.exceptions + faults,
            rank.intricacy + faults * static_cast<int>(limits::short_cells)};
  }

  bool play(const Draft& draft, std::size_t most_faults = ~std::size_t{0}) {
    const bool is_within = next_rehearsal_.play(draft, most_faults);
    proposer_.work += next_rehearsal_.work();
    return is_within;
  }

  /// Drops a rule or two, and invents others for the faults that this leaves.
  bool replace(int highest) {
    if (!proposer_.drop(next_)) return false;
    if (proposer_.dice.one_in(4)) proposer_.drop(next_);
    if (proposer_.dice.one_in(8)) return true;
    for (int invented = 0; invented < 2; ++invented) {
      if (rank_of_added(next_).energy() + rule_energy > highest) break;
      play(next_);
      if (next_rehearsal_.faults().empty() ||
          (invented > 0 && energy_of(next_, next_rehearsal_) <= highest) ||
          !proposer_.invent(next_, next_rehearsal_))
        break;
    }
    return true;
  }

  /// Tries one change, and keeps it if its energy is at most `highest`.
  bool step(int highest) {
    next_ = draft_;
    proposer_.work += 100 + 10 * draft_.size();
    const std::size_t kind = proposer_.dice.below(20);
    const bool is_changed = kind < 8    ? replace(highest)
                            : kind < 11 ? proposer_.invent(next_, rehearsal_)
                            : kind < 14 ? proposer_.reorder(next_)
                                        : proposer_.reword(next_, rehearsal_);
    const int room = highest - rank_of_added(next_).energy();
    if (!is_changed || room < 0 || !play(next_, static_cast<std::size_t>(room / rule_energy))) return false;
    const int energy = energy_of(next_, next_rehearsal_);
    if (energy > highest) return false;
    std::swap(draft_, next_);
    std::swap(rehearsal_, next_rehearsal_);
    energy_ = energy;
    return true;
  }

  /// Puts an exception on top for each fault. One that mends a cycle may bring play to new faults.
  void patch(Draft& draft) {
    Draft patches;
    for (play(draft); !next_rehearsal_.faults().empty(); play(draft)) {
      if (draft.size() > limits::statements / 4) fail(problems::complete_too_large(limits::statements / 4));
      patches.clear();
      for (const Vertex point : next_rehearsal_.faults())
        patches.push_back(proposer_.line_of(vocabulary_.whole_board(point)));
      draft.insert(draft.begin(), patches.begin(), patches.end());
    }
  }

  /// Takes out each added rule and each trait that the list can do without, for at most another round's work.
  void simplify(Draft& draft) {
    play(draft);
    ListRank rank = rank_of(draft, next_rehearsal_);
    const auto adopt = [&] {
      if (!play(next_, 0) || rank_of(next_, next_rehearsal_) >= rank) return false;
      rank = rank_of(next_, next_rehearsal_);
      std::swap(draft, next_);
      return true;
    };
    for (bool is_simpler = true; std::exchange(is_simpler, false);) {
      for (std::size_t line = draft.size(); line-- > 0 && proposer_.work < 2 * round_work_;) {
        if (draft[line].written) continue;
        next_ = draft;
        next_.erase(next_.begin() + static_cast<std::ptrdiff_t>(line));
        if (adopt()) {
          is_simpler = true;
          continue;
        }
        for (Traits untried = draft[line].rule.traits; untried != 0; untried &= untried - 1) {
          next_ = draft;
          next_[line] =
              proposer_.line_of({draft[line].rule.shape, draft[line].rule.traits ^ (untried & -untried)});
          is_simpler = adopt() || is_simpler;
        }
      }
    }
  }

  const Vocabulary& vocabulary_;
  std::span<const int> worth_;
  std::size_t round_work_;
  Proposer proposer_;
  Draft draft_;
  Rehearsal rehearsal_;
  int energy_ = 0;
  Draft next_;
  Rehearsal next_rehearsal_;
};

}  // namespace

Draft shortest_found(const Arena& arena, const Vocabulary& vocabulary, const Annealing& annealing) {
  std::vector<AnnealingChain> chains;
  chains.reserve(chain_count);
  while (chains.size() < chain_count)
    chains.emplace_back(arena, vocabulary, annealing.worth, chains.size() + 1);
  ThreadPool pool(std::min(chain_count, annealing.threads == 0 ? available_cores() : annealing.threads));
  std::optional<RankedDraft> best;
  for (std::size_t round = 1; !best || round <= annealing.rounds; ++round) {
    std::array<RankedDraft, chain_count> results;
    pool.for_each(chain_count, [&](std::size_t chain) { results[chain] = chains[chain].run(); });
    for (RankedDraft& result : results)
      if (!best || result.rank < best->rank) best = std::move(result);
    if (annealing.on_round && best)
      annealing.on_round(round, static_cast<std::size_t>(rank_of_added(best->draft).rules));
  }
  return std::move(best->draft);
}

}  // namespace tateti
