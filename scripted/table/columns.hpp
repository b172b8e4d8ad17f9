// What the columns beside the board could say about what to play.
#pragma once

#include "scripted/table/plays.hpp"
#include "scripted/table/turn_columns.hpp"

namespace tateti::tables {

/// Everything that the other columns could say about what to play. `entries` is a stretch of the table,
/// in which boards that repeat would show; `sample` is from all over it.
std::vector<Plays> possible_plays(std::span<const Entry> entries, std::span<const Entry> sample,
                                  const Layout& layout, const TurnColumns& turns, const Rules& rules,
                                  std::optional<std::size_t> wanted);

/// The column that `--column` names, by its title or its number.
std::optional<std::size_t> column_called(const Layout& layout, const std::string& name);

}  // namespace tateti::tables
