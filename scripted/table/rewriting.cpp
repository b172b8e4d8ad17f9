#include "scripted/table/rewriting.hpp"

#include <algorithm>
#include <iterator>

#include "scripted/table/edits.hpp"
#include "scripted/table/fields.hpp"
#include "tateti/strings.hpp"

namespace tateti::tables {
namespace {

std::vector<Span> pieces_of(const Record& record) {
  return record.pieces.empty() ? std::vector{record.span} : record.pieces;
}

bool is_separator(std::string_view text) {
  return text.find_first_not_of(" \t\r\n,") == std::string_view::npos;
}

/// What goes between the entry at `piece` and a new one beside it.
std::string separator_at(const Table& table, Span piece) {
  if (table.grid.delimiter != 0) return table.source->line_ending();
  const std::string_view text = table.source->text();
  const std::size_t before =
      piece.begin == 0 ? std::string_view::npos : text.find_last_not_of(" \t\r\n", piece.begin - 1);
  const bool is_a_line = before == std::string_view::npos || text[before] == '}' || text[before] == ']';
  const std::string blanks(text.substr(before + 1, piece.begin - before - 1));
  return !is_a_line ? "," + blanks : blanks.empty() ? "\n" : blanks;
}

class Rewriter {
 public:
  explicit Rewriter(const TableStrategy& strategy)
      : strategy_(strategy), table_(strategy.table()), rules_(strategy.rules()) {
    const TurnColumns& turns = table_.reading.turns;
    for (const Row& row : table_.rows) {
      const Record& record = table_.grid.records[row.record];
      if (row.offers.empty()) continue;
      for (const auto& column : {turns.mover, turns.opener})
        if (const auto side = column ? side_in(record, *column, table_.reading.marks) : std::nullopt)
          turn_texts_[{column->column, *side}] = record.at(column->column).text;
      for (const std::optional<Side> mover : {row.mover, std::optional<Side>()}) {
        const Row*& model = models_[mover];
        if (model == nullptr || record.fields.size() >= table_.grid.records[model->record].fields.size())
          model = &row;
      }
    }
  }

  bool allow(const Position& position, std::span<const Move> allowed) {
    Observer nobody;
    for (const Side opener : strategy_.openers_at(position)) {
      const std::vector<RowMoves> played = strategy_.moves_at(position, opener, nobody);
      const auto is_allowed = [&](Move move) { return std::ranges::count(allowed, move) > 0; };
      if (played.empty() && !add(position, opener, allowed[0], no_statement)) return false;
      for (const RowMoves& one : played) {
        if ((!one.moves.empty() && std::ranges::all_of(one.moves, is_allowed)) || changed_.contains(one.row))
          continue;
        std::vector<Move> kept;
        std::ranges::copy_if(one.moves, std::back_inserter(kept), is_allowed);
        if (kept.empty()) kept = {allowed[0]};
        std::vector<Move> turned;
        std::ranges::transform(kept, std::back_inserter(turned), strategy_.symmetries()[one.symmetry]);
        // A row with wildcards may be right for its other boards, so this one gets a row ahead of it.
        const bool is_whole = table_.rows[one.row].board.known == rules_.cells();
        const Position seen = is_whole ? strategy_.symmetries()[one.symmetry](position) : position;
        if (!(is_whole && change(one.row, turned)) &&
            !add(seen, opener, is_whole ? turned[0] : kept[0], one.row))
          return false;
      }
    }
    return true;
  }

  Rewrite result() && { return std::move(rewrite_); }

 private:
  bool change(StatementId row, std::span<const Move> moves) {
    const std::vector<StatementId> rivals = strategy_.rivals_of(row);
    const auto offers_it = [&](StatementId rival) {
      return std::ranges::count(table_.rows[rival].offers, moves[0], &Offer::move) > 0;
    };
    if (table_.reading.plays.score) {
      const auto found = std::ranges::find_if(rivals, offers_it);
      if (found == rivals.end()) return false;
      row = *found;
    }
    auto edited = change_to_play(table_, rules_, row, rivals, moves);
    if (!edited) return false;
    changed_.insert(rivals.begin(), rivals.end());
    std::ranges::move(edited->edits, std::back_inserter(rewrite_.edits));
    ++rewrite_.changed;
    return true;
  }

  /// A number that no row has in this column.
  std::string next_key(std::size_t column) {
    const auto [last, is_new] = last_keys_.try_emplace(column, 0);
    if (is_new)
      for (const Record& record : table_.grid.records)
        last->second = std::max(last->second, static_cast<long long>(std::clamp(
                                                  number_in(record.at(column).text).value_or(0), 0.0, 1e15)));
    return std::to_string(++last->second);
  }

  /// The fields of a row that is made from `model`. The author's own columns are left blank.
  std::optional<FieldTexts> texts_of(const Row& row, Move move, const Row& model) {
    const Reading& reading = table_.reading;
    const Record& record = table_.grid.records[model.record];
    FieldTexts texts = board_texts_for(table_, rules_, record, reading.layout.board, row.board);
    if (reading.plays.kind <= Plays::Kind::next_board) {
      auto plays = play_texts_for(table_, rules_, record, row, {&move, 1});
      if (!plays) return std::nullopt;
      texts.merge(*plays);
    }
    if (reading.plays.has_values()) {
      auto values = value_texts_for(table_, rules_, model, row, move);
      if (!values) return std::nullopt;
      texts.merge(*values);
    }
    for (const auto& [column, side] :
         {std::pair(reading.turns.mover, *row.mover), {reading.turns.opener, *row.opener}}) {
      if (!column || record.at(column->column).text.empty()) continue;
      const auto known = turn_texts_.find({column->column, side});
      texts[column->column] =
          known != turn_texts_.end() ? known->second : std::string(unquoted(table_.spellings[index(side)]));
    }
    for (std::size_t column = 0; column < record.fields.size(); ++column) {
      const bool is_kept = reading.plays.uses(column) ||
                           is_named(reading.layout.title(column), "rules reglas") ||
                           record.at(column).span.empty();
      const bool is_key = is_named(reading.layout.title(column), "# index id") ||
                          (column == 0 && reading.layout.title(0).empty() && is_number(record.at(0).text)) ||
                          (!record.pieces.empty() && record.at(column).span.begin == record.span.begin + 1);
      if (!is_kept && !texts.contains(column)) texts[column] = is_key ? next_key(column) : "";
    }
    return texts;
  }

