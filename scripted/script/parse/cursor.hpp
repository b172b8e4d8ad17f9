// A place among the tokens of one line, shared by the parsers of clauses, conditions and actions.
#pragma once

#include <algorithm>

#include "scripted/script/parse/lexer.hpp"
#include "scripted/script/syntax.hpp"
#include "tateti/geometry.hpp"

namespace tateti {

/// Thrown to abandon one clause. The next one starts afresh.
struct ClauseError {
  Problem reason;
  Span span;
  bool ran_out = false;  ///< the line ended too soon
};

class Cursor {
 public:
  Cursor(const Source& text, const Rules& game, std::span<const Token> tokens)
      : source(text), rules(game), tokens_(tokens) {}

  bool done() const { return at >= tokens_.size(); }
  /// Past the end, a token that is neither a word nor a cell.
  const Token& peek(std::size_t ahead = 0) const {
    static const Token nothing;
    return at + ahead < tokens_.size() ? tokens_[at + ahead] : nothing;
  }
  const Token& previous(std::size_t back = 1) const { return tokens_[at - back]; }
  const Token& next() { return tokens_[at++]; }

  bool sees(std::initializer_list<Word> words, std::size_t ahead = 0) const {
    return std::ranges::count(words, peek(ahead).word) > 0;
  }
  /// Ends the line before the next of `stops`.
  void end_before(std::initializer_list<Word> stops) {
    std::size_t ahead = 0;
    while (at + ahead < size() && !sees(stops, ahead)) ++ahead;
    tokens_ = tokens_.first(std::min(size(), at + ahead));
  }
  std::size_t size() const { return tokens_.size(); }

  bool accept(Word word) {
    if (!sees({word})) return false;
    ++at;
    return true;
  }
  void skip(std::initializer_list<Word> words) {
    while (sees(words)) ++at;
  }
  bool sees_region(std::size_t ahead = 0) const {
    return sees({Word::centre, Word::corner, Word::side}, ahead);
  }
  bool sees_verb() const { return sees({Word::place, Word::slide, Word::play}); }
  bool sees_arrow() const { return peek().text == "->" || peek().text == "=>"; }
  bool sees_ordinal() const { return peek().word >= Word::first && peek().word <= Word::fifth; }
  std::uint8_t next_ordinal() {
    return static_cast<std::uint8_t>(static_cast<int>(next().word) - static_cast<int>(Word::first) + 1);
  }

  /// Whether the token is meant as a cell. `A` is also "to" and an article, `I` a pronoun, and `X` a mark.
  bool sees_cell(bool after_preposition) const {
    if (peek().cell == Cell::none) return false;
    if (sees({Word::we}))
      return (after_preposition && (at == 0 || previous().word != Word::free)) || !sees_pronoun();
    if (sees({Word::piece_word})) return after_preposition || !sees({Word::at, Word::to}, 1);
    return !sees({Word::to}) || !sees_small_a(after_preposition);
  }
  /// After a comma, `O` is "or" if an item follows it, and a cell otherwise.
  bool sees_conjunction_as_cell() const {
    return sees({Word::or_, Word::and_}) && peek().cell != Cell::none &&
           (peek(1).cell == Cell::none || sees({Word::or_, Word::and_}, 1));
  }
  CellRef next_cell() {
    const Token& token = next();
    return {token.cell, token.span};
  }

  CellSet region(Word word) const {
    return word == Word::centre   ? centre_cells(rules)
           : word == Word::corner ? corner_cells(rules)
                                  : side_cells(rules);
  }

  /// Abandons the clause at the current token. `is_whole` means that more text would not have helped.
  [[noreturn]] void reject(Problem reason, bool is_whole = false) const {
    const bool ran_out = std::all_of(
        tokens_.begin() + static_cast<std::ptrdiff_t>(std::min(at, tokens_.size())), tokens_.end(),
        [](const Token& token) { return token.word == Word::ellipsis || token.word == Word::comma; });
    throw ClauseError{std::move(reason), done() ? tokens_.back().span : peek().span, ran_out && !is_whole};
  }

  const Source& source;
  const Rules& rules;
  std::size_t at = 0;

 private:
  bool sees_pronoun() const {
    const std::size_t verb = sees({Word::not_}, 1) ? 2 : 1;
    return sees({Word::can, Word::have}, verb) ||
           sees({Word::place, Word::play, Word::slide, Word::win, Word::block, Word::fork}, 1);
  }

  /// Whether an `A` is the preposition or the article, by what follows it.
  bool sees_small_a(bool after_preposition) const {
    const auto before_filler = [&](const Token& token) {
      return source.text({token.span.end, token.reach}).find_first_not_of(" )") != std::string_view::npos;
    };
    // "a square", "a una casilla", but "en A la casilla".
    const bool after_en = at > 0 && previous().text == "en";
    if (peek().aside == Word::noun && !after_en) return true;
    if (peek(1).text == "o" && sees({Word::at}, 2) && !after_preposition)
      return true;  // "put a O in the centre"
    // MOVER NF1 A O, where O is a cell too.
    if (sees({Word::or_, Word::and_}, 1))
      return !after_preposition && peek(1).cell != Cell::none && peek(2).cell == Cell::none;
    if (peek(1).cell != Cell::none && !after_preposition) {
      // MOVER A A E.
      const bool has_target = (peek(2).cell != Cell::none && !sees({Word::or_, Word::and_}, 2)) ||
                              sees_region(2) || sees({Word::any}, 2);
      return !(sees({Word::to}, 1) && has_target && peek(3).cell == Cell::none);
    }
    // "a free corner", "a una libre", but "A free".
    if (sees({Word::free, Word::random}, 1))
      return peek(1).text == "random" || before_filler(peek()) || before_filler(peek(1)) || sees_region(2) ||
             sees({Word::slide}, 2);
    if (sees({Word::piece_word, Word::first}, 1)) return !after_en;
    if (sees_region(1) || sees({Word::any, Word::opposite, Word::from}, 1)) return true;
    const bool before_noun = peek(1).text == "move" || peek(1).text == "mark" || peek(1).text == "play" ||
                             sees({Word::player, Word::adjacent}, 1);
    return !after_preposition &&
           (before_noun ||
            sees({Word::win, Word::fork, Word::block, Word::rival, Word::two_in_line, Word::third}, 1));
  }

  std::span<const Token> tokens_;
};

struct Heading {
  Side side = Side::first;
  /// It speaks of starting or of a player, unlike "First:" or "the rival plays second".
  bool is_plain = false;
};

/// If all the rest is about who starts: "Para el caso de que el rival comience primero:", "Going second".
std::optional<Heading> parse_heading(Cursor cursor);

/// `PONER NF2 EN G`, `MOVER G-D`, `Take any free corner`.
/// "Take it" and "play the third" come back without options.
Action parse_action(Cursor& cursor);

/// In a `label`, bare cells (`A, C`) are a condition too.
Condition parse_condition(Cursor& cursor, bool label);

}  // namespace tateti
