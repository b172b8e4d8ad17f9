#include "scripted/table/columns.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "scripted/table/fields.hpp"
#include "tateti/strings.hpp"

namespace tateti::tables {
namespace {

using ColumnList = std::vector<std::size_t>;

template <class Predicate>
ColumnList columns_where(const ColumnList& columns, Predicate holds) {
  ColumnList found;
  std::ranges::copy_if(columns, std::back_inserter(found), holds);
  return found;
}

bool is_value(std::string_view text) { return is_no_value(text) || number_in(text); }

/// Titles such as `q0`, `q_1` or `A-B`, as a prefix and what could be a move.
std::pair<std::string, std::string> split_title(std::string_view title) {
  const std::size_t last_break = title.substr(0, title.find_first_of("([")).find_last_of("_ .");
  std::size_t start = last_break != std::string_view::npos ? last_break + 1 : 0;
  if (const std::size_t digit = title.find_first_of("0123456789(["); digit != std::string_view::npos)
    start = std::min(digit, start == 0 ? digit : start);
  return {std::string(title.substr(0, start)), std::string(title.substr(start))};
}

class PlaysFinder {
 public:
  PlaysFinder(std::span<const Entry> entries, std::span<const Entry> sample, const Layout& layout,
              const TurnColumns& turns, const Rules& rules)
      : entries_(entries), sample_(sample), layout_(layout), turns_(turns), rules_(rules) {
    free_ = columns_where(layout.other_columns(), [&](std::size_t column) {
      return !(turns.mover && turns.mover->column == column) &&
             !(turns.opener && turns.opener->column == column) && layout.title(column) != "#";
    });
    numeric_ = columns_where(free_, [&](std::size_t column) { return mostly(sample, column, is_value); });
  }

  std::vector<Plays> find(std::optional<std::size_t> wanted) && {
    add_value_columns();
    add_value_fields();
    add_next_boards();
    add_moves(wanted);
    if (has_a_row_for_each_move()) add_scores(wanted);
    if (wanted)
      std::erase_if(found_,
                    [&](const Plays& plays) { return plays.columns[0] != wanted && plays.score != wanted; });
    const auto is_titled = [](const Plays& plays) { return plays.rank == Plays::Rank::titled; };
    if (std::ranges::any_of(found_, is_titled)) std::erase_if(found_, std::not_fn(is_titled));
    return std::move(found_);
  }

 private:
  using enum Plays::Kind;
  using Rank = Plays::Rank;

  ColumnList titled(std::string_view keys) const {
    return columns_where(free_, [&](std::size_t column) { return is_named(layout_.title(column), keys); });
  }

  /// The runs of `length` adjacent columns among these.
  static std::vector<ColumnList> runs(const ColumnList& columns, std::size_t length) {
    std::vector<ColumnList> all;
    for (std::size_t i = 0; i + length <= columns.size() && all.size() < 20; ++i)
      if (const auto run = std::span(columns).subspan(i, length); run.back() - run.front() + 1 == length)
        all.emplace_back(run.begin(), run.end());
    return all;
  }

  void add_value_columns() {
    std::map<std::string, Plays> by_prefix;
    for (const std::size_t column : numeric_) {
      const std::string title(layout_.title(column));
      auto [prefix, key] = split_title(title);
      // `a1` may be a whole name too.
      for (auto& [start, end] : {std::pair(prefix, key), std::pair(std::string(), title)}) {
        Plays& plays = by_prefix.try_emplace(start, Plays{by_title, Rank::values}).first->second;
        if (title.empty() || plays.uses(column) ||
            (start.empty() && end.size() > 8 && end.find('-') == end.npos))
          continue;
        plays.columns.push_back(column);
        plays.keys.push_back(end);
      }
    }
    for (auto& [prefix, plays] : by_prefix) {
      if (plays.columns.size() < rules_.size()) continue;
      if (!prefix.empty()) std::ranges::copy(plays.columns, std::back_inserter(spoken_for_));
      found_.push_back(std::move(plays));
    }
    const std::vector<ColumnList> cell_runs = runs(numeric_, rules_.size());
    // Where the titles do not say which nine of ten it is, every nine is a possibility.
    for (const ColumnList& run : cell_runs) found_.push_back({by_cell, Rank::values, run});
    if (cell_runs.size() == 1) spoken_for_ = cell_runs[0];
    const auto is_ragged = [&](const Entry& entry) {
      return entry.record->fields.size() != sample_[0].record->fields.size();
    };
    if (layout_.header.empty() && layout_.board.size() == 1 && free_.size() > 1 && free_ == numeric_ &&
        std::ranges::any_of(sample_, is_ragged)) {
      found_.push_back({in_pairs, Rank::values, {free_[0]}});
      if (std::ranges::count_if(sample_, is_ragged) > std::ssize(sample_) / 3) spoken_for_ = free_;
    }
  }

