// Sets the search for a short list to work on one list of a script, and writes what it finds.
#include <algorithm>
#include <set>

#include "scripted/repair/completion.hpp"
#include "scripted/repair/passages.hpp"

namespace tateti {
namespace {

/// The author's rule at which a game goes wrong is worth one of ours, and one that does no harm is worth
/// more.
constexpr int worth_of_faulty = 1;
constexpr int worth_of_sound = 4;

bool was_added(const CheckedScript& checked, StatementId rule) {
  return checked.writer.is_on_added_line(checked.statement(rule).extent.begin);
}

/// Where games come to the list, each as the list will find it.
std::vector<Situation> entries_of(const CheckedScript& checked, StatementId list) {
  std::vector<Situation> entries;
  for (const auto& check : checked.analysis.checks) {
    for (Vertex vertex = 0; vertex < check->graph.size(); ++vertex) {
      Situation situation = check->graph.situations[vertex];
      if (situation.resume.after == list || checked.list_around(check->graph.nodes[vertex].statement) != list)
        continue;
      const ResumePoint next = ask(*checked.subject.strategy, checked.subject.rules(), situation).next;
      situation.resume = {list, next.frames, situation.resume.turns};
      entries.push_back(situation);
    }
  }
  return entries;
}

/// By statement: whether a game goes wrong at it, or inside it.
std::vector<bool> blamed_statements(const CheckedScript& checked) {
  std::vector<bool> blamed(checked.script.nodes.size());
  for (const auto& check : checked.analysis.checks)
    for (const Fault& fault : check->faults)
      for (StatementId id = fault.statement; id != no_statement && check->severity(fault) != Severity::note;
           id = checked.statement(id).parent)
        blamed[id] = true;
  return blamed;
}

}  // namespace

Edits add_short_rules(const CheckedScript& checked, StatementId list, Annealing annealing) {
  const Block& rules = checked.children(list);
  const std::vector<bool> blamed = blamed_statements(checked);
  Revision revision(rules.size());
  Block written;
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < rules.size(); ++place) {
    const StatementId rule = rules[place];
    revision.struck[place] = true;
    if (was_added(checked, rule)) continue;
    written.push_back(rule);
    places.push_back(place);
    annealing.worth.push_back(blamed[rule] || !checked.analysis.taken[rule] ? worth_of_faulty
                                                                            : worth_of_sound);
  }

  const Subject& subject = checked.subject;
  const Arena arena = arena_of(subject.solution, dynamic_cast<const ScriptStrategy&>(*subject.strategy),
                               entries_of(checked, list), written);
  const Vocabulary vocabulary(subject.rules(), arena);
  std::size_t next = 0;
  for (const ListLine& line : shortest_found(arena, vocabulary, annealing)) {
    if (line.written) {
      next = places[*line.written] + 1;
      revision.struck[next - 1] = line.is_struck;
    } else if (!line.is_struck) {
      revision.added[next].push_back(
          vocabulary.text(line.rule, subject.outline().naming, checked.script.language));
    }
  }
  return revise(checked, list, revision);
}

Edits drop_added_rules(const CheckedScript& checked, std::span<const Side> sides) {
  const Keywords& keywords = checked.writer.keywords;
  Edits edits;
  std::set<std::size_t> titles;
  for (StatementId list = 0; list < checked.script.nodes.size(); ++list) {
    const Statement& statement = checked.statement(list);
    if (statement.kind != StatementKind::list ||
        (statement.side && std::ranges::count(sides, *statement.side) == 0))
      continue;
    const std::size_t before = edits.size();
    for (const StatementId rule : checked.children(list))
      if (rule != checked.children(list).front() && was_added(checked, rule))
        edits.push_back(checked.writer.comment_out(checked.statement(rule).extent));
    if (edits.size() > before)
      titles.insert(checked.source.text().rfind(keywords.perfect_play, statement.extent.begin));
  }
  titles.erase(std::string::npos);
  for (const std::size_t title : titles)
    edits.push_back({{title, title + keywords.perfect_play.size()}, std::string(keywords.short_play)});
  return edits;
}

}  // namespace tateti
