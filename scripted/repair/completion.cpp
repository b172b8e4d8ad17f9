#include "scripted/repair/completion.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "scripted/repair/passages.hpp"
#include "scripted/script/mutations.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// Comments out one arm, and keeps what is left of its chain well formed.
Edits remove_arm(const CheckedScript& checked, StatementId arm) {
  const StatementId chain = checked.statement(arm).parent;
  const Block& arms = checked.children(chain);
  const ScriptWriter& writer = checked.writer;
  if (arms.size() == 1) return {writer.comment_out(room_of(checked, chain))};
  Edits edits{writer.comment_out(checked.statement(arm).extent)};
  if (arm != arms.front() || std::get<Chain>(checked.script.nodes[chain].content).selection) return edits;
  const Node& next_arm = checked.script.nodes[arms[1]];
  if (!std::get<Arm>(next_arm.content).fallback) {
    edits.push_back({next_arm.keyword, std::string(writer.keywords.if_)});
    return edits;
  }
  edits.push_back(writer.comment_out(checked.statement(arms[1]).span));
  if (const Span closer = checked.script.nodes[chain].closer; !closer.empty())
    edits.push_back(writer.comment_out(closer));
  return edits;
}

bool ends_in_list(const CheckedScript& checked, StatementId part) {
  return !checked.children(part).empty() &&
         checked.statement(checked.children(part).back()).kind == StatementKind::list;
}

TextEdit closing_list(const CheckedScript& checked, StatementId part, std::string_view title) {
  const ScriptWriter& writer = checked.writer;
  std::vector<std::string> lines;
  for (StatementId last = part; !checked.children(last).empty();) {
    last = checked.children(last).back();
    const Node& node = checked.script.nodes[last];
    const auto* chain = std::get_if<Chain>(&node.content);
    if (chain != nullptr && !node.closer.empty()) break;
    if (chain != nullptr && (chain->selection || chain->left_open))
      lines.insert(lines.begin(),
                   writer.added(chain->selection ? writer.keywords.end_select : writer.keywords.end_if));
  }
  lines.insert(lines.end(), {"", "// " + std::string(title), writer.added(writer.keywords.each_turn),
                             writer.added("  " + std::string(writer.keywords.win))});
  const Span text = checked.lines_of(checked.statement(part).extent);
  return writer.lines_after(writer.end_of_removed(text.end - 1) - 1, lines);
}

bool matters(const SideCheck& check, const Fault& fault) { return check.severity(fault) != Severity::note; }

/// The positions in which each turn-by-turn statement is the first thing to go wrong in its game.
std::map<StatementId, std::set<Position>> first_faults(const CheckedScript& checked, const SideCheck& check) {
  std::map<StatementId, std::set<Position>> positions;
  std::set<Vertex> faulty;
  for (const Fault& fault : check.faults) {
    const Statement& statement = checked.statement(fault.statement);
    if (!matters(check, fault) || statement.in_list || statement.kind == StatementKind::list) continue;
    const bool follows_another = std::ranges::any_of(check.graph.path_to(fault.vertex),
                                                     [&](Vertex passed) { return faulty.contains(passed); });
    faulty.insert(fault.vertex);
    if (!follows_another)
      positions[statement.kind == StatementKind::arm ? statement.parent : fault.statement].insert(
          check.graph.position(fault.vertex));
  }
  return positions;
}

bool is_ever_right(const CheckedScript& checked, StatementId statement, const std::set<Position>& wrong) {
  for (const auto& check : checked.analysis.checks)
    for (Vertex vertex = 0; vertex < check->graph.size(); ++vertex)
      if (check->graph.nodes[vertex].statement == statement && !wrong.contains(check->graph.position(vertex)))
        return true;
  return false;
}

/// Outside a list, what follows a dead statement is dead too, up to a list that games jump to.
StatementId last_dead_from(const CheckedScript& checked, StatementId first) {
  if (checked.statement(first).in_list) return first;
  const Block& block = checked.children(checked.statement(first).parent);
  const auto is_taken = [&](StatementId id) { return checked.analysis.taken[id]; };
  return *std::prev(std::find_if(std::ranges::find(block, first), block.end(), is_taken));
}

Edits remove_impossible_cell(const CheckedScript& checked, const UnusedText& unused) {
  Edits edits;
  const Condition whole =
      std::get<Arm>(checked.script.nodes[unused.statement].content).condition.value_or(Condition{});
  for_each_test(whole, [&](const Condition& condition) {
    const auto* test = std::get_if<PieceOn>(&condition.test);
    if (test == nullptr || test->cells.named.size() < 2) return;
    const auto cell = std::ranges::find(test->cells.named, unused.cells.front().span, &CellRef::span);
    if (cell != test->cells.named.end())
      edits = {removal_from(test->cells.named, static_cast<std::size_t>(cell - test->cells.named.begin()))};
  });
  return edits;
}

}  // namespace

