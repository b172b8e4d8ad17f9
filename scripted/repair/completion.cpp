#include "scripted/repair/completion.hpp"

#include <algorithm>
#include <set>

#include "scripted/script/mutations.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// Strikes out one arm, and keeps what is left of its chain well formed.
Edits strike_arm(const Patient& patient, SiteId arm) {
  const SiteId chain = patient.site(arm).parent;
  const Block& arms = patient.children(chain);
  const Scribe& scribe = patient.scribe;
  if (arms.size() == 1) return {scribe.strike_out(patient.site(chain).extent)};
  Edits edits{scribe.strike_out(patient.site(arm).extent)};
  if (arm != arms.front() || std::get<Chain>(patient.script.nodes[chain].content).selection) return edits;
  const Node& heir = patient.script.nodes[arms[1]];
  if (!std::get<Arm>(heir.content).fallback) {
    edits.push_back({heir.keyword, std::string(scribe.say.if_)});
    return edits;
  }
  edits.push_back(scribe.strike_out(patient.site(arms[1]).span));
  if (const Span closer = patient.script.nodes[chain].closer; !closer.empty())
    edits.push_back(scribe.strike_out(closer));
  return edits;
}

bool ends_in_list(const Patient& patient, SiteId part) {
  return !patient.children(part).empty() &&
         patient.site(patient.children(part).back()).kind == SiteKind::list;
}

TextEdit closing_list(const Patient& patient, SiteId part) {
  const Scribe& scribe = patient.scribe;
  std::vector<std::string> lines;
  for (SiteId last = part; !patient.children(last).empty();) {
    last = patient.children(last).back();
    const Node& node = patient.script.nodes[last];
    const auto* chain = std::get_if<Chain>(&node.content);
    if (chain != nullptr && !node.closer.empty()) break;
    if (chain != nullptr && (chain->selection || chain->left_open))
      lines.insert(lines.begin(), scribe.added(chain->selection ? scribe.say.end_select : scribe.say.end_if));
  }
  lines.insert(lines.end(),
               {"", "// " + std::string(scribe.say.perfect_play), scribe.added(scribe.say.each_turn),
                scribe.added("  " + std::string(scribe.say.win))});
  return scribe.lines_after(patient.site(part).extent.end - 1, lines);
}

bool matters(const Check& check, const Fault& fault) { return check.severity(fault) != Severity::note; }

/// The positions in which each turn-by-turn statement is the first thing to go wrong in its game.
std::map<SiteId, std::set<Position>> first_faults(const Patient& patient, const Check& check) {
  std::map<SiteId, std::set<Position>> positions;
  std::set<Vertex> faulty;
  for (const Fault& fault : check.faults) {
    const Site& site = patient.site(fault.site);
    if (!matters(check, fault) || site.in_list || site.kind == SiteKind::list) continue;
    const bool follows_another = std::ranges::any_of(check.graph.path_to(fault.vertex),
                                                     [&](Vertex passed) { return faulty.contains(passed); });
    faulty.insert(fault.vertex);
    if (!follows_another)
      positions[site.kind == SiteKind::arm ? site.parent : fault.site].insert(
          check.graph.position(fault.vertex));
  }
  return positions;
}

bool is_ever_right(const Patient& patient, SiteId site, const std::set<Position>& wrong) {
  for (const auto& check : patient.survey.checks)
    for (Vertex vertex = 0; vertex < check->graph.size(); ++vertex)
      if (check->graph.nodes[vertex].site == site && !wrong.contains(check->graph.position(vertex)))
        return true;
  return false;
}

Edits strike_impossible_cell(const Patient& patient, const Lint& lint) {
  Edits edits;
  const Condition whole =
      std::get<Arm>(patient.script.nodes[lint.site].content).condition.value_or(Condition{});
  for_each_test(whole, [&](const Condition& condition) {
    const auto* test = std::get_if<PieceOn>(&condition.test);
    if (test == nullptr || test->cells.named.size() < 2) return;
    const auto cell = std::ranges::find(test->cells.named, lint.cells.front().span, &CellRef::span);
    if (cell != test->cells.named.end())
      edits = {removal_from(test->cells.named, static_cast<std::size_t>(cell - test->cells.named.begin()))};
  });
  return edits;
}

}  // namespace

