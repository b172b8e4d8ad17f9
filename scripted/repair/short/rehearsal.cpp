#include "scripted/repair/short/rehearsal.hpp"

#include <algorithm>

namespace tateti {

bool Rehearsal::play(const Draft& draft, std::size_t most) {
  choose(draft);
  if (!explore(draft, most)) return false;
  for (const Vertex point : reached_)
    if (states_[point] == State::reached && (choices_[point].moves & ~arena_->points[point].best) != 0 &&
        arena_->points[point].is_won)
      blame_cycles_from(point);
  return faults_.size() <= most;
}

void Rehearsal::choose(const Draft& draft) {
  const auto end = static_cast<std::uint32_t>(draft.size());
  choices_.assign(arena_->points.size(), {0, end});
  work_ = choices_.size() / 2;
  // From the bottom up, so that the first line with a move writes last.
  for (std::uint32_t line = end; line-- > 0;) {
    if (draft[line].is_struck) continue;
    for (const Firing& firing : *draft[line].firings) choices_[firing.point] = {firing.moves, line};
    work_ += 20 + draft[line].firings->size();
  }
  for (const Firing& pass : arena_->passes) choices_[pass.point] = {pass.moves, end};
}

bool Rehearsal::explore(const Draft& draft, std::size_t most) {
  states_.assign(arena_->points.size(), State::unreached);
  uses_.assign(draft.size() + 1, 0);
  faults_.clear();
  reached_ = arena_->entries;
  for (const Vertex entry : reached_) states_[entry] = State::reached;
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const Vertex vertex = reached_[next];
    const ChoicePoint& point = arena_->points[vertex];
    Choice& choice = choices_[vertex];
    const bool is_authors = choice.line < draft.size() && draft[choice.line].written;
    work_ += 30;
    if (choice.moves == 0 || (choice.moves & ~(is_authors ? point.sound : point.sensible)) != 0) {
      faults_.push_back(vertex);
      if (faults_.size() > most) return false;
      choice.moves = point.best & -point.best;
    } else {
      uses_[choice.line] = 1;
    }
    for (MoveSet moves = choice.moves; moves != 0; moves &= moves - 1)
      for (const Vertex reply : point.replies[static_cast<std::size_t>(std::countr_zero(moves))])
        if (std::exchange(states_[reply], State::reached) == State::unreached) reached_.push_back(reply);
  }
  return true;
}

/// A won game stays won, so it must end. A best move brings the win nearer, so each cycle has a slower one.
void Rehearsal::blame_cycles_from(Vertex start) {
  const auto enter = [&](Vertex point) {
    states_[point] = State::on_path;
    path_.push_back({point, choices_[point].moves});
    work_ += 30;
  };
  const auto is_slow = [&](const PathStep& step) {
    return (step.moves & -step.moves & ~arena_->points[step.point].best) != 0;
  };
  for (enter(start); !path_.empty();) {
    PathStep& step = path_.back();
    if (step.moves == 0) {
      states_[step.point] = State::cleared;
      path_.pop_back();
      continue;
    }
    const auto& replies =
        arena_->points[step.point].replies[static_cast<std::size_t>(std::countr_zero(step.moves))];
    if (step.reply == replies.size()) {
      step = {step.point, step.moves & (step.moves - 1)};
      continue;
    }
    const Vertex reply = replies[step.reply++];
    if (states_[reply] == State::reached) {
      enter(reply);
    } else if (states_[reply] == State::on_path) {
      const Vertex slow = std::find_if(path_.rbegin(), path_.rend(), is_slow)->point;
      if (std::ranges::count(faults_, slow) == 0) faults_.push_back(slow);
    }
  }
}

}  // namespace tateti
