#include "scripted/check/coverage.hpp"

#include <algorithm>

namespace tateti {
namespace {

/// The statements that more games might reach if an error before them were fixed. They are not called dead.
std::vector<bool> doubtful_statements(const Outline& outline, std::span<const PlayGraph* const> graphs) {
  const std::vector<Statement>& statements = outline.statements;
  std::vector<bool> stops(statements.size());
  std::vector<bool> undecided(statements.size());
  for (const PlayGraph* graph : graphs) {
    for (const PlayNode& node : graph->nodes) {
      if (!node.stop || node.statement == no_statement) continue;
      if (statements[node.statement].kind == StatementKind::arm)
        undecided[statements[node.statement].parent] = true;
      for (StatementId statement = node.statement; statement != no_statement && !stops[statement];
           statement = statements[statement].parent)
        stops[statement] = true;
    }
  }
  std::vector<bool> doubtful(statements.size());
  std::vector<bool> stopped_in_block(statements.size());
  for (StatementId id = 0; id < statements.size(); ++id) {
    const StatementId parent = statements[id].parent;
    if (parent == no_statement) continue;
    doubtful[id] = doubtful[parent] ||
                   (statements[id].kind == StatementKind::arm ? undecided[parent] : stopped_in_block[parent]);
    // A list comes round again, so a game that stops in it might have gone on to use any of its rules.
    if (statements[parent].kind == StatementKind::list && stops[parent]) doubtful[id] = true;
    if (stops[id]) stopped_in_block[parent] = true;
  }
  return doubtful;
}

}  // namespace

void Coverage::listed(StatementId statement, CellRef cell, bool possible) {
  if (cell.span.empty()) return;
  std::vector<Listing>& cells = listings[statement];
  const auto at = std::ranges::lower_bound(cells, cell.span.begin, {},
                                           [](const Listing& one) { return one.cell.span.begin; });
  if (at != cells.end() && at->cell.span == cell.span) {
    *at = {cell, at->possible || possible};
  } else {
    cells.insert(at, {cell, possible});
  }
}

std::size_t Coverage::listed_cells() const {
  std::size_t count = 0;
  for (const std::vector<Listing>& cells : listings) count += cells.size();
  return count;
}

void Coverage::include(const Coverage& other) {
  for (std::size_t statement = 0; statement < uses.size(); ++statement) {
    const Use& more = other.uses[statement];
    uses[statement] = {uses[statement].tested || more.tested, uses[statement].taken || more.taken,
                       uses[statement].first, std::min(uses[statement].shadow, more.shadow)};
    if (listings[statement].empty())
      listings[statement] = other.listings[statement];
    else
      for (const Listing& listing : other.listings[statement])
        listed(static_cast<StatementId>(statement), listing.cell, listing.possible);
  }
}

std::vector<UnusedText> find_unused_text(const Outline& outline, const Coverage& coverage,
                                         std::span<const PlayGraph* const> graphs) {
  if (outline.form == Form::program || !std::ranges::all_of(graphs, &PlayGraph::complete)) return {};
  const std::vector<Statement>& statements = outline.statements;
  const std::vector<bool> doubtful = doubtful_statements(outline, graphs);
  std::vector<bool> has_parse_error(statements.size());
  for (const ParseError& error : outline.parse_errors)
    for (StatementId statement = error.statement; statement != no_statement && !has_parse_error[statement];
         statement = statements[statement].parent)
      has_parse_error[statement] = true;

  std::vector<UnusedText> unused_text;
  std::vector<bool> run_reported(statements.size());
  for (StatementId id = 0; id < statements.size(); ++id) {
    const Statement& statement = statements[id];
    const Coverage::Use& use = coverage.uses[id];
    const auto is_for_side = [&](const PlayGraph* graph) {
      return !statement.side || statement.side == graph->side;
    };
    if (doubtful[id] || statement.kind == StatementKind::part || std::ranges::none_of(graphs, is_for_side))
      continue;
    UnusedText unused{Code::impossible_cell, id, use.shadow};
    for (const Coverage::Listing& listing : coverage.listings[id])
      if (!listing.possible) unused.cells.push_back(listing.cell);
    if (use.taken) {
      if (!unused.cells.empty()) unused_text.push_back(std::move(unused));
      continue;
    }
    // Only the outermost dead statement is reported, and only the first of a run of dead statements.
    if ((statement.parent != no_statement && !coverage.uses[statement.parent].taken) ||
        (has_parse_error[id] && statement.kind != StatementKind::arm))
      continue;
    if (has_parse_error[id] && use.shadow == no_statement && unused.cells.empty()) continue;
    if (statement.parent != no_statement && statement.kind != StatementKind::arm && !statement.in_list) {
      if (run_reported[statement.parent]) continue;
      run_reported[statement.parent] = true;
    }
    unused.code = Code::dead_branch;
    unused_text.push_back(std::move(unused));
  }
  return unused_text;
}

}  // namespace tateti