  void add_value_fields() {
    for (const std::size_t column : free_) {
      std::size_t keyed = 0, for_cells = 0, for_empty = 0, orders = 0;
      for (const auto& [record, board] : sample_) {
        const std::string& text = record->at(column).text;
        keyed += trim(text).starts_with('{') || text.find(':') != std::string::npos ? 1U : 0U;
        const std::vector<std::string_view> items = items_in(text);
        if (items.size() < 2 || !std::ranges::all_of(items, is_value, unquoted)) continue;
        for_cells += items.size() == rules_.size() ? 1U : 0U;
        for_empty += items.size() == rules_.size() - board.taken().size() ? 1U : 0U;
        orders += std::ranges::all_of(items, is_number) &&
                          std::set(items.begin(), items.end()).size() == items.size() &&
                          std::ranges::all_of(
                              items, [&](std::string_view item) { return number_in(item) <= rules_.size(); })
                      ? 1U
                      : 0U;
      }
      const std::size_t most = std::max({keyed, for_cells, for_empty});
      // Different small numbers in every row are cells, in some order.
      if (2 * most <= sample_.size() || 10 * orders > 9 * most) continue;
      const Rank rank =
          is_named(layout_.title(column), "move moves jugada jugadas") ? Rank::titled : Rank::values;
      found_.push_back({keyed == most ? by_key : for_cells == most ? by_cell : by_empty, rank, {column}});
      spoken_for_.push_back(column);
    }
  }

  void add_next_boards() {
    for (const std::size_t column : free_)
      if (mostly(sample_, column,
                 [&](std::string_view text) { return split_board(text, rules_.size()).has_value(); }))
        found_.push_back({next_board,
                          is_named(layout_.title(column), "move jugada") ? Rank::titled : Rank::untitled,
                          {column}});
    for (const ColumnList& run : runs(free_, rules_.size()))
      found_.push_back({next_board, Rank::untitled, run});
  }

  void add_moves(std::optional<std::size_t> wanted) {
    for (const auto& [first, second, joiner] :
         {std::tuple{"from desde origen", "to hasta hacia destino", '-'},
          {"row fila moverow bestrow actionrow", "col column columna movecol movecolumn bestcol actioncol",
           ','}})
      if (titled(first).size() == 1 && titled(second).size() == 1 && !wanted) {
        found_.push_back({moves, Rank::titled, {titled(first)[0], titled(second)[0]}, joiner});
        return;
      }
    const ColumnList plain = titled("move moves jugada jugadas movimiento bestmove mejorjugada");
    const ColumnList open = columns_where(free_, [&](std::size_t column) {
      return column == wanted ||
             (std::ranges::count(spoken_for_, column) == 0 &&
              !mentions_any(layout_.title(column), "legal available possible valid last prev empty posible"));
    });
    for (const std::size_t column : open) {
      const Rank rank = std::ranges::count(plain, column) > 0 && std::ranges::count(spoken_for_, column) == 0
                            ? Rank::titled
                        : names_move(layout_.title(column)) ? Rank::hinted
                                                            : Rank::untitled;
      found_.push_back({moves,
                        wanted && rank == Rank::titled ? Rank::hinted : rank,
                        {column},
                        '-',
                        has_decimal_commas(column)});
    }
    const auto is_digit = [](std::string_view text) {
      return plain_number(trim(text)).size() == 1 && number_in(text);
    };
    for (const ColumnList& pair :
         runs(columns_where(open, [&](std::size_t column) { return mostly(sample_, column, is_digit); }), 2))
      found_.push_back({moves, Rank::untitled, pair, ','});
    for (const ColumnList& pair : runs(open, 2))
      if (holds_slides(pair)) found_.push_back({moves, Rank::hinted, pair, '-'});
  }

  /// Whether both columns are filled just where every piece is down.
  bool holds_slides(const ColumnList& pair) const {
    const auto is_filled = [&](const Entry& entry) {
      return std::ranges::none_of(
          pair, [&](std::size_t column) { return is_nothing(entry.record->at(column).text); });
    };
    const auto agrees = [&](const Entry& entry) {
      return is_filled(entry) == (entry.board.taken().size() == 2 * rules_.pieces);
    };
    return std::ranges::any_of(sample_, is_filled) &&
           20 * std::ranges::count_if(sample_, agrees) >= 19 * std::ssize(sample_);
  }

