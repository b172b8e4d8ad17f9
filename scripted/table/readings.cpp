#include "scripted/table/readings.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <iterator>
#include <tuple>

#include "scripted/strategy/problems.hpp"
#include "scripted/table/fields.hpp"
#include "scripted/table/problems.hpp"
#include "scripted/text/naming.hpp"
#include "solver/game/symmetry.hpp"
#include "tateti/strings.hpp"

namespace tateti::tables {
namespace {

constexpr std::size_t sampled_rows = 1000;
/// With fewer rows, one of the many unusual readings could fit by chance.
constexpr std::size_t rows_for_unusual = 20;
/// Whether boards repeat shows only in rows that are taken together, so the sample is a stretch of the table.
constexpr std::size_t rows_for_repeats = 20'000;

/// A layout and marks, and the records that have a board under them.
struct BoardReading {
  const Layout* layout = nullptr;
  Marks marks{};
  bool is_usual = true;
  std::vector<Entry> head{};
  std::vector<Entry> sample{};  ///< from all over the table; only the games that are still open
  std::size_t rows = 0;         ///< that were sampled
  std::size_t unread = 0;
  std::size_t impossible = 0;

  std::size_t strays() const { return unread + impossible; }
};

/// One way to read the sample, and how it fares.
struct Trial {
  const BoardReading* boards = nullptr;
  TurnColumns turns{};
  Plays plays{};
  Naming naming{};
  std::size_t tried = 0;    ///< the rows that have a move
  std::size_t misfits = 0;  ///< those of them whose moves are unknown or do not land
  std::size_t strays = 0;   ///< boards that another reading makes better sense of
  bool is_given = false;    ///< the user named the cells, or they go by the rules' own names
  bool is_blind = false;    ///< every move has a value, legal or not, so they tell nothing of the naming
  std::vector<std::pair<Board, std::vector<Offer>>> rows{};

  std::size_t faults() const { return misfits + strays; }
  /// A few wrong rows do not hide a reading.
  bool is_legal() const { return (is_given ? strays : faults()) <= std::max<std::size_t>(1, tried / 10); }
};

/// Numberings that start in another corner or run down the columns, and coordinates without a comma.
std::vector<Naming> unusual_namings(const Rules& rules) {
  std::vector<Naming> namings;
  for (const Naming& usual : usual_namings(rules)) {
    if (!is_number(usual.names[0]) && !uses_commas(usual)) continue;
    for (const Symmetry& symmetry : drawn_symmetries(rules)) {
      Naming& turned = namings.emplace_back();
      for (const Cell cell : rules.cells()) turned.names.push_back(usual.names[index(symmetry(cell))]);
      if (!uses_commas(usual)) continue;
      Naming glued = turned;
      for (std::string& name : glued.names) std::erase(name, ',');
      namings.push_back(std::move(glued));
    }
  }
  for (Naming& naming : namings) naming.scheme = join(naming.names, " ");
  return namings;
}

std::string as_argument(const std::string& text) {
  return text.find(' ') == std::string::npos ? text : "'" + text + "'";
}

class Chooser {
 public:
  Chooser(const Grid& grid, const Rules& rules, const TableOptions& options, const std::string& column)
      : rules_(rules), options_(options), column_(column) {
    for (const Layout& layout : grid.layouts) add_board_readings(grid, layout);
    fewest_strays_ = std::ranges::min(boards_, {}, &BoardReading::strays).strays();
  }

  Reading choose() {
    reject_hopeless_boards();
    std::vector<Trial> usual;
    for (const bool is_usual : {true, false}) {
      const std::vector<Trial> trials = trials_of(is_usual);
      if (auto chosen = only_legal(trials)) return reading_of(*chosen);
      if (usual.empty()) usual = trials;
    }
    explain(usual);
  }

