// A sample of a table's boards, under every layout and every set of marks that could be meant.
#pragma once

#include <algorithm>
#include <deque>

#include "scripted/table/grid.hpp"

namespace tateti::tables {

/// With fewer rows, one of the many unusual readings could fit by chance.
inline constexpr std::size_t rows_for_unusual = 20;

/// A record that is laid out, and its board.
struct Entry {
  const Record* record = nullptr;
  Board board;
};

/// Whether it holds for most of the fields in a column.
template <class Predicate>
bool mostly(std::span<const Entry> entries, std::size_t column, Predicate holds) {
  return 2 * std::ranges::count_if(entries,
                                   [&](const Entry& entry) { return holds(entry.record->at(column).text); }) >
         std::ssize(entries);
}

/// A layout and marks, and the open games that records have under them.
struct BoardReading {
  const Layout* layout = nullptr;
  Marks marks{};
  bool is_usual = true;
  std::vector<Entry> head{};    ///< a stretch of the table, in which boards that repeat would show
  std::vector<Entry> sample{};  ///< from all over it
  std::size_t rows = 0;         ///< that were sampled
  std::size_t unread = 0;
  std::size_t impossible = 0;
  std::size_t strays = 0;  ///< boards that another reading makes better sense of

  std::size_t lost() const { return unread + impossible; }
};

struct BoardReadings {
  std::deque<Record> records{};  ///< that the entries point to
  std::vector<BoardReading> all{};

  const BoardReading& best() const;
};

/// `marks_option` is `--marks`. Throws a `Failure` if no reading gives boards that need a move.
BoardReadings read_boards(const Grid& grid, const Rules& rules, const std::string& marks_option);

/// A comment, a code fence or the header once more.
bool is_aside(const Record& record, const Layout& layout);

}  // namespace tateti::tables