  bool has_decimal_commas(std::size_t column) const {
    const auto has_comma = [](std::string_view text) { return text.find(',') != std::string_view::npos; };
    return mostly(sample_, column, has_comma) && std::ranges::none_of(sample_, [&](const Entry& entry) {
             return has_comma(plain_number(trim(entry.record->at(column).text)));
           });
  }

  bool has_a_row_for_each_move() const {
    if (entries_.empty() || numeric_.empty() || free_.size() < 2) return false;
    std::vector<std::pair<Board, std::string_view>> keys;
    for (const auto& [record, board] : entries_)
      keys.emplace_back(board, turns_.mover ? std::string_view(record->at(turns_.mover->column).text) : "");
    std::ranges::sort(keys);
    return 2 * std::ssize(keys) >= 3 * (std::unique(keys.begin(), keys.end()) - keys.begin());
  }

  /// Whether a board hardly ever has the same move twice, as it would in a log of games.
  bool lists_moves_once(const Plays& plays) const {
    std::set<std::tuple<Board, std::string, std::string_view>> seen;
    for (const auto& [record, board] : entries_)
      seen.emplace(board, move_text_in(*record, plays),
                   turns_.mover ? std::string_view(record->at(turns_.mover->column).text) : "");
    return 10 * seen.size() >= 9 * entries_.size();
  }

  bool counts_rows(std::size_t column) const {
    return std::ranges::adjacent_find(sample_,
                                      [&](const Entry& a, const Entry& b) {
                                        return number_in(a.record->at(column).text) >=
                                               number_in(b.record->at(column).text);
                                      }) == sample_.end() &&
           sample_.size() > 2 &&
           mostly(sample_, column, [](std::string_view text) { return is_number(trim(text)); });
  }

  /// A column that tells of the board alone cannot rank its moves.
  bool varies_within_boards(std::size_t column) const {
    std::map<Board, std::string_view> first;
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
      const std::string& text = entry.record->at(column).text;
      return first.try_emplace(entry.board, text).first->second != text;
    });
  }

  void add_scores(std::optional<std::size_t> wanted) {
    ColumnList scores = columns_where(numeric_, [&](std::size_t column) {
      return !mostly(sample_, column, [](std::string_view text) { return is_nothing(text); });
    });
    for (const Plays& plays : std::exchange(found_, {})) {
      ColumnList others = columns_where(scores, [&](std::size_t column) { return !plays.uses(column); });
      const ColumnList named = columns_where(others, [&](std::size_t column) {
        const std::string_view title = layout_.title(column);
        return is_named(title, "q p v eval count") ||
               mentions_any(title, "val score weight peso prob bead reward utility punt");
      });
      if (std::ranges::count(others, wanted) > 0)
        others = {*wanted};
      else if (!named.empty())
        others = named;
      else
        std::erase_if(
            others, [&](std::size_t column) { return counts_rows(column) || !varies_within_boards(column); });
      if (plays.has_values() || others.empty() || !lists_moves_once(plays)) {
        found_.push_back(plays);
        continue;
      }
      for (const std::size_t column : others) {
        found_.push_back(plays);
        found_.back().score = column;
      }
    }
  }

  std::span<const Entry> entries_;
  std::span<const Entry> sample_;
  const Layout& layout_;
  const TurnColumns& turns_;
  const Rules& rules_;
  ColumnList free_;
  ColumnList numeric_;
  ColumnList spoken_for_;  ///< they hold values, and so no moves
  std::vector<Plays> found_;
};

}  // namespace

std::vector<Plays> possible_plays(std::span<const Entry> entries, std::span<const Entry> sample,
                                  const Layout& layout, const TurnColumns& turns, const Rules& rules,
                                  std::optional<std::size_t> wanted) {
  return PlaysFinder(entries, sample, layout, turns, rules).find(wanted);
}

std::optional<std::size_t> column_called(const Layout& layout, const std::string& name) {
  const auto found = std::ranges::find(layout.header, title_key(name), title_key);
  if (found != layout.header.end()) return static_cast<std::size_t>(found - layout.header.begin());
  if (is_number(name) && name.size() < 4 &&
      std::stoul(name) - 1 < layout.width + (layout.tag == Tag::seldom ? 0 : 1))
    return std::stoul(name) - 1;
  return std::nullopt;
}

}  // namespace tateti::tables
