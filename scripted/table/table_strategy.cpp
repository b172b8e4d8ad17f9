#include "scripted/table/table_strategy.hpp"

#include <algorithm>
#include <iterator>

#include "scripted/table/problems.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// Copies of one row beyond this many are reported as unreachable, not as shadowed.
constexpr std::size_t most_shadowed = 64;

}  // namespace

TableStrategy::TableStrategy(const Rules& rules, Table table) : rules_(rules), table_(std::move(table)) {
  for (StatementId row = 0; row < table_.rows.size(); ++row)
    by_known_cells_[table_.rows[row].known].emplace_back(table_.rows[row].pieces, row);
  if (by_known_cells_.size() > limits::wildcard_shapes)
    fail(problems::limit_wildcards(limits::wildcard_shapes));
  for (auto& [known, entries] : by_known_cells_) std::ranges::sort(entries);
}

Answer TableStrategy::answer(const Situation& situation, Observer& observer) const {
  const Position& position = situation.position;
  std::vector<StatementId> matches;
  for (const auto& [known, entries] : by_known_cells_) {
    const std::array seen{position.pieces[0] & known, position.pieces[1] & known};
    std::size_t found = 0;
    for (auto entry = std::ranges::lower_bound(entries, Entry{seen, 0});
         entry != entries.end() && entry->first == seen; ++entry) {
      const StatementId row = entry->second;
      if (outline().statements[row].side == other(position.to_move)) continue;
      matches.push_back(row);
      if (++found == most_shadowed) break;
    }
  }
  if (matches.empty()) return {.stop = {StopReason::no_arm}};
  const StatementId statement = std::ranges::min(matches);
  observer.tested(statement);
  observer.taken(statement);
  for (const StatementId row : matches)
    if (row != statement) observer.shadowed(row, statement);

  const Row& row = table_.rows[statement];
  if (row.moves.empty()) return {.statement = statement, .stop = {StopReason::unreadable}};
  // A row with wildcards cannot know which of its moves will be possible, so it means those that are.
  std::vector<Move> moves = row.moves;
  if (row.known != rules_.cells())
    std::erase_if(moves, [&](Move move) { return why_illegal(rules_, position, move).has_value(); });
  return {statement, moves.empty() ? row.moves : moves};
}

std::vector<Mutation> TableStrategy::mutations(StatementId statement, std::span<const Move> good) {
  Row& row = table_.rows[statement];
  const Span span = outline().statements[statement].focus;
  if (span.empty() || row.moves.empty()) return {};
  std::vector<Move> sound;
  std::ranges::copy_if(row.moves, std::back_inserter(sound),
                       [&](Move move) { return std::ranges::count(good, move) > 0; });
  std::vector<std::vector<Move>> choices;
  if (!sound.empty() && sound != row.moves)
    choices = {sound};
  else
    for (const Move move : good) choices.push_back({move});

  std::vector<Mutation> edits;
  for (std::vector<Move>& moves : choices) {
    const std::string separator = row.opening.empty() ? " " : row.opening == "[" ? ", " : "\", \"";
    const std::string text =
        row.opening + join(move_texts(outline().naming.names, moves), separator) + row.closing;
    edits.push_back({EditKind::move, statement, {{span, text}}, [&row, held = std::move(moves)]() mutable {
                       std::swap(row.moves, held);
                     }});
  }
  return edits;
}

std::string TableStrategy::key_of_row(StatementId row) const {
  std::string key = board_text(rules_, {table_.rows[row].pieces});
  for (const Cell cell : rules_.cells() - table_.rows[row].known) key[index(cell)] = '?';
  if (const auto side = outline().statements[row].side) key += {' ', mark(*side)};
  return key;
}

}  // namespace tateti
