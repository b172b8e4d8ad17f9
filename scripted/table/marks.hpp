// What a table writes for the two players and for an empty cell.
#pragma once

#include <map>

#include "tateti/verdict.hpp"

namespace tateti::tables {

/// `first` and `second` are the two marks, X and O. Which of them starts is a later question.
enum class Content : std::uint8_t { first, second, empty, anything };
using Marks = std::map<std::string, Content, std::less<>>;

/// A cell's text in the form in which marks are compared: folded, without quotes, and `1` for `1.0`.
std::string mark_text(std::string_view written);

/// X and O; 1, -1 and 0; or 1, 2 and 0.
const Marks& usual_marks();
/// What `--marks` says.
Marks marks_from_option(const std::string& option);

/// How often a table has each mark.
using MarkCounts = std::map<std::string, std::size_t, std::less<>>;
/// False where `0`, beside dots and in a table without an O, is more likely the letter.
bool may_be_usual(const MarkCounts& seen);
/// Each of the three commonest marks in turn as the empty cell.
std::vector<Marks> unusual_marks(const MarkCounts& seen);

/// The mark that X, O or a word such as "first" stands for.
std::optional<Side> side_called(const std::string& text);
/// The same, or a mark of the table's own.
std::optional<Side> side_named(const std::string& text, const Marks& marks);

}  // namespace tateti::tables
