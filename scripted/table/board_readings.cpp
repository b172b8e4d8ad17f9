#include "scripted/table/board_readings.hpp"

#include <algorithm>

#include "scripted/strategy/problems.hpp"
#include "scripted/table/problems.hpp"
#include "tateti/strings.hpp"

namespace tateti::tables {
namespace {

constexpr std::size_t sampled_rows = 1000;
constexpr std::size_t rows_for_repeats = 20'000;

struct Picked {
  const Record* record = nullptr;
  std::optional<BoardText> text{};
  bool in_head = false;
  bool in_sample = false;
};

std::vector<Picked> pick_records(const Grid& grid, const Layout& layout, const Rules& rules,
                                 std::deque<Record>& store) {
  const auto rows = std::span(grid.records).subspan(layout.first_row);
  const std::size_t step = 1 + rows.size() / sampled_rows;
  // A table with just a board and a move has nothing that repeats could give a value to.
  const bool may_have_scores = layout.other_columns().size() > 1 && grid.layouts.size() <= 2;
  std::vector<Picked> picked;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const bool in_head = may_have_scores && row < rows_for_repeats;
    // Boards that are listed in order would fall into step with every nth row.
    const bool in_sample = (row * std::uint64_t{0x9E3779B97F4A7C15} >> 32) % step == 0;
    if ((!in_head && !in_sample) || is_aside(rows[row], layout)) continue;
    Record& record = store.emplace_back(rows[row]);
    lay_out(record, layout, rules);
    picked.push_back({&record, board_text_in(record, layout.board, rules), in_head, in_sample});
  }
  return picked;
}

MarkCounts marks_in(std::span<const Picked> picked, const Layout& layout, const Rules& rules) {
  MarkCounts seen;
  for (const Picked& one : picked)
    if (one.in_sample && one.text)
      for (const Cell cell : rules.cells()) ++seen[mark_at(*one.text, cell, layout)];
  return seen;
}

BoardReading with_entries(BoardReading reading, std::span<const Picked> picked, const Rules& rules) {
  for (const auto& [record, text, in_head, in_sample] : picked) {
    const auto board = text ? board_of(*text, *reading.layout, reading.marks) : std::nullopt;
    const bool is_open = board && !is_finished(rules, *board);
    if (in_head && is_open) reading.head.push_back({record, *board});
    if (!in_sample) continue;
    ++reading.rows;
    if (!board)
      ++reading.unread;
    else if (!counts_can_occur(rules, *board))
      ++reading.impossible;
    else if (is_open)
      reading.sample.push_back({record, *board});
  }
  return reading;
}

void reject_hopeless(const BoardReading& best, const Rules& rules) {
  if (best.rows == 0) fail(problems::file_no_instruction());
  if (best.unread == best.rows) fail(problems::table_no_board(rules.size(), rules.name));
  // A table of all the ways to fill the cells has a little over half of these.
  if (best.rows >= rows_for_unusual && 3 * best.impossible > 2 * best.rows)
    fail(problems::table_impossible_boards());
  if (best.sample.empty() && best.impossible == 0) fail(problems::table_only_finished());
}

}  // namespace

const BoardReading& BoardReadings::best() const {
  return *std::ranges::min_element(all, {}, &BoardReading::lost);
}

BoardReadings read_boards(const Grid& grid, const Rules& rules, const std::string& marks_option) {
  BoardReadings readings;
  for (const Layout& layout : grid.layouts) {
    const std::vector<Picked> picked = pick_records(grid, layout, rules, readings.records);
    const auto add = [&](const Marks& marks, bool is_usual) {
      readings.all.push_back(with_entries({&layout, marks, is_usual}, picked, rules));
    };
    if (!marks_option.empty()) {
      add(marks_from_option(marks_option), true);
      continue;
    }
    const MarkCounts seen = marks_in(picked, layout, rules);
    const std::vector<Marks> others = unusual_marks(seen);
    if (may_be_usual(seen) || others.empty()) add(usual_marks(), true);
    for (const Marks& marks : others) add(marks, false);
  }
  reject_hopeless(readings.best(), rules);
  // Where many boards are impossible anyway, the table lists them wholesale, and small margins mean nothing.
  const std::size_t allowed = readings.best().lost() * 5 / 4;
  for (BoardReading& reading : readings.all)
    reading.strays = reading.lost() - std::min(reading.lost(), allowed);
  return readings;
}

bool is_aside(const Record& record, const Layout& layout) {
  const std::string_view first = trim(record.at(0).text);
  const auto is_title = [](const Field& field, const std::string& title) {
    return trim(field.text) == title;
  };
  return first.starts_with('#') || first.starts_with("```") ||
         std::ranges::equal(record.fields, layout.header, is_title);
}

}  // namespace tateti::tables
