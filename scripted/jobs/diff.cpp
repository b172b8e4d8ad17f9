#include "scripted/jobs/diff.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

#include "scripted/check/divergences.hpp"
#include "scripted/check/witnesses.hpp"
#include "scripted/jobs/blame.hpp"
#include "scripted/jobs/load.hpp"
#include "scripted/jobs/problems.hpp"

namespace tateti {
namespace {

using SidePosition = std::pair<std::optional<Side>, Position>;

Choice choice_at(const Subject& subject, const SideCheck& check, Vertex vertex) {
  const PlayNode& node = check.graph.nodes[vertex];
  Choice choice{
      span_of(subject.outline(), node.statement), {}, {}, score_of(check.outcomes.by_vertex[vertex])};

  for (const Step step : check.graph.steps_from(vertex))
    choice.moves.push_back({step.move, check.graph.value_of(step)});
  if (node.stop)
    choice.why_no_move = reason_for(subject.rules(), subject.outline(), check.graph.position(vertex),
                                    node.statement, node.stop);
  return choice;
}

/// The shortest way from any vertex in `queue` to a goal.
template <class Goal>
std::optional<std::vector<Move>> way_to(const PlayGraph& graph, std::vector<Vertex> queue, Goal is_goal) {
  std::map<Vertex, Step> arrivals;
  const std::set<Vertex> starts(queue.begin(), queue.end());
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if (Vertex at = queue[next]; is_goal(at)) {
      std::vector<Move> moves;
      for (; !starts.contains(at); at = arrivals[at].to) moves.insert(moves.begin(), arrivals[at].move);
      return moves;
    }
    for (const Step step : graph.steps_from(queue[next]))
      if (!starts.contains(step.to) && arrivals.emplace(step.to, Step{step.move, queue[next]}).second)
        queue.push_back(step.to);
  }
  return std::nullopt;
}

/// The moves from a divergence to a loss, or else to a stop; failing both, just the worst move there.
std::vector<Move> way_to_worst_end(const SideCheck& check, Vertex vertex) {
  const PlayGraph& graph = check.graph;
  if (check.outcomes.by_vertex[vertex].can_lose) return way_to_loss(graph, check.outcomes, vertex);
  if (check.outcomes.by_vertex[vertex].can_stop)
    return way_to(graph, {vertex}, [&](Vertex at) { return static_cast<bool>(graph.nodes[at].stop); })
        .value_or(std::vector<Move>{});
  return {std::ranges::max(graph.steps_from(vertex), is_better, [&](Step step) {
            return graph.value_of(step);
          }).move};
}

/// Notes the positions that games reach only because they no longer stop or go wrong earlier. A gap there is
/// no new error.
void excuse_new_gaps(const SideCheck& now, std::vector<Vertex> starts, std::set<SidePosition>& excused) {
  way_to(now.graph, std::move(starts), [&](Vertex at) {
    excused.emplace(now.graph.side, now.graph.position(at));
    return false;
  });
}

void compare_side(const Subject& old_subject, const SideCheck& then, const Subject& new_subject,
                  const SideCheck& now, Comparison& result, std::set<SidePosition>& excused,
                  std::set<SidePosition>& broken) {
  std::map<std::tuple<Change, StatementId, StatementId>, std::size_t> groups;
  std::vector<Vertex> extended;
  for (Divergence& divergence : divergences(then, now)) {
    const Change change = divergence.worse    ? Change::worse
                          : divergence.better ? Change::better
                                              : Change::harmless;
    if (divergence.worse) broken.emplace(now.graph.side, now.graph.position(divergence.after));
    if (divergence.better) extended.push_back(divergence.after);
    const auto [group, is_new] =
        groups.emplace(std::tuple(change, then.graph.nodes[divergence.before].statement,
                                  now.graph.nodes[divergence.after].statement),
                       result.differences.size());
    if (!is_new) {
      ++result.differences[group->second].positions;
      continue;
    }
    std::vector<Move> witness = divergence.route;
    if (change == Change::harmless)
      witness.push_back(now.graph.steps_from(divergence.after)[0].move);
    else
      std::ranges::copy(change == Change::worse ? way_to_worst_end(now, divergence.after)
                                                : way_to_worst_end(then, divergence.before),
                        std::back_inserter(witness));
    result.differences.push_back(
        {change, now.graph.side, std::move(divergence.route), now.graph.position(divergence.after),
         now.graph.nodes[divergence.after].value, choice_at(old_subject, then, divergence.before),
         choice_at(new_subject, now, divergence.after), std::move(witness), divergence.slower});
  }
  excuse_new_gaps(now, std::move(extended), excused);
  for (const Fault& fault : then.faults)
    if (then.graph.nodes[fault.vertex].stop)
      excused.emplace(then.graph.side, then.graph.position(fault.vertex));
}

/// Notes a side that only one of the two covers, unless it never makes a move.
void note_lone_side(const Subject& subject, const SideCheck& check, Change change, Comparison& result) {
  const PlayGraph& graph = check.graph;
  Vertex vertex = 0;
  while (vertex < graph.size() && (!graph.is_ours(vertex) || graph.steps_from(vertex).empty())) ++vertex;
  if (vertex == graph.size()) return;
  const Choice absent{{}, {}, problems::diff_not_covered(), {}};
  const Choice present = choice_at(subject, check, vertex);
  const bool dropped = change == Change::worse;
  result.differences.push_back({change, graph.side, graph.moves_to(vertex), graph.position(vertex),
                                graph.nodes[vertex].value, dropped ? present : absent,
                                dropped ? absent : present, graph.moves_to(vertex)});
}

void add_cause(const FileVerdict& file, const Blame& blame, const Difference& difference, Choice& choice) {
  const int line = choice.span ? file.source->locate(choice.span->begin).line : 0;
  const auto is_mistake = [&](const ValuedMove& one) { return one.value.result != difference.value.result; };
  const Finding* cause = choice.moves.empty() ? blame.for_stop(difference.position, line)
                         : std::ranges::any_of(choice.moves, is_mistake)
                             ? blame.for_mistake(difference.position, line)
                             : nullptr;
  if (cause == nullptr) return;
  choice.cause = static_cast<std::size_t>(cause - file.findings.data());
  if (!choice.moves.empty() || cause->code != Code::typo) return;
  choice.span = cause->span;
  choice.why_no_move = cause->reason;
}

/// The errors of `file` that show somewhere where `other` has none of their kind.
std::vector<Finding> errors_only_in(const FileVerdict& file, const FileVerdict& other,
                                    const std::set<SidePosition>& excused) {
  const auto key = [](const Finding& finding, Occurrence occurrence) {
    if (is_gap(occurrence.code) && occurrence.code != Code::unreadable) occurrence.code = Code::unfinished;
    return std::pair(finding.side, std::move(occurrence));
  };
  std::set<std::pair<std::optional<Side>, Occurrence>> known;
  for (const Finding& finding : other.findings)
    for (const Occurrence& occurrence : finding.occurrences) known.insert(key(finding, occurrence));
  const bool other_is_cut = std::ranges::count(other.findings, Code::cut_off, &Finding::code) > 0;
  std::vector<Finding> errors;
  std::ranges::copy_if(file.findings, std::back_inserter(errors), [&](const Finding& finding) {
    if (finding.code == Code::cut_off && !other_is_cut) return true;
    return finding.severity == Severity::error &&
           std::ranges::any_of(finding.occurrences, [&](const Occurrence& occurrence) {
             const auto entry = key(finding, occurrence);
             return !known.contains(entry) && !(entry.second.code == Code::unfinished &&
                                                excused.contains({finding.side, occurrence.position}));
           });
  });
  return errors;
}

/// An error is not mended merely because its game now breaks before getting there.
bool is_hidden(const Finding& error, const Rules& rules, const std::set<SidePosition>& broken) {
  if (!error.scene) return false;
  Position position = rules.start;
  for (const Move move : std::span(error.scene->witness).first(error.scene->moment)) {
    if (broken.contains({error.side, position})) return true;
    position = after(position, move);
  }
  return false;
}

void require_whole(const FileVerdict& file, const VerifyOptions& options) {
  if (file.complete() && file.all_asked()) return;
  fail(file.form == Form::program ? in_file(problems::program_not_all_asked(), file.path)
                                  : problems::limit_situations(options.most_situations));
}

Comparison compare_under_one_game(Verifier& verifier, const Source& before, const Source& after) {
  Comparison result{verifier.verify(before), verifier.verify(after)};
  for (const FileVerdict* file : {&result.before, &result.after}) require_whole(*file, verifier.options());
  const Subject old_subject = load(before, verifier);
  const Subject new_subject = load(after, verifier);
  const Analysis old_analysis = analyse(old_subject);
  const Analysis new_analysis = analyse(new_subject);
  std::set<SidePosition> excused;
  std::set<SidePosition> broken;
  for (const Side side : both_sides) {
    const SideCheck* then = old_analysis.for_side(side);
    const SideCheck* now = new_analysis.for_side(side);
    if (then != nullptr && now != nullptr) {
      compare_side(old_subject, *then, new_subject, *now, result, excused, broken);
    } else if (then != nullptr) {
      note_lone_side(old_subject, *then, Change::worse, result);
      broken.emplace(side, then->graph.position(0));
    } else if (now != nullptr) {
      note_lone_side(new_subject, *now, Change::better, result);
    }
  }
  std::ranges::stable_sort(result.differences, {}, &Difference::change);
  const Blame old_blame(result.before);
  const Blame new_blame(result.after);
  for (Difference& difference : result.differences) {
    add_cause(result.before, old_blame, difference, difference.before);
    add_cause(result.after, new_blame, difference, difference.after);
  }
  result.new_errors = errors_only_in(result.after, result.before, excused);
  result.gone_errors = errors_only_in(result.before, result.after, {});
  std::ranges::remove_copy_if(
      result.gone_errors, std::back_inserter(result.mended_errors),
      [&](const Finding& error) { return is_hidden(error, old_subject.rules(), broken); });
  return result;
}

bool suits(const Source& source, const std::string& game, const VerifyOptions& options) {
  try {
    return game_named_by(source, options, game) == game;
  } catch (const Failure&) {
    return false;
  }
}

/// A file that names no rules goes by those of the other, unless it is a script that has lost them or a table
/// that does not fit them.
Comparison compare_across_games(VerifyOptions options, const Source& before, const std::string& old_game,
                                const Source& after, const std::string& new_game) {
  const bool old_is_named = rules_named_in(before).has_value();
  const bool new_is_named = rules_named_in(after).has_value();
  const bool keeps_old = old_is_named || (!new_is_named && old_game != default_rules);
  const std::string& game = keeps_old ? old_game : new_game;
  const bool lost_its_rules =
      old_is_named && !tables::has_table_name(before) && !tables::has_table_name(after);
  if (lost_its_rules || !suits(keeps_old ? after : before, game, options))
    fail(problems::diff_other_rules(old_game, new_game));
  options.rules = built_in_rules(game);
  Verifier agreed(options);
  Comparison result = compare(agreed, before, after);
  if (!old_is_named && !new_is_named) {
    auto& remarks = (keeps_old ? result.before : result.after).remarks;
    remarks.insert(remarks.begin(), problems::remark_game_that_fits(default_rules, game));
  }
  return result;
}

bool seems_to_go_by_symmetry(Verifier& verifier, const FileVerdict& file) {
  return std::ranges::any_of(
             file.remarks,
             [](const Problem& remark) { return problems::remark_try_symmetry.matches(remark); }) &&
         table_of(load(*file.source, verifier))->has_a_row_per_class();
}

/// An edit to a table must not get through merely because a flag that the report suggests was left out.
void ask_if_a_flag_makes_it_worse(Verifier& verifier, const Comparison& comparison) {
  const FileVerdict& before = comparison.before;
  const FileVerdict& after = comparison.after;
  const auto ask_if_worse = [&](const VerifyOptions& options, const Problem& question) {
    Verifier with_flag(options);
    if (compare(with_flag, *before.source, *after.source).is_regression())
      fail(in_file(question, after.path));
  };
  if (seems_to_go_by_symmetry(verifier, before)) {
    VerifyOptions options = verifier.options();
    options.by_symmetry = true;
    ask_if_worse(options, problems::diff_by_symmetry());
  }
  const auto other_game = before.as_tic_tac_toe ? before.as_tic_tac_toe : after.as_tic_tac_toe;
  const auto fits = [&](const FileVerdict& file) {
    return file.form == Form::table && suits(*file.source, other_game->rules->name, verifier.options());
  };
  if (other_game && fits(before) && fits(after)) {
    VerifyOptions options = verifier.options();
    options.rules = *other_game->rules;
    ask_if_worse(options, problems::diff_which_rules());
  }
}

}  // namespace

std::size_t Comparison::count(Change change) const {
  return static_cast<std::size_t>(std::ranges::count(differences, change, &Difference::change));
}

Comparison compare(Verifier& verifier, const Source& before, const Source& after) {
  const std::string old_game = verifier.game_for(before).rules().name;
  const std::string new_game = verifier.game_for(after).rules().name;
  if (old_game != new_game)
    return compare_across_games(verifier.options(), before, old_game, after, new_game);
  Comparison result = compare_under_one_game(verifier, before, after);
  if (!result.is_regression() && result.before.form == Form::table)
    ask_if_a_flag_makes_it_worse(verifier, result);
  return result;
}

Comparison check_alone(Verifier& verifier, const Source& source) {
  Comparison result{.before = {}, .after = verifier.verify(source), .is_new = true};
  require_whole(result.after, verifier.options());
  std::ranges::copy_if(result.after.findings, std::back_inserter(result.new_errors),
                       [](const Finding& finding) { return finding.severity == Severity::error; });
  return result;
}

}  // namespace tateti
