#include "scripted/table/readings.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "scripted/table/fields.hpp"
#include "scripted/table/problems.hpp"
#include "scripted/table/trials.hpp"
#include "tateti/strings.hpp"

namespace tateti::tables {
namespace {

std::string as_argument(const std::string& text) {
  return text.find(' ') == std::string::npos ? text : "'" + text + "'";
}

class Chooser {
 public:
  Chooser(const Grid& grid, const Rules& rules, const TableOptions& options, const std::string& column)
      : grid_(grid),
        rules_(rules),
        options_(options),
        column_(column),
        boards_(read_boards(grid, rules, options.marks)) {}

  Reading choose() {
    std::vector<Trial> usual;
    for (const bool is_usual : {true, false}) {
      const std::vector<Trial> trials = all_trials(is_usual);
      if (auto chosen = only_legal(trials)) return reading_of(*chosen);
      if (usual.empty()) usual = trials;
    }
    explain(usual);
  }

 private:
  std::vector<Trial> all_trials(bool only_usual) {
    std::vector<Trial> trials;
    for (const BoardReading& boards : boards_.all) {
      if (boards.strays > slips_allowed_in(boards.rows)) continue;
      if (!boards.is_usual && (only_usual || (boards.rows < rows_for_unusual && has_usual_boards())))
        continue;
      const auto wanted = column_.empty() ? std::nullopt : column_called(*boards.layout, column_);
      const TurnColumns turns = find_turn_columns(boards, rules_, wanted);
      for (const Plays& plays :
           possible_plays(boards.head, boards.sample, *boards.layout, turns, rules_, wanted)) {
        has_other_columns_ = true;
        for (Trial& trial : trials_of(boards, plays, rules_, options_.naming, only_usual)) {
          trial.turns = turns;
          const auto is_same = [&](const Trial& known) {
            return known.rows == trial.rows && known.plays.rank <= trial.plays.rank;
          };
          if (std::ranges::none_of(trials, is_same)) trials.push_back(std::move(trial));
        }
      }
    }
    return trials;
  }

  bool has_usual_boards() const {
    return std::ranges::any_of(boards_.all, [](const BoardReading& boards) {
      return boards.is_usual && 2 * boards.unread <= boards.rows;
    });
  }

  /// Titles go first, and then fewer faults. What is given stands even if its moves are wrong, but only
  /// where nothing fits of itself.
  std::optional<Trial> only_legal(std::vector<Trial> trials) const {
    // Beside values, a column of scores or of ids may land on empty cells by chance.
    const auto is_doubtful = [&](const Trial& trial) {
      return trial.plays.rank == Plays::Rank::untitled && !trial.plays.has_values() &&
             trial.plays.kind == Plays::Kind::moves &&
             (options_.best_value || options_.minimax_values || !trial.fits() ||
              trial.tried < rows_for_unusual);
    };
    if (std::ranges::any_of(trials,
                            [](const Trial& trial) { return trial.plays.has_values() && trial.is_legal(); }))
      std::erase_if(trials, is_doubtful);
    const auto order = [](const Trial& trial) {
      return std::tuple(!trial.is_legal(), !trial.fits(), trial.plays.rank, trial.faults());
    };
    std::ranges::stable_sort(trials, {}, order);
    if (trials.empty() || !trials[0].is_legal()) return std::nullopt;
    const Trial& best = trials[0];
    std::vector<const Trial*> rivals;
    for (const Trial& trial : trials)
      if (!outranks(best.plays, trial.plays) && trial.faults() <= 2 * best.faults() &&
          (trial.is_legal() || !best.is_given))
        rivals.push_back(&trial);
    if (rivals.size() > 1) fail(question(rivals));
    return best;
  }

  static bool outranks(const Plays& best, const Plays& rival) {
    // Values under their moves' names are surer than values in the order of the cells.
    if (best.rank == rival.rank)
      return best.kind == Plays::Kind::by_title && rival.kind == Plays::Kind::by_cell;
    return best.rank != Plays::Rank::untitled ||
           std::ranges::any_of(best.columns, [&](std::size_t column) { return rival.uses(column); });
  }

  /// The move column of another table that stands beside this one, in the same layout.
  std::optional<std::size_t> table_beside(const Trial& trial) const {
    constexpr std::size_t farthest = 40;
    const Layout& own = *trial.boards->layout;
    const auto [left, right] = std::minmax(
        {own.board.front(), own.board.back(), trial.plays.columns.front(), trial.plays.columns.back()});
    for (std::size_t start = 0; start + right - left < std::min(own.width, farthest); ++start) {
      if (start <= right && start + right - left >= left) continue;
      Layout layout = own;
      Plays plays = trial.plays;
      plays.score.reset();
      for (auto* columns : {&layout.board, &plays.columns})
        for (std::size_t& column : *columns) column = column - left + start;
      if (holds_legal_play(layout, plays, trial)) return plays.columns[0];
    }
    return std::nullopt;
  }