 private:
  void add_board_readings(const Grid& grid, const Layout& layout) {
    const auto rows = std::span(grid.records).subspan(layout.first_row);
    const std::size_t step = 1 + rows.size() / sampled_rows;
    std::vector<std::tuple<const Record*, bool, bool>> laid;
    MarkCounts seen;
    // A table with just a board and a move has nothing that repeats could give a value to.
    const std::size_t head =
        layout.width > layout.board.size() + (layout.tag == Tag::seldom ? 1 : 0) && grid.layouts.size() <= 2
            ? rows_for_repeats
            : 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      // Boards that are listed in order would fall into step with every nth row.
      const bool is_sampled = (row * std::uint64_t{0x9E3779B97F4A7C15} >> 32) % step == 0;
      if ((!is_sampled && row >= head) || is_aside(rows[row], layout)) continue;
      Record& record = records_.emplace_back(rows[row]);
      lay_out(record, layout, rules_);
      laid.emplace_back(&record, row < head, is_sampled);
      if (const auto text = is_sampled ? board_text_in(record, layout.board, rules_) : std::nullopt)
        for (const Cell cell : rules_.cells()) ++seen[mark_at(*text, cell, layout)];
    }
    const auto add = [&](Marks marks, bool is_usual) {
      BoardReading& reading = boards_.emplace_back(BoardReading{&layout, std::move(marks), is_usual});
      for (const auto& [record, in_head, in_sample] : laid) {
        const auto text = board_text_in(*record, layout.board, rules_);
        const auto board = text ? board_of(*text, layout, reading.marks) : std::nullopt;
        const bool is_open = board && !is_finished(rules_, *board);
        if (in_head && is_open) reading.head.push_back({record, *board});
        if (!in_sample) continue;
        ++reading.rows;
        if (!board)
          ++reading.unread;
        else if (!counts_can_occur(rules_, *board))
          ++reading.impossible;
        else if (is_open)
          reading.sample.push_back({record, *board});
      }
    };
    if (!options_.marks.empty()) return add(marks_from_option(options_.marks), true);
    const std::vector<Marks> others = unusual_marks(seen);
    if (may_be_usual(seen) || others.empty()) add(usual_marks(), true);
    for (const Marks& marks : others) add(marks, false);
  }

  /// Where many boards are impossible anyway, the table lists them wholesale, and small margins mean nothing.
  std::size_t excess_strays(const BoardReading& boards) const {
    return boards.strays() - std::min(boards.strays(), fewest_strays_ + fewest_strays_ / 4);
  }

  void reject_hopeless_boards() const {
    const BoardReading& best = *std::ranges::min_element(boards_, {}, &BoardReading::strays);
    if (best.rows == 0) fail(problems::file_no_instruction());
    if (best.unread == best.rows) fail(problems::table_no_board(rules_.size(), rules_.name));
    // A table of all the ways to fill the cells has a little over half of these.
    if (best.rows >= rows_for_unusual && 3 * best.impossible > 2 * best.rows)
      fail(problems::table_impossible_boards());
    if (best.sample.empty() && best.impossible == 0) fail(problems::table_only_finished());
  }

  std::vector<Naming> namings_for(const BoardReading& boards, const Plays& plays, bool is_usual) const {
    std::vector<Naming> namings = usual_namings(rules_);
    if (!plays.names_cells())
      return {options_.naming.value_or(plays.kind == Plays::Kind::next_board ? namings[0] : namings[2])};
    // `--cells` may be meant for the other file of a `diff`.
    if (options_.naming &&
        (trial_of(boards, {}, plays, *options_.naming) || !trial_of(boards, {}, plays, namings[0])))
      return {*options_.naming};
    if (!is_usual && boards.sample.size() >= rows_for_unusual)
      std::ranges::move(unusual_namings(rules_), std::back_inserter(namings));
    // What a table shows of its own numbering decides between namings that fit alike.
    const auto is_shown = [&](const Naming& naming) {
      return boards.layout->numbered ? naming.names == boards.layout->numbered->names
                                     : naming.names == plays.keys;
    };
    std::ranges::stable_partition(namings, is_shown);
    return namings;
  }

