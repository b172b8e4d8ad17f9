// A board that is written in one field, alone or with a turn or a move beside it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace tateti::tables {

/// What is written for each cell. It points into the field.
using BoardText = std::vector<std::string_view>;

/// Nothing unless the field has exactly `cells` cells.
std::optional<BoardText> split_board(std::string_view field, std::size_t cells);

/// Where a column's fields have a tag: a turn or a move that shares the board's field.
enum class Tag : std::uint8_t {
  seldom,      ///< only some have a turn, after a space
  after_dash,  ///< the dash is then no minus sign
  after,
  before,
};

struct TaggedBoard {
  std::string_view board;
  std::string_view tag;
};

/// Nothing if the field is not a board with a tag there.
std::optional<TaggedBoard> cut_tag(std::string_view field, std::size_t cells, Tag where);

}  // namespace tateti::tables
