// Writes into a script in its own language, and turns unwanted text into comments.
#pragma once

#include "scripted/script/syntax.hpp"

namespace tateti {

struct Keywords {
  std::array<std::string_view, 2> headings;
  std::string_view rules, each_turn, win, jump, if_, if_board, then, place, slide, by_symmetry, end_if,
      end_select, end_each_turn, by_turns;
  std::string_view ours_and_rivals;
  std::string_view added, reworded, removed, perfect_play, short_play;
};

const Keywords& keywords_in(Language language);

/// The lines of a part whose only rule is "win".
std::vector<std::string> empty_part(const Keywords& keywords, Side side);

class ScriptWriter {
 public:
  ScriptWriter(const Source& source, const Rules& rules, const Script& script);

  /// `SI TABLERO = X../.O./... ENTONCES`. In a part for both sides the marks are ours and the rival's.
  std::string if_board(const Position& position, bool shared) const;
  std::string rule(const Position& position, Move move, bool shared) const;
  /// A line, marked as added.
  std::string added(std::string_view statement) const;
  /// A line, marked as the plain form of what the author wrote.
  std::string reworded(std::string_view statement) const;
  bool is_on_added_line(std::size_t offset) const { return is_marked(line_at(offset), keywords.added); }
  /// The end of the line that holds `offset`, or of the removed lines that follow it.
  std::size_t end_of_removed(std::size_t offset) const;

  /// Whole lines, after the line that holds `offset`, or before it.
  TextEdit lines_after(std::size_t offset, std::span<const std::string> lines) const;
  TextEdit lines_before(std::size_t offset, std::span<const std::string> lines) const;
  /// Statements that run just before the one at `span`, wherever on its line that stands.
  TextEdit statements_before(Span span, std::span<const std::string> statements) const;
  /// Turns text into a comment, and puts `instead` in its place. Lines that tateti wrote just go.
  TextEdit comment_out(Span span, std::string_view instead = {}) const;
  /// The same for whole lines, with `lines` after them.
  TextEdit replace_lines(Span span, std::span<const std::string> lines) const;

  const Keywords& keywords;

 private:
  Span line_at(std::size_t offset) const { return source_.line(source_.locate(offset).line); }
  bool is_marked(Span line, std::string_view mark) const;
  /// The blanks before `offset`, if nothing else stands before it on its line.
  std::optional<std::string> margin_before(std::size_t offset) const;

  const Source& source_;
  const Rules& rules_;
  std::vector<std::string> names_;
  std::string newline_;
};

}  // namespace tateti