  /// Nothing if most rows cannot be read so.
  std::optional<Trial> trial_of(const BoardReading& boards, const TurnColumns& turns, const Plays& plays,
                                const Naming& naming) const {
    Trial trial{&boards, turns, plays, naming};
    trial.strays = excess_strays(boards);
    MoveReader reader(naming);
    std::size_t unknown = 0, complete = 0, astray = 0;
    for (const auto& [record, board] : boards.sample) {
      auto offers = offers_in(*record, board, plays, *boards.layout, boards.marks, rules_, reader);
      if (offers && offers->empty()) continue;
      ++trial.tried;
      if (!offers) {
        if (2 * ++unknown > boards.sample.size()) return std::nullopt;
        continue;
      }
      const bool has_all = plays.has_values() && offers->size() >= rules_.size();
      complete += has_all ? 1U : 0U;
      if (!has_all &&
          !std::ranges::all_of(*offers, [&](const Offer& offer) { return lands(board, offer.move); }))
        ++astray;
      std::ranges::sort(*offers, {}, &Offer::move);
      trial.rows.emplace_back(board, *std::move(offers));
    }
    if (2 * unknown > trial.tried || (trial.tried == 0 && !boards.sample.empty())) return std::nullopt;
    const bool has_every_move = plays.score && has_rows_for_taken_cells(boards.head);
    trial.is_blind = has_every_move || 2 * complete > trial.tried;
    trial.misfits = unknown + (has_every_move ? 0 : astray);
    return trial;
  }

  /// A row for each move may mean a row for each cell.
  bool has_rows_for_taken_cells(std::span<const Entry> head) const {
    std::map<Board, std::size_t> rows;
    for (const Entry& entry : head) ++rows[entry.board];
    return 2 * std::ranges::count_if(rows, [&](const auto& one) { return one.second % rules_.size() == 0; }) >
           std::ssize(rows);
  }

  std::vector<Trial> trials_of(bool is_usual) {
    std::vector<Trial> trials;
    for (const BoardReading& boards : boards_) {
      if (excess_strays(boards) > std::max<std::size_t>(1, boards.rows / 10)) continue;
      if (!boards.is_usual && (is_usual || (boards.rows < rows_for_unusual && has_usual_boards()))) continue;
      const auto wanted = column_.empty() ? std::nullopt : column_called(*boards.layout, column_);
      const TurnColumns turns =
          find_turn_columns(boards.sample, *boards.layout, boards.marks, rules_, wanted);
      for (const Plays& plays :
           possible_plays(boards.head, boards.sample, *boards.layout, turns, rules_, wanted)) {
        has_other_columns_ = true;
        add_trials(boards, turns, plays, is_usual, trials);
      }
    }
    return trials;
  }

  void add_trials(const BoardReading& boards, const TurnColumns& turns, const Plays& plays, bool is_usual,
                  std::vector<Trial>& trials) const {
    std::vector<Trial> own;
    for (const Naming& naming : namings_for(boards, plays, is_usual)) {
      auto trial = trial_of(boards, turns, plays, naming);
      if (!trial || std::ranges::count(own, trial->rows, &Trial::rows) > 0) continue;
      const bool is_shown = boards.layout->numbered && naming.names == boards.layout->numbered->names;
      const bool settles = trial->is_blind || ((is_shown || naming.scheme == "rules") && trial->misfits == 0);
      own.push_back(*std::move(trial));
      if (settles && own.back().misfits == 0) {
        own = {own.back()};
        break;
      }
    }
    if (own.size() == 1 && plays.names_cells() && plays.kind != Plays::Kind::by_title)
      own[0].is_given = own[0].naming.scheme == "rules" ||
                        (options_.naming && own[0].naming.names == options_.naming->names);
    for (Trial& trial : own)
      if (std::ranges::none_of(trials, [&](const Trial& known) {
            return known.rows == trial.rows && known.plays.rank <= trial.plays.rank;
          }))
        trials.push_back(std::move(trial));
  }

  bool has_usual_boards() const {
    return std::ranges::any_of(boards_, [](const BoardReading& boards) {
      return boards.is_usual && 2 * boards.unread <= boards.rows;
    });
  }

