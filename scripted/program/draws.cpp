// The draws of a call make a tree, which is explored a run at a time: each run follows a tape and then its
// luck, and every turn that it did not take becomes a tape of its own. A retry loop makes the tree endless.
// It is known by a run that repeats the same unlucky draws and never ends, and is cut once further laps show
// nothing new.
#include "scripted/program/draws.hpp"

#include <algorithm>

namespace tateti::programs {
namespace {

constexpr std::size_t runs_per_request = 128;
constexpr std::size_t always_followed = 64;
constexpr std::size_t most_runs = 50'000;
constexpr std::uint64_t most_steps = 30'000'000;
constexpr std::uint64_t steps_per_run = 500;  ///< what asking costs, beside the run's own
constexpr std::size_t fewest_samples = 2;
constexpr std::size_t most_samples = 32;
constexpr std::uint64_t steps_for_samples = 500'000;
constexpr int laps_to_trust = 30;

using Tape = std::vector<int>;

bool is_same_draw(Draw one, Draw other) { return one.site == other.site && one.count == other.count; }

Tape tape_of(std::span<const Draw> draws) {
  Tape tape(draws.size());
  std::ranges::transform(draws, tape.begin(), &Draw::value);
  return tape;
}

}  // namespace

class Draws::Search {
 public:
  Search(Draws& draws, Runner& runner, Json request, const Effect& effect)
      : draws_(draws),
        runner_(runner),
        request_(std::move(request)),
        effect_(effect),
        laps_(draws.laps_matter_ || draws.idle_laps_ < laps_to_trust ? 2 : 1) {}

  std::vector<Run> all() {
    while (!waiting_.empty() && why_sampled_.empty() && !is_over()) {
      const std::size_t count =
          std::min({waiting_.size(), runs_per_request, std::max<std::size_t>(1, steps_for_samples / cost())});
      const std::vector<Tape> tapes(waiting_.end() - static_cast<std::ptrdiff_t>(count), waiting_.end());
      waiting_.resize(waiting_.size() - count);
      std::vector<Run> runs = run(tapes);
      for (std::size_t i = 0; i < runs.size(); ++i) {
        const int laps = branch(runs[i], tapes[i].size());
        note(laps, std::move(runs[i]));
      }
      if (!is_affordable(runs_ + waiting_.size())) why_sampled_ = "draws";
    }
    // What only a later lap showed may be followed by more on the next.
    const auto needs = [&](int laps) {
      return std::ranges::any_of(found_, [&](const auto& one) { return one.second.first >= laps; });
    };
    if (why_sampled_.empty() && !is_over() && needs(laps_)) why_sampled_ = "draws";
    draws_.laps_matter_ = draws_.laps_matter_ || needs(1);
    draws_.idle_laps_ += has_looped_ ? 1 : 0;
    if (!why_sampled_.empty()) sample();
    std::vector<Run> runs;
    for (auto& [key, one] : found_) runs.push_back(std::move(one.second));
    return runs;
  }

 private:
  bool is_over() const { return was_cut_ || !runner_.is_alive(); }
  std::uint64_t cost() const { return steps_ / std::max<std::size_t>(1, runs_) + steps_per_run; }

  /// Once one call was sampled nothing is proved, so the others are not worth much time.
  bool is_affordable(std::size_t runs) const {
    return runs <= always_followed ||
           (draws_.sampled_.empty() && runs <= most_runs && runs * cost() <= most_steps);
  }

  std::vector<Run> run(const std::vector<Tape>& tapes) {
    request_["tapes"] = tapes;
    request_["seed"] = runs_;
    std::vector<Run> runs = runner_.run(request_);
    for (const Run& one : runs) {
      ++runs_;
      steps_ += one.steps;
      was_cut_ = was_cut_ || one.was_cut;
      if (why_sampled_.empty() && !one.was_cut) why_sampled_ = one.unlisted;
    }
    return runs;
  }

  void note(int laps, Run run) {
    std::string key = effect_(run);
    const auto known = found_.try_emplace(std::move(key), std::pair(laps, std::move(run))).first;
    known->second.first = std::min(known->second.first, laps);
  }

  /// Whether repeating the draws from `start` to the end keeps the program drawing for ever.
  bool is_retry(std::span<const Draw> draws, std::size_t start) {
    const std::int64_t site = draws[start].site;
    if (draws_.loops_.contains(site)) return true;
    if (++stubborn_runs_[site] > 3) return false;
    Json stubborn = request_;
    stubborn.update(
        {{"tapes", Json::array({tape_of(draws)})}, {"lap", draws.size() - start}, {"brief", true}});
    const Run run = std::move(runner_.run(std::move(stubborn))[0]);
    const bool overflows =
        run.failure && run.draws.size() > 100 &&
        (run.failure->detail.starts_with("RecursionError") || run.failure->detail.starts_with("RangeError"));
    const auto is_in_lap = [&](Draw draw) {
      return std::ranges::any_of(draws.subspan(start), [&](Draw one) { return is_same_draw(one, draw); });
    };
    if ((!run.was_cut && !overflows) || run.draws.size() < draws.size() ||
        !std::ranges::all_of(std::span(run.draws).subspan(start), is_in_lap))
      return false;
    return draws_.loops_.insert(site).second;
  }

  /// Queues the turns that a run did not take past its tape. Returns how many laps of a retry loop it made.
  int branch(const Run& run, std::size_t taped) {
    const std::span<const Draw> draws = run.draws;
    int most_laps = 0;
    double ways = 1;
    for (std::size_t at = 0; at < draws.size() && why_sampled_.empty() && !run.was_cut; ++at) {
      const auto is_this = [&](Draw draw) { return is_same_draw(draw, draws[at]); };
      const auto laps = static_cast<int>(std::ranges::count_if(draws.first(at), is_this));
      const auto start = static_cast<std::size_t>(std::ranges::find_if(draws, is_this) - draws.begin());
      if (laps > 0 && is_retry(draws.first(at), start)) {
        has_looped_ = true;
        most_laps = std::max(most_laps, laps);
        if (laps >= laps_) return laps;
      }
      ways *= draws[at].count;
      if (ways > most_runs || !is_affordable(static_cast<std::size_t>(ways))) why_sampled_ = "draws";
      for (int value = 0; at >= taped && why_sampled_.empty() && value < draws[at].count; ++value)
        if (value != draws[at].value) waiting_.emplace_back(tape_of(draws.first(at))).push_back(value);
    }
    return most_laps;
  }

  void sample() {
    if (draws_.sampled_.empty()) draws_.sampled_ = why_sampled_;
    const std::size_t wanted =
        std::clamp<std::size_t>(steps_for_samples / cost(), fewest_samples, most_samples);
    if (runs_ < wanted && !is_over())
      for (Run& one : run(std::vector<Tape>(wanted - runs_))) note(0, std::move(one));
  }

  Draws& draws_;
  Runner& runner_;
  Json request_;
  const Effect& effect_;
  int laps_;
  std::vector<Tape> waiting_{Tape{}};
  std::map<std::string, std::pair<int, Run>> found_;  ///< each with the fewest laps that gave it
  std::map<std::int64_t, int> stubborn_runs_;
  std::size_t runs_ = 0;
  std::uint64_t steps_ = 0;
  std::string why_sampled_;
  bool was_cut_ = false;
  bool has_looped_ = false;
};

std::vector<Run> Draws::outcomes(Runner& runner, Json request, const Effect& effect) {
  return Search(*this, runner, std::move(request), effect).all();
}

}  // namespace tateti::programs