  bool holds_legal_play(const Layout& layout, const Plays& plays, const Trial& like) const {
    const auto rows = std::span(grid_.records).subspan(layout.first_row);
    std::deque<Record> records;
    BoardReading boards{&layout, like.boards->marks};
    for (const Record& record : rows.first(std::min(rows.size(), layout_records))) {
      lay_out(records.emplace_back(record), layout, rules_);
      const auto text = board_text_in(records.back(), layout.board, rules_);
      const auto board = text ? board_of(*text, layout, boards.marks) : std::nullopt;
      if (board && counts_can_occur(rules_, *board)) boards.sample.push_back({&records.back(), *board});
    }
    const auto trial = trial_of(boards, plays, like.naming, rules_);
    return trial && trial->tried > 2 * trial->misfits + 1 && trial->fits();
  }

  static std::string columns_of(const Trial& trial) {
    return trial.boards->layout->name(trial.plays.columns[0]);
  }

  static Problem question(std::span<const Trial* const> rivals) {
    const Trial& one = *rivals[0];
    std::vector<std::string> columns, scores;
    const auto add = [](std::vector<std::string>& names, std::string name) {
      if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
    };
    for (const Trial* trial : rivals) {
      add(columns, columns_of(*trial));
      if (trial->plays.score) add(scores, trial->boards->layout->name(*trial->plays.score));
    }
    if (columns.size() > 1) return problems::table_which_column(join(columns, ", "));
    if (scores.size() > 1) return problems::table_which_values(join(scores, ", "));
    const Trial& another = *rivals[1];
    if (const auto [left, right] = std::minmax(one.plays.columns[0], another.plays.columns[0]);
        left != right && one.boards->layout != another.boards->layout)
      return problems::table_side_by_side(left + 1, right + 1);
    if (one.boards->layout != another.boards->layout) return problems::table_which_board();
    if (one.boards != another.boards) return problems::table_which_marks();
    return problems::table_two_namings(as_argument(one.naming.scheme), as_argument(another.naming.scheme));
  }

  Reading reading_of(const Trial& trial) const {
    const Layout& layout = *trial.boards->layout;
    Reading reading{layout,      trial.boards->marks, trial.turns,
                    trial.plays, trial.naming,        trial.boards->is_usual};
    if (const auto beside = column_.empty() ? table_beside(trial) : std::nullopt) {
      const auto [left, right] = std::minmax(*beside, trial.plays.columns[0]);
      fail(problems::table_side_by_side(left + 1, right + 1));
    }
    const bool has_choice = has_other_plays(trial);
    reading.chose_column = has_choice && column_.empty();
    reading.ignored_column = !column_.empty() && !column_called(layout, column_);
    // The flag may be meant for another file. That is safe only where it would have nothing to choose.
    if (reading.ignored_column &&
        (has_choice || trial.plays.rank != Plays::Rank::titled || is_number(column_)))
      fail(no_such_column(layout));
    return reading;
  }

  /// Whether other columns can be read as what to play, whatever their titles.
  bool has_other_plays(const Trial& chosen) const {
    Layout untitled = *chosen.boards->layout;
    untitled.header.clear();
    return std::ranges::any_of(possible_plays({}, chosen.boards->sample, untitled, chosen.turns, rules_, {}),
                               [&](const Plays& plays) {
                                 return !chosen.plays.uses(plays.columns[0]) &&
                                        trial_of(*chosen.boards, plays, chosen.naming, rules_);
                               });
  }

  Problem no_such_column(const Layout& layout) const {
    return suggesting(problems::table_no_such_column(column_, layout.width),
                      closest_spelling(column_, layout.header));
  }

  /// Whether a column of numbers has ones that no cell is named by.
  static bool has_one_value(const BoardReading& boards) {
    for (const std::size_t column : boards.layout->other_columns()) {
      const auto is_value = [&](const Entry& entry) {
        const auto number = number_in(entry.record->at(column).text);
        return number && (*number != std::floor(*number) || *number < 0);
      };
      if (8 * std::ranges::count_if(boards.sample, is_value) > std::ssize(boards.sample)) return true;
    }
    return false;
  }

  [[noreturn]] void explain(std::span<const Trial> trials) const {
    const BoardReading& boards = boards_.best();
    if (!column_.empty() && !column_called(*boards.layout, column_)) fail(no_such_column(*boards.layout));
    if (!has_other_columns_) fail(problems::table_no_move_column());
    const auto is_titled = [](const Trial& trial) {
      return trial.plays.rank <= Plays::Rank::hinted || trial.plays.has_values();
    };
    if (has_one_value(boards) && std::ranges::none_of(trials, is_titled)) fail(problems::table_one_value());
    if (trials.empty()) fail(problems::table_unknown_cells());
    fail(problems::table_no_naming_fits(std::ranges::min_element(trials, {}, &Trial::faults)->naming.scheme));
  }

  const Grid& grid_;
  const Rules& rules_;
  const TableOptions& options_;
  const std::string& column_;
  BoardReadings boards_;
  bool has_other_columns_ = false;
};

}  // namespace

Reading choose_reading(const Grid& grid, const Rules& rules, const TableOptions& options,
                       const std::string& column) {
  return Chooser(grid, rules, options, column).choose();
}

}  // namespace tateti::tables