  bool add(const Position& position, Side opener, Move move, StatementId ahead_of) {
    if (!added_.emplace(canonical(strategy_.symmetries(), position), opener).second) return true;
    const Row row{{rules_.cells(), relative_to(opener, position.pieces)},
                  relative_to(opener, position.to_move),
                  opener};
    const Row* model = models_.contains(row.mover) ? models_[row.mover] : models_[std::nullopt];
    if (model == nullptr || table_.grid.is_nested) return false;
    const Record& record = table_.grid.records[model->record];
    auto texts = texts_of(row, move, *model);
    if (texts && table_.reading.plays.score && ahead_of != no_statement) {
      const int sign = table_.convention.ranking.sign_for(*row.mover);
      (*texts)[*table_.reading.plays.score] = std::to_string(
          static_cast<long long>(std::clamp(table_.rows[ahead_of].offers.at(0).value, -1e15, 1e15)) +
          2 * sign);
    }
    const auto edits = texts ? field_edits(table_, record, *texts) : std::nullopt;
    if (!edits) return false;
    const std::vector<Span> pieces = pieces_of(record);
    const std::vector<Span> beside =
        pieces_of(ahead_of != no_statement ? table_.record_of(ahead_of) : record);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const std::string entry = copy_of(pieces[i], *edits, record, i);
      const std::string separator = separator_at(table_, beside[i]);
      if (ahead_of != no_statement)
        rewrite_.edits.push_back({{beside[i].begin, beside[i].begin}, entry + separator});
      else
        rewrite_.edits.push_back({{beside[i].end, beside[i].end}, separator + entry});
    }
    ++rewrite_.added;
    return true;
  }

  /// Every piece of a row that goes column by column starts with the same key.
  std::string copy_of(Span piece, std::vector<TextEdit> edits, const Record& record,
                      std::size_t number) const {
    if (number > 0 && edits[0].span.begin == record.span.begin + 1 &&
        record.fields.size() > record.pieces.size())
      edits[0].span = {piece.begin + 1, piece.begin + 1 + edits[0].span.end - edits[0].span.begin};
    std::erase_if(edits, [&](const TextEdit& edit) {
      return edit.span.begin < piece.begin || edit.span.end > piece.end;
    });
    std::string text(table_.source->text(piece));
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit)
      text.replace(edit->span.begin - piece.begin, edit->span.end - edit->span.begin, edit->text);
    return text;
  }

  const TableStrategy& strategy_;
  const Table& table_;
  const Rules& rules_;
  std::map<std::optional<Side>, const Row*> models_;  ///< by mover: the last row with the most fields
  std::map<std::pair<std::size_t, Side>, std::string> turn_texts_;
  std::map<std::size_t, long long> last_keys_;  ///< by column
  std::set<StatementId> changed_;
  std::set<std::pair<Position, Side>> added_;
  Rewrite rewrite_;
};

}  // namespace

std::optional<Rewrite> rewrite_to_allow(const TableStrategy& strategy, std::span<const Allowed> allowed) {
  Rewriter rewriter(strategy);
  for (const auto& [position, moves] : allowed)
    if (!rewriter.allow(position, moves)) return std::nullopt;
  return std::move(rewriter).result();
}

std::optional<std::vector<TextEdit>> removals(const Table& table, std::span<const std::size_t> records) {
  if (table.grid.is_nested && !records.empty()) return std::nullopt;
  const std::vector<Record>& all = table.grid.records;
  const std::string_view text = table.source->text();
  std::vector<TextEdit> edits;
  for (std::size_t i = 0; i < records.size();) {
    // A run of neighbours goes as one, with the separator after it, or else the one before it.
    std::size_t last = i;
    const auto follows = [&](std::size_t record) {
      return record + 1 < all.size() && all[record].span.end <= all[record + 1].span.begin &&
             is_separator(table.source->text({all[record].span.end, all[record + 1].span.begin}));
    };
    while (last + 1 < records.size() && records[last + 1] == records[last] + 1 && follows(records[last]))
      ++last;
    const std::vector<Span> from = pieces_of(all[records[i]]);
    const std::vector<Span> to = pieces_of(all[records[last]]);
    for (std::size_t piece = 0; piece < from.size(); ++piece) {
      Span span{from[piece].begin, to[piece].end};
      if (table.grid.delimiter != 0)
        span.end = std::min(text.size(), span.end + (text.substr(span.end).starts_with("\r\n") ? 2 : 1));
      else if (follows(records[last]))
        span.end = pieces_of(all[records[last] + 1])[piece].begin;
      else if (span.begin > 0)
        span.begin = text.find_last_not_of(" \t\r\n,", span.begin - 1) + 1;
      edits.push_back({span, ""});
    }
    i = last + 1;
  }
  return edits;
}

}  // namespace tateti::tables