Edits clear_parse_errors(const CheckedScript& checked, std::span<const Side> sides) {
  Edits edits;
  std::size_t done_to = 0;
  std::vector<ParseError> parse_errors = checked.script.outline.parse_errors;
  std::ranges::sort(parse_errors, {}, &ParseError::span);
  for (const ParseError& error : parse_errors) {
    if (error.severity() != Severity::error || error.only_if_reached || error.span.begin < done_to) continue;
    const std::optional<Side> side =
        error.statement == no_statement ? std::nullopt : checked.statement(error.statement).side;
    if (side && std::ranges::count(sides, *side) == 0) continue;
    const Span extent =
        error.statement == no_statement ? error.span : checked.statement(error.statement).extent;
    const bool is_stray_word = error.statement != no_statement && extent == error.span &&
                               !checked.statement(error.statement).in_list;
    done_to = extent.end;
    if (error.code == Code::cut_off) {
      edits.push_back(checked.writer.comment_out(
          {room_of(checked, error.statement).begin, checked.lines_of(error.span).end}));
    } else if (!error.reason.suggestion.empty() && !is_stray_word) {
      // The suggestion is a guess, which is safe here: the next round checks the result.
      const bool shouted = checked.source.text(error.span) == upper_case(checked.source.text(error.span));
      edits.push_back({error.span, shouted ? upper_case(error.reason.suggestion) : error.reason.suggestion});
    } else if (const Edits spelt =
                   error.statement == no_statement ? Edits{} : spell_out(checked, {&error.statement, 1});
               !spelt.empty()) {
      return edits.empty() ? spelt : edits;
    } else if (error.statement != no_statement &&
               checked.statement(error.statement).kind == StatementKind::arm) {
      return edits.empty() ? remove_arm(checked, error.statement) : edits;
    } else {
      edits.push_back(checked.writer.comment_out(
          error.statement == no_statement ? extent : room_of(checked, error.statement)));
      done_to = edits.back().span.end;
    }
  }
  // Numbers that run backwards lose to the order on the page, which is the one that was checked.
  for (const ParseError& error : parse_errors)
    if (error.code == Code::misnumbered && edits.empty()) return {{error.span, "-"}};
  return edits;
}

Edits add_missing_part(const CheckedScript& checked, std::span<const Side> wanted) {
  const ScriptWriter& writer = checked.writer;
  const std::vector<Side>& sides = checked.subject.sides;
  if (checked.script.outline.sides.empty() && sides.size() == 1)
    return {writer.lines_before(checked.lines_of(checked.statement(0).extent).begin,
                                {{writer.added(writer.keywords.headings[index(sides[0])])}})};
  for (const Side side : wanted)
    if (checked.script.parts[index(side)] == no_statement)
      return {writer.lines_after(checked.source.text().size() - 1, empty_part(writer.keywords, side))};
  return {};
}

Edits divert_faults(const CheckedScript& checked, std::string_view title) {
  const ScriptWriter& writer = checked.writer;
  for (const auto& check : checked.analysis.checks) {
    const StatementId part = checked.script.parts[index(check->graph.side)];
    const auto faults = first_faults(checked, *check);
    if (faults.empty()) continue;
    if (!ends_in_list(checked, part)) return {closing_list(checked, part, title)};
    if (Edits heading = head_list(checked, checked.children(part).back()); !heading.empty()) return heading;
    Block statements;
    for (const auto& [statement, positions] : faults) statements.push_back(statement);
    Edits edits = spell_out(checked, statements);
    if (!edits.empty()) return edits;
    for (const auto& [statement, positions] : faults) {
      const Statement& about = checked.statement(statement);
      if (about.kind == StatementKind::action && !is_ever_right(checked, statement, positions)) {
        edits.push_back(writer.comment_out(room_of(checked, statement), writer.keywords.jump));
        continue;
      }
      std::vector<std::string> guards;
      for (const Position& position : positions)
        guards.push_back(writer.if_board(position, !about.side) + " " + std::string(writer.keywords.jump) +
                         " " + std::string(writer.keywords.end_if));
      edits.push_back(writer.statements_before(room_of(checked, statement), guards));
    }
    return edits;
  }
  return {};
}

StatementId faulty_list(const CheckedScript& checked) {
  for (const auto& check : checked.analysis.checks)
    for (const Fault& fault : check->faults)
      if (const StatementId list = checked.list_around(fault.statement);
          list != no_statement && matters(*check, fault))
        return list;
  return no_statement;
}

Edits clear_unused_text(const CheckedScript& checked) {
  Block dead;
  for (const UnusedText& unused : checked.analysis.unused_text)
    if (unused.code == Code::dead_branch) dead.push_back(unused.statement);
  Edits edits = spell_out(checked, dead);
  if (!edits.empty()) return edits;
  // Removing a chain's first arm edits its second, so the rest of that chain waits for the next round.
  std::set<StatementId> first_arm_removed;
  for (const UnusedText& unused : checked.analysis.unused_text) {
    const Statement& statement = checked.statement(unused.statement);
    Edits more;
    if (unused.code == Code::impossible_cell)
      more = remove_impossible_cell(checked, unused);
    else if (statement.kind == StatementKind::arm)
      more = first_arm_removed.contains(statement.parent) ? Edits{} : remove_arm(checked, unused.statement);
    else
      more = {checked.writer.comment_out({room_of(checked, unused.statement).begin,
                                          room_of(checked, last_dead_from(checked, unused.statement)).end})};
    if (unused.code == Code::dead_branch && statement.kind == StatementKind::arm &&
        checked.children(statement.parent).front() == unused.statement)
      first_arm_removed.insert(statement.parent);
    std::ranges::move(more, std::back_inserter(edits));
  }
  return edits;
}

}  // namespace tateti