Edits clear_flaws(const Patient& patient, std::span<const Side> sides) {
  Edits edits;
  std::size_t done_to = 0;
  std::vector<Flaw> flaws = patient.script.outline.flaws;
  std::ranges::sort(flaws, {}, &Flaw::span);
  for (const Flaw& flaw : flaws) {
    if (flaw.code == Code::unclosed || flaw.only_if_reached || flaw.span.begin < done_to) continue;
    const std::optional<Side> side = flaw.site == no_site ? std::nullopt : patient.site(flaw.site).side;
    if (side && std::ranges::count(sides, *side) == 0) continue;
    const Span extent = flaw.site == no_site ? flaw.span : patient.site(flaw.site).extent;
    const bool is_stray_word =
        flaw.site != no_site && extent == flaw.span && !patient.site(flaw.site).in_list;
    done_to = extent.end;
    if (flaw.code == Code::cut_off) {
      const std::size_t kept = patient.source.text({0, flaw.span.begin}).find_last_not_of(" \t") + 1;
      edits.push_back({{kept, patient.source.text().size()}, ""});
    } else if (!flaw.reason.suggestion.empty() && !is_stray_word) {
      // Only a guess, but whatever it comes to mean is checked like the rest.
      const bool shouted = patient.source.text(flaw.span) == upper_case(patient.source.text(flaw.span));
      edits.push_back({flaw.span, shouted ? upper_case(flaw.reason.suggestion) : flaw.reason.suggestion});
    } else if (flaw.site != no_site && patient.site(flaw.site).kind == SiteKind::arm) {
      return edits.empty() ? strike_arm(patient, flaw.site) : edits;
    } else {
      edits.push_back(patient.scribe.strike_out(extent));
    }
  }
  return edits;
}

Edits add_missing_part(const Patient& patient, std::span<const Side> wanted) {
  const Scribe& scribe = patient.scribe;
  const std::vector<Side>& sides = patient.subject.sides;
  if (patient.script.outline.sides.empty() && sides.size() == 1)
    return {scribe.lines_before(patient.site(0).extent.begin,
                                {{scribe.added(scribe.say.headings[index(sides[0])])}})};
  for (const Side side : wanted)
    if (patient.script.parts[index(side)] == no_site)
      return {scribe.lines_after(patient.source.text().size() - 1, empty_part(scribe.say, side))};
  return {};
}

Edits divert_faults(const Patient& patient) {
  const Scribe& scribe = patient.scribe;
  for (const auto& check : patient.survey.checks) {
    const SiteId part = patient.script.parts[index(check->graph.side)];
    const auto faults = first_faults(patient, *check);
    if (faults.empty()) continue;
    if (!ends_in_list(patient, part)) return {closing_list(patient, part)};
    Edits edits;
    for (const auto& [site, positions] : faults) {
      const Site& about = patient.site(site);
      if (about.kind == SiteKind::action && !is_ever_right(patient, site, positions)) {
        edits.push_back(scribe.strike_out(about.extent, scribe.say.jump));
        continue;
      }
      std::vector<std::string> guards;
      for (const Position& position : positions)
        guards.push_back(scribe.if_board(position, !about.side) + " " + std::string(scribe.say.jump) + " " +
                         std::string(scribe.say.end_if));
      edits.push_back(scribe.statements_before(about.extent, guards));
    }
    return edits;
  }
  return {};
}

Edits clear_lints(const Patient& patient) {
  Edits edits;
  std::set<SiteId>
      beheaded;  // Striking a first arm edits the second, so that chain waits for the next round.
  for (const Lint& lint : patient.survey.lints) {
    const Site& site = patient.site(lint.site);
    Edits more;
    if (lint.code == Code::impossible_cell)
      more = strike_impossible_cell(patient, lint);
    else if (site.kind == SiteKind::arm)
      more = beheaded.contains(site.parent) ? Edits{} : strike_arm(patient, lint.site);
    else
      more = {patient.scribe.strike_out(
          {site.extent.begin,
           site.in_list ? site.extent.end : patient.site(patient.children(site.parent).back()).extent.end})};
    if (lint.code == Code::dead_branch && site.kind == SiteKind::arm &&
        patient.children(site.parent).front() == lint.site)
      beheaded.insert(site.parent);
    std::ranges::move(more, std::back_inserter(edits));
  }
  return edits;
}

}  // namespace tateti
