#include "scripted/repair/passages.hpp"

#include <algorithm>

#include "scripted/script/printer.hpp"

namespace tateti {
namespace {

/// Whole lines, and the run of statements in one block that is all that they say.
struct Passage {
  Span lines;
  std::span<const StatementId> statements;
};

/// A list or a part without a heading points at its first statement.
bool is_headed(const CheckedScript& checked, StatementId block) {
  const Statement& statement = checked.statement(block);
  const Block& children = checked.children(block);
  if (statement.kind == StatementKind::part) return statement.side.has_value();
  return statement.kind != StatementKind::list || children.empty() ||
         statement.span != checked.statement(children.front()).span;
}

Passage run_around(const CheckedScript& checked, StatementId statement) {
  const Block& block = checked.children(checked.statement(statement).parent);
  auto first = std::ranges::lower_bound(block, statement);
  auto end = first + 1;
  for (Span lines = checked.lines_of(checked.statement(statement).extent);;) {
    const auto shares = [&](auto sibling) { return overlap(checked.statement(*sibling).extent, lines); };
    const bool grows_up = first != block.begin() && shares(first - 1);
    if (!grows_up && (end == block.end() || !shares(end))) return {lines, {first, end}};
    const Span more = checked.statement(grows_up ? *--first : *end++).extent;
    lines = checked.lines_of({std::min(lines.begin, more.begin), std::max(lines.end, more.end)});
  }
}

/// The outermost statement around `statement` that has words on these lines, or a neighbour that has.
StatementId outermost_sharing(const CheckedScript& checked, StatementId statement, Span lines) {
  StatementId found = no_statement;
  for (StatementId outer = checked.statement(statement).parent; outer != no_statement;
       outer = checked.statement(outer).parent) {
    bool shares = (is_headed(checked, outer) && overlap(checked.statement(outer).span, lines)) ||
                  overlap(checked.script.nodes[outer].closer, lines);
    if (const StatementId parent = checked.statement(outer).parent; parent != no_statement)
      for (const StatementId other : run_around(checked, outer).statements)
        shares = shares || (other != outer && overlap(checked.statement(other).extent, lines));
    if (shares) found = outer;
  }
  return found;
}

Passage passage_of(const CheckedScript& checked, StatementId statement) {
  while (checked.statement(statement).kind != StatementKind::part) {
    if (checked.statement(statement).kind == StatementKind::arm)
      statement = checked.statement(statement).parent;
    const Passage passage = run_around(checked, statement);
    statement = outermost_sharing(checked, statement, passage.lines);
    if (statement == no_statement) return passage;
  }
  return {checked.lines_of(checked.statement(statement).extent),
          {std::ranges::find(checked.script.parts, statement), 1}};
}

bool is_alone(const Passage& passage, StatementId statement) {
  return passage.statements.size() == 1 && passage.statements[0] == statement;
}

/// Whether it has a selection, or a block that a word closes.
bool is_code(const CheckedScript& checked, std::span<const StatementId> statements) {
  return std::ranges::any_of(statements, [&](StatementId id) {
    const Node& node = checked.script.nodes[id];
    const auto* chain = std::get_if<Chain>(&node.content);
    return !node.closer.empty() || (chain != nullptr && (chain->selection || chain->left_open)) ||
           is_code(checked, node.children);
  });
}

/// New lines start where the passage does. Further in, they would be taken for more of its last rule.
std::string margin_of(const CheckedScript& checked, const Passage& passage) {
  const std::string_view text = checked.source.text(passage.lines);
  return std::string(text.substr(0, text.find_first_not_of(" \t")));
}

PlainStyle guest_style(const CheckedScript& checked) {
  return {checked.subject.rules(), checked.script.outline.naming, checked.script.language, Voice::guest};
}

void add_reworded(const CheckedScript& checked, std::span<const PlainLine> plain, const std::string& margin,
                  std::vector<std::string>& lines) {
  for (const PlainLine& line : plain) lines.push_back(checked.writer.reworded(margin + line.text));
}

TextEdit in_plain_form(const CheckedScript& checked, const Passage& passage) {
  std::vector<std::string> lines;
  add_reworded(checked, plain_lines(guest_style(checked), checked.script, passage.statements),
               margin_of(checked, passage), lines);
  return checked.writer.replace_lines(passage.lines, lines);
}

}  // namespace

Span room_of(const CheckedScript& checked, StatementId statement) {
  const Passage passage = passage_of(checked, statement);
  if (!is_alone(passage, statement)) return checked.statement(statement).extent;
  return {checked.source.text().find_first_not_of(" \t", passage.lines.begin), passage.lines.end};
}

Edits spell_out(const CheckedScript& checked, std::span<const StatementId> statements) {
  Edits edits;
  for (StatementId statement : statements) {
    const Statement& about = checked.statement(statement);
    if (about.kind == StatementKind::arm && checked.children(about.parent).size() == 1)
      statement = about.parent;
    const Passage passage = passage_of(checked, statement);
    if (is_alone(passage, statement) || is_code(checked, passage.statements)) continue;
    if (checked.statement(passage.statements[0]).in_list)
      if (Edits heading = head_list(checked, checked.list_around(statement)); !heading.empty())
        return heading;
    if (edits.empty() || passage.lines.begin >= edits.back().span.end)
      edits.push_back(in_plain_form(checked, passage));
  }
  return edits;
}

Edits head_list(const CheckedScript& checked, StatementId list) {
  const Block& rules = checked.children(list);
  if (rules.empty()) return {};
  for (const StatementId rule : {rules.front(), rules.back()})
    if (const Passage passage = passage_of(checked, rule); !checked.statement(passage.statements[0]).in_list)
      return {in_plain_form(checked, passage)};
  // A bare list would stop being one when unnumbered rules join it.
  if (is_headed(checked, list)) return {};
  return {checked.writer.lines_before(passage_of(checked, rules.front()).lines.begin,
                                      {{checked.writer.added(checked.writer.keywords.each_turn)}})};
}

Edits unnest(const CheckedScript& checked, StatementId list) {
  const Script& script = checked.script;
  const auto is_nest = [&](StatementId rule) {
    return scoped_rules(script, rule, Arms::as_priorities).size() > 1;
  };
  Edits edits;
  for (const StatementId rule : checked.children(list)) {
    const Passage passage = run_around(checked, rule);
    if (passage.statements[0] != rule || std::ranges::none_of(passage.statements, is_nest)) continue;
    std::vector<std::string> lines;
    for (const StatementId one : passage.statements)
      for (const ScopedRule& scoped : scoped_rules(script, one, Arms::as_priorities))
        add_reworded(checked, scoped_lines(guest_style(checked), script, scoped), margin_of(checked, passage),
                     lines);
    edits.push_back(checked.writer.replace_lines(passage.lines, lines));
  }
  return edits;
}

Edits revise(const CheckedScript& checked, StatementId list, const Revision& revision) {
  const ScriptWriter& writer = checked.writer;
  const Block& rules = checked.children(list);
  Edits edits;
  std::vector<std::string> lines;
  std::string margin = rules.empty() ? "  " : margin_of(checked, run_around(checked, rules[0]));
  const auto add = [&](std::size_t place) {
    for (const std::string& rule : revision.added[place]) lines.push_back(writer.added(margin + rule));
  };
  add(0);
  if (!lines.empty()) edits.push_back(writer.lines_after(checked.statement(list).span.end - 1, lines));
  for (std::size_t first = 0, end = 0; first < rules.size(); first = end) {
    const Passage passage = run_around(checked, rules[first]);
    end = static_cast<std::size_t>(std::to_address(passage.statements.end()) - rules.data());
    bool is_split = false;
    for (std::size_t rule = first; rule < end; ++rule)
      is_split = is_split || revision.struck[rule] || (rule > first && !revision.added[rule].empty());
    lines.clear();
    margin = margin_of(checked, passage);
    for (std::size_t rule = first; rule < end; ++rule) {
      if (is_split && !revision.struck[rule])
        add_reworded(checked, plain_lines(guest_style(checked), checked.script, {&rules[rule], 1}), margin,
                     lines);
      add(rule + 1);
    }
    if (is_split)
      edits.push_back(writer.replace_lines(passage.lines, lines));
    else if (!lines.empty())
      edits.push_back(writer.lines_after(passage.lines.end - 1, lines));
  }
  return edits;
}

}  // namespace tateti
