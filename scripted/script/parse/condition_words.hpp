// Gathers the words of one test in a condition. They come in any order, and the test ends as soon as it says
// something whole. What they mean together is decided in conditions.cpp.
#pragma once

#include <set>

#include "scripted/script/parse/cursor.hpp"

namespace tateti {

/// One item of a list of cells, and the word before it.
struct ListedCells {
  CellList cells;
  Word after = Word::none;  ///< `and_`, `or_`, `comma`, or nothing for the first item
  bool plural = false;      ///< "esquinas"
  bool definite = false;    ///< "las esquinas"
};

struct TestWords {
  std::set<Word> words;
  std::vector<ListedCells> items;
  std::optional<PieceRef> piece;
  std::optional<Pattern> pattern;
  std::uint8_t ordinal = 0;
  Voice voice = Voice::unsaid;
  bool names_someone = false;  ///< `X` or "the player", which could be either
  bool says_cell = false;      ///< "una casilla libre"
  bool negated = false;
  bool negated_after_cells = false;
  std::optional<TextEdit> negation;

  bool said(Word word) const { return words.contains(word); }
  bool names_piece() const { return piece || ordinal != 0; }
  bool has_tactic() const;
  /// Whether it asks what can be played, and not where pieces stand.
  bool is_about_a_move() const;
  /// Whether it says, or its verb implies, that someone or no one holds the cells.
  bool has_holder() const;
  bool joins_with(Word conjunction) const;
};

/// In a `label`, bare cells are a whole test.
TestWords gather_test(Cursor& cursor, bool label);

/// The edit that adds or removes the negation at the current token, in the author's language and letter case.
std::optional<TextEdit> negation_at(const Cursor& cursor);

}  // namespace tateti
