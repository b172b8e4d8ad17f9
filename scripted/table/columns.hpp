// What the columns beside the board could be for.
#pragma once

#include "scripted/table/plays.hpp"

namespace tateti::tables {

/// A record that is laid out, and its board.
struct Entry {
  const Record* record = nullptr;
  Board board;
};

/// A column that names one of the two marks.
struct MarkColumn {
  std::size_t column = 0;
  std::map<std::string, Side> sides{};  ///< by `mark_text`; they go before the marks' own meaning
};

std::optional<Side> side_in(const Record& record, const MarkColumn& column, const Marks& marks);

struct TurnColumns {
  std::optional<MarkColumn> mover{};
  std::optional<MarkColumn> opener{};
};

/// `wanted` is the column of `--column`, which is then none of these.
TurnColumns find_turn_columns(std::span<const Entry> entries, const Layout& layout, const Marks& marks,
                              const Rules& rules, std::optional<std::size_t> wanted);

/// Everything that the other columns could say about what to play. `entries` is a stretch of the table,
/// in which boards that repeat would show; `sample` is from all over it.
std::vector<Plays> possible_plays(std::span<const Entry> entries, std::span<const Entry> sample,
                                  const Layout& layout, const TurnColumns& turns, const Rules& rules,
                                  std::optional<std::size_t> wanted);

/// The column that `--column` names, by its title or its number.
std::optional<std::size_t> column_called(const Layout& layout, const std::string& name);

}  // namespace tateti::tables
