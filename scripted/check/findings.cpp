#include "scripted/check/findings.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "scripted/check/problems.hpp"
#include "scripted/check/witnesses.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

/// The faults of one side that have one cause.
using Group = std::vector<const Fault*>;

std::vector<Group> group_faults(const Outline& outline, const SideCheck& check,
                                const std::set<FaultKey>& absorbed) {
  std::map<std::tuple<Code, StopReason, std::size_t, std::size_t>, Group> groups;
  for (const Fault& fault : check.faults) {
    if (absorbed.contains(key_of(check, fault))) continue;
    const bool is_summed = check.severity(fault) == Severity::note || fault.code == Code::unhandled_reply ||
                           fault.code == Code::never_wins;
    std::size_t cause = fault.statement;
    if (outline.form != Form::script && is_summed) cause = 0;
    const Stop& stop = check.graph.nodes[fault.vertex].stop;
    std::size_t manner = 0;
    if (outline.form == Form::program && !is_summed)
      manner = stop.failure != nullptr ? static_cast<std::size_t>(stop.failure->cause)
               : stop                  ? 0
               : blunder_of(check.graph.nodes[fault.vertex].value, check.graph.value_of(fault.step)) ==
                       Blunder::subtle
                   ? 1
                   : 0;
    groups[{fault.code, fault.code == Code::illegal_move ? StopReason::illegal : stop.reason, cause, manner}]
        .push_back(&fault);
  }
  std::vector<Group> ordered;
  for (auto& [key, group] : groups) ordered.push_back(std::move(group));
  std::ranges::sort(ordered, {}, [](const Group& group) { return group.front(); });
  return ordered;
}

Finding fault_finding(const Evidence& evidence, const SideCheck& check, const Group& group) {
  const Fault& first = *group.front();
  const Outline& outline = evidence.subject.outline();
  Scene scene = scene_of(evidence.subject, check, first);
  Finding finding{first.code, check.severity(first), check.graph.side, {}, scene.trouble};
  for (const Fault* fault : group)
    finding.occurrences.push_back({fault->code, check.graph.position(fault->vertex), {}});
  if (first.statement != no_statement) {
    const Statement& statement = evidence.statement(first.statement);
    finding.span = statement.span;
    if (statement.open_at_cut && first.code == Code::unhandled_reply)
      finding.notes.push_back(problems::note_lost_text());
    if (statement.by_symmetry && statement.kind == StatementKind::action && !is_gap(first.code))
      finding.notes.push_back(problems::note_turned());
    if (statement.kind == StatementKind::row && first.code == Code::unhandled_reply)
      finding.labels.push_back({statement.span, problems::label_leads_there()});
  } else if (!outline.statements.empty() && outline.form != Form::program) {
    finding.span = outline.statements.front().span;
  }
  if (const ProgramFailure* failure = check.graph.nodes[first.vertex].stop.failure;
      failure != nullptr && !failure->standard_error.empty())
    finding.notes.push_back(problems::note_standard_error(failure->standard_error));
  if (outline.form == Form::program && scene.played && finding.severity != Severity::note)
    if (const Blunder blunder = blunder_of(scene.value, scene.played->value); blunder != Blunder::subtle)
      finding.notes.push_back(blunder == Blunder::misses_win ? problems::note_misses_win()
                                                             : problems::note_misses_block());
  finding.scene = std::move(scene);
  return finding;
}

/// A statement that cannot be read is one finding, with the games that run into it.
void add_parse_errors(const Evidence& evidence, std::multimap<StatementId, Finding>& stopped_at,
                      std::vector<Finding>& findings) {
  std::map<std::pair<std::optional<Side>, std::string>, std::size_t> copies;
  for (const ParseError& error : evidence.subject.outline().parse_errors) {
    const auto [begin, end] = stopped_at.equal_range(error.statement);
    if (error.only_if_reached && begin == end) continue;
    Finding finding = begin == end ? Finding{error.code} : begin->second;
    finding.severity = error.severity();
    finding.span = error.span;
    finding.reason = error.reason;
    std::ranges::copy(error.notes, std::back_inserter(finding.notes));
    if (error.statement != no_statement && !finding.side)
      finding.side = evidence.statement(error.statement).side;
    if (finding.side && evidence.analysis.for_side(*finding.side) == nullptr &&
        evidence.subject.outline().form == Form::script)
      continue;
    if (begin == end) {
      std::string text = normalised(evidence.source.text(error.span));
      if (const std::size_t copy = ++copies[{finding.side, text}]; copy > 1)
        text += " (" + std::to_string(copy) + ")";
      finding.occurrences = {{error.code, evidence.subject.rules().start, std::move(text)}};
    }
    for (auto other = begin; other != end; ++other)
      if (other != begin)
        std::ranges::copy(other->second.occurrences, std::back_inserter(finding.occurrences));
    findings.push_back(std::move(finding));
  }
}

}  // namespace

void sort_findings(Form form, std::vector<Finding>& findings) {
  std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
    const auto& scene = finding.scene;
    const bool is_program = form == Form::program;
    const int plainness = is_program && scene && scene->played
                              ? static_cast<int>(blunder_of(scene->value, scene->played->value))
                              : -1;
    return std::tuple(is_program ? 0 : finding.span.begin, -static_cast<int>(finding.severity), plainness);
  });
}

std::string normalised(std::string_view text) { return join(split(fold(text), " \t\r\n,.;:"), " "); }

std::vector<Finding> fault_findings(const Evidence& evidence, const FaultFixes& fixes) {
  const Outline& outline = evidence.subject.outline();
  std::vector<Finding> findings;
  std::multimap<StatementId, Finding> stopped_at_parse_error;
  for (const auto& check : evidence.analysis.checks) {
    for (const Group& group : group_faults(outline, *check, fixes.absorbed)) {
      Finding finding = fault_finding(evidence, *check, group);
      for (const Fault* fault : group)
        if (const auto fix = fixes.proposed.find(key_of(*check, *fault));
            fix != fixes.proposed.end() && !finding.fix)
          finding.fix = *fix->second;
      if (outline.form != Form::program &&
          (finding.code == Code::unreadable || finding.code == Code::cut_off))
        stopped_at_parse_error.emplace(group.front()->statement, std::move(finding));
      else
        findings.push_back(std::move(finding));
    }
  }
  add_parse_errors(evidence, stopped_at_parse_error, findings);
  return findings;
}

}  // namespace tateti