  /// Titles go first, and then fewer faults. What is given stands even if its moves are wrong, but only
  /// where nothing fits of itself.
  std::optional<Trial> only_legal(std::vector<Trial> trials) const {
    const auto order = [](const Trial& trial) {
      const bool fits = trial.faults() <= std::max<std::size_t>(1, trial.tried / 10);
      return std::tuple(!trial.is_legal(), !fits, trial.plays.rank, trial.faults());
    };
    std::ranges::stable_sort(trials, {}, order);
    if (trials.empty() || !trials[0].is_legal()) return std::nullopt;
    const Trial& best = trials[0];
    std::vector<const Trial*> rivals;
    for (const Trial& trial : trials)
      if (trial.plays.rank == best.plays.rank && trial.faults() <= 2 * best.faults() &&
          (trial.is_legal() || !best.is_given) && !outranks(best, trial))
        rivals.push_back(&trial);
    if (rivals.size() > 1) fail(question(rivals));
    return best;
  }

  /// Values under their moves' names are surer than values in the order of the cells.
  static bool outranks(const Trial& best, const Trial& trial) {
    return best.plays.kind == Plays::Kind::by_title && trial.plays.kind == Plays::Kind::by_cell;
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
    if (one.boards->layout != another.boards->layout) return problems::table_which_board();
    if (one.boards != another.boards) return problems::table_which_marks();
    return problems::table_two_namings(as_argument(one.naming.scheme), as_argument(another.naming.scheme));
  }

  Reading reading_of(const Trial& trial) const {
    const Layout& layout = *trial.boards->layout;
    Reading reading{layout,      trial.boards->marks, trial.turns,
                    trial.plays, trial.naming,        trial.boards->is_usual};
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
                                        trial_of(*chosen.boards, {}, plays, chosen.naming);
                               });
  }

  Problem no_such_column(const Layout& layout) const {
    return suggesting(problems::table_no_such_column(column_, layout.width),
                      closest_spelling(column_, layout.header));
  }

  /// Whether a column of numbers has ones that no cell is named by.
  static bool has_one_value(const BoardReading& boards) {
    for (std::size_t column = 0; column < boards.layout->width; ++column) {
      if (std::ranges::count(boards.layout->board, column) > 0) continue;
      const auto is_value = [&](const Entry& entry) {
        const auto number = number_in(entry.record->at(column).text);
        return number && (*number != std::floor(*number) || *number < 0);
      };
      if (8 * std::ranges::count_if(boards.sample, is_value) > std::ssize(boards.sample)) return true;
    }
    return false;
  }

  [[noreturn]] void explain(std::span<const Trial> trials) const {
    const BoardReading& boards = *std::ranges::min_element(boards_, {}, &BoardReading::strays);
    if (!column_.empty() && !column_called(*boards.layout, column_)) fail(no_such_column(*boards.layout));
    if (!has_other_columns_) fail(problems::table_no_move_column());
    const auto is_titled = [](const Trial& trial) {
      return trial.plays.rank <= Plays::Rank::hinted || trial.plays.has_values();
    };
    if (has_one_value(boards) && std::ranges::none_of(trials, is_titled)) fail(problems::table_one_value());
    if (trials.empty()) fail(problems::table_unknown_cells());
    fail(problems::table_no_naming_fits(std::ranges::min_element(trials, {}, &Trial::faults)->naming.scheme));
  }

  const Rules& rules_;
  const TableOptions& options_;
  const std::string& column_;
  std::deque<Record> records_;
  std::vector<BoardReading> boards_;
  std::size_t fewest_strays_ = 0;
  bool has_other_columns_ = false;
};

}  // namespace

bool is_aside(const Record& record, const Layout& layout) {
  const std::string_view first = trim(record.at(0).text);
  const auto is_title = [](const Field& field, const std::string& title) {
    return trim(field.text) == title;
  };
  return first.starts_with('#') || first.starts_with("```") ||
         std::ranges::equal(record.fields, layout.header, is_title);
}

Reading choose_reading(const Grid& grid, const Rules& rules, const TableOptions& options,
                       const std::string& column) {
  return Chooser(grid, rules, options, column).choose();
}

}  // namespace tateti::tables
