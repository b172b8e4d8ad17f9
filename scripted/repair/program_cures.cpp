#include "scripted/repair/program_cures.hpp"

#include <algorithm>

#include "scripted/check/divergences.hpp"

namespace tateti {
namespace {

using programs::ProgramStrategy;

// The bounds count steps rather than seconds, so that every machine finds the same cure.
constexpr std::uint64_t steps_for_screening = 25'000'000;
constexpr std::uint64_t steps_for_proofs = 60'000'000;
constexpr std::uint64_t steps_for_answer = 1'000'000;
constexpr std::uint64_t steps_to_load_a_byte = 12;
constexpr std::uint64_t steps_for_control = 30'000;
/// For a program whose steps are very slow.
constexpr TimeBudget::Seconds time_for_screening(20);
constexpr std::size_t most_targets = 8;
constexpr std::size_t most_controls = 40;
constexpr std::size_t most_proofs_per_tier = 6;

/// `most` of them, evenly spaced.
template <class Item>
std::vector<Item> spread(const std::vector<Item>& items, std::size_t most) {
  std::vector<Item> some;
  for (std::size_t i = 0, count = std::min(most, items.size()); i < count; ++i)
    some.push_back(items[i * items.size() / count]);
  return some;
}

bool is_unchanged(const Answer& answer, const PlayGraph& graph, Vertex vertex) {
  return std::ranges::equal(answer.moves, graph.steps_from(vertex), {}, {}, &Step::move);
}

bool is_cured(const Analysis& after, FaultAt at) {
  const SideCheck& now = *after.for_side(at.check->graph.side);
  return std::ranges::none_of(now.faults, [&](const Fault& fault) {
    return now.severity(fault) == Severity::error &&
           now.graph.position(fault.vertex) == at.situation().position;
  });
}

std::set<Position> positions_in_error(const SideCheck& check) {
  std::set<Position> positions;
  for (const Fault& fault : check.faults)
    if (check.severity(fault) == Severity::error) positions.insert(check.graph.position(fault.vertex));
  return positions;
}

bool is_no_worse(const SideCheck& then, const SideCheck& now) {
  const auto was_not_asked = [](const PlayNode& node) { return node.stop.reason == StopReason::not_asked; };
  return now.graph.complete && std::ranges::none_of(now.graph.nodes, was_not_asked) &&
         std::ranges::includes(positions_in_error(then), positions_in_error(now)) &&
         std::ranges::none_of(divergences(then, now), &Divergence::worse);
}

}  // namespace

CureSearch::CureSearch(const Source& source, const Subject& subject, const programs::Reading& reading,
                       const ProgramStrategy& program, const Analysis& base, TimeBudget& budget)
    : source_(source),
      subject_(subject),
      reading_(reading),
      program_(program),
      base_(base),
      runner_(subject.rules(), budget) {
  for (const auto& check : base.checks)
    for (Vertex vertex = 0; vertex < check->graph.size(); ++vertex) {
      const PlayGraph& graph = check->graph;
      const programs::Reply* reply =
          graph.is_ours(vertex) ? program.reply_at(graph.situations[vertex]) : nullptr;
      if (reply == nullptr) continue;
      base_steps_ += reply->steps;
      const auto is_good = [&](Step step) {
        return graph.value_of(step).result == graph.nodes[vertex].value.result;
      };
      if (reply->steps <= steps_for_control && !graph.nodes[vertex].stop &&
          std::ranges::all_of(graph.steps_from(vertex), is_good))
        controls_.push_back({&graph, vertex, reply->steps});
    }
  controls_ = spread(controls_, most_controls);
  std::ranges::stable_sort(controls_, {}, &Sample::steps);
  step_limit_ = steps_for_screening;
  deadline_ = budget.elapsed() + time_for_screening;
}

bool CureSearch::may_go_on() const {
  return runner_.steps_taken() + loading_steps_ < step_limit_ && runner_.budget().elapsed() < deadline_ &&
         !runner_.budget().is_spent();
}

std::shared_ptr<ProgramStrategy> CureSearch::edited(const ProgramEdit& edit) {
  programs::Code code = reading_.code;
  code.text.replace(edit.edit.span.begin, edit.edit.span.end - edit.edit.span.begin, edit.edit.text);
  loading_steps_ += code.text.size() * steps_to_load_a_byte;
  runner_.budget().count(ProgramProgress::Phase::mending);
  const programs::Json loaded =
      runner_.load(code, false, reading_.survey.loading_steps * 2 + steps_for_answer);
  if (loaded.contains("error") || loaded["stumbles"].size() > reading_.survey.stumbles.size()) return nullptr;
  return std::make_shared<ProgramStrategy>(source_, subject_.rules(), subject_.outline().naming,
                                           reading_.call, runner_);
}

std::optional<Answer> CureSearch::answer_at(const Strategy& strategy, Sample sample) const {
  const Rules& rules = subject_.rules();
  if (!in_order_)
    return ask(strategy, rules,
               {sample.graph->position(sample.vertex), sample.graph->situations[0].piece_cells, {}});
  Situation situation = sample.graph->situations[0];
  for (const Move move : sample.graph->moves_to(sample.vertex)) {
    if (situation.position.to_move == sample.graph->side) {
      const Answer answer = ask(strategy, rules, situation);
      if (std::ranges::count(answer.moves, move) == 0) return std::nullopt;
      situation.resume = answer.after(move);
    }
    situation = after(strategy.outline(), situation, move);
  }
  return ask(strategy, rules, situation);
}

bool CureSearch::memory_matters(std::span<const Sample> targets) {
  in_order_ = false;
  const auto unedited = edited({});
  if (unedited) unedited->limit_steps(steps_for_answer + base_steps_, steps_for_screening);
  const auto differs = [&](Sample sample) {
    const auto answer = unedited ? answer_at(*unedited, sample) : std::nullopt;
    return !answer || !is_unchanged(*answer, *sample.graph, sample.vertex);
  };
  return std::ranges::any_of(targets, differs) || std::ranges::any_of(controls_, differs);
}

std::optional<std::size_t> CureSearch::screen(const ProgramEdit& edit, std::span<const Sample> targets,
                                              bool needs_best) {
  const auto program = edited(edit);
  if (!program) return std::nullopt;
  program->limit_steps(
      steps_for_answer + 4 * std::max(targets.back().steps, needs_best || in_order_ ? base_steps_ : 0),
      steps_for_screening);
  const auto is_right = [&](Sample sample, const Answer& answer, bool is_strict) {
    const Value best = sample.graph->nodes[sample.vertex].value;
    return !answer.stop && std::ranges::all_of(answer.moves, [&](Move move) {
      const Value value = subject_.solution.value(sample.graph->position(sample.vertex), move);
      return is_strict ? value == best : value.result == best.result;
    });
  };
  for (const Sample target : targets)
    if (const auto answer = answer_at(*program, target); !answer || !is_right(target, *answer, needs_best))
      return std::nullopt;
  std::size_t changed = 0;
  for (const Sample control : controls_) {
    const auto answer = answer_at(*program, control);
    if (answer && !is_right(control, *answer, false)) return std::nullopt;
    if (!answer || !is_unchanged(*answer, *control.graph, control.vertex)) ++changed;
  }
  return changed;
}

std::optional<Cure> CureSearch::prove(const ProgramEdit& edit, std::span<const FaultAt> faults) {
  const auto program = edited(edit);
  if (!program) return std::nullopt;
  const std::uint64_t allowance = steps_for_proofs + 3 * base_steps_;
  const std::uint64_t before = runner_.steps_taken();
  program->limit_steps(allowance, allowance);
  Cure cure{edit, analyse({subject_.solution, program, subject_.sides, subject_.limit})};
  // A proof counts against the search only in part, or one that fails would end it.
  step_limit_ += (runner_.steps_taken() - before) * 3 / 4;
  const bool holds = !program->was_sampled() && std::ranges::all_of(faults, [&](FaultAt at) {
    return is_cured(cure.after, at);
  }) && std::ranges::equal(base_.checks, cure.after.checks, [](const auto& then, const auto& now) {
    return is_no_worse(*then, *now);
  });
  return holds ? std::optional(std::move(cure)) : std::nullopt;
}

CureSearch::Result CureSearch::search(std::span<const FaultAt> faults, std::span<const int> lines) {
  for (const Cure& cure : cures_)
    if (std::ranges::all_of(faults, [&](FaultAt at) { return is_cured(cure.after, at); })) return {&cure};
  std::vector<Sample> targets;
  for (const FaultAt at : faults)
    targets.push_back({&at.check->graph, at.fault->vertex, program_.reply_at(at.situation())->steps});
  std::ranges::stable_sort(targets, {}, &Sample::steps);
  targets.resize(std::min(targets.size(), most_targets));
  in_order_ = program_.remembers() && (reading_.call.is_told_last_move() || memory_matters(targets));
  const Fault& first = *faults[0].fault;
  EditHints hints{{}, first.code == Code::never_wins};
  const Stop& stop = faults[0].check->graph.nodes[first.vertex].stop;
  for (const Move best : best_moves(subject_.solution, faults[0].situation().position))
    if (!hints.dithers) hints.swaps.emplace_back(stop ? stop.attempt : first.step.move, best);

  Result result;
  for (const std::vector<ProgramEdit>& tier :
       program_edits(source_, subject_.rules(), reading_, lines, hints)) {
    // Of two cures, the one that changes less is likelier to be what the author meant.
    std::multimap<std::size_t, const ProgramEdit*> survivors;
    for (const ProgramEdit& edit : tier)
      if (const auto changed = may_go_on() ? screen(edit, targets, hints.dithers) : std::nullopt)
        survivors.emplace(*changed, &edit);
    std::size_t proofs = 0;
    for (const auto& [changed, edit] : survivors) {
      result.leads.push_back(edit->line);
      if (result.cure != nullptr || (proofs > 0 && !may_go_on()) || proofs == most_proofs_per_tier) continue;
      ++proofs;
      if (auto cure = prove(*edit, faults)) result.cure = &cures_.emplace_back(*std::move(cure));
    }
    if (result.cure != nullptr) break;
  }
  return result;
}

}  // namespace tateti
