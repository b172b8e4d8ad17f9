// What the text of a table's fields means: boards, marks and moves.
#pragma once

#include <map>

#include "tateti/verdict.hpp"

namespace tateti {

/// A folded mark for each cell, and the mark to move if the field ends in one.
struct BoardText {
  std::vector<std::string> marks;
  std::string turn;
};

/// Nothing unless the field has exactly `cells` cells.
std::optional<BoardText> split_board(std::string_view field, std::size_t cells);
/// A field of a column per cell, as a mark: folded, trimmed, and without a spreadsheet's `.0`.
std::string mark_text(std::string_view field);

enum class Content : std::uint8_t { first, second, empty, anything };
using Marks = std::map<std::string, Content, std::less<>>;

/// X and O; 1, -1 and 0; or 1, 2 and 0.
const Marks& usual_marks();
/// What `--marks` says.
Marks marks_from_option(const std::string& option);
/// The side that a mark, or a word such as "first", stands for.
std::optional<Side> side_named(const std::string& text, const Marks& marks);

}  // namespace tateti
