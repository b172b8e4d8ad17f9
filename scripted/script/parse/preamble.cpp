#include "scripted/script/parse/preamble.hpp"

#include <algorithm>

#include "tateti/strings.hpp"

namespace tateti {
namespace {

using Kind = Clause::Kind;

bool mentions_cell(const Line& line) {
  const bool ends_in_cell = !line.tokens.empty() && line.tokens.back().cell != Cell::none;
  return ends_in_cell || mentions(line, {Word::centre, Word::corner, Word::side, Word::pattern}) ||
         std::ranges::any_of(line.tokens, [](const Token& token) {
           return token.cell != Cell::none && token.word == Word::none;
         });
}

bool is_clean(const ReadLine& read) {
  return std::ranges::none_of(read.clauses, [](const Clause& clause) { return clause.error.has_value(); });
}

/// Whether a line at the top of the file was meant as an instruction, though it does not read as one.
/// `framed` is whether a heading or a list follows, which leaves little doubt that the line is a title.
bool looks_like_instruction(const ReadLine& read, bool framed) {
  const Line& line = read.line;
  if (line.tokens.empty() || line.tokens[0].word == Word::wrapper) return false;
  if (mentions(line, {Word::game_name}) && !line.bulleted && !mentions(line, {Word::piece})) return false;
  if (std::ranges::all_of(read.clauses,
                          [](const Clause& clause) { return !clause.error || clause.near_miss; }) &&
      (line.tokens.size() > 1 || !framed || line.bulleted || read.clauses[0].kind != Kind::action))
    return true;
  const bool has_verb = mentions(line, {Word::place, Word::slide, Word::play, Word::piece, Word::start});
  if (has_verb && mentions_cell(line)) return true;
  if (line.bulleted)  // "- X es nuestra ficha" is a legend
    return !mentions(line, {Word::is}) || has_verb ||
           mentions(line, {Word::if_, Word::else_, Word::win, Word::block, Word::fork, Word::free});
  const Word first = line.tokens[0].word;
  const bool opens_statement = first == Word::if_ || first == Word::case_ || first == Word::select ||
                               first == Word::each_turn || first == Word::place || first == Word::slide ||
                               first == Word::piece;
  return opens_statement && !framed &&
         std::ranges::count(line.unknown_words, line.tokens[0].span, &UnknownWord::span) == 0;
}

/// "Ganar siempre" reads as a move, but no game starts with a win.
bool is_slogan(const ReadLine& read) {
  return !read.line.bulleted && read.clauses.size() == 1 && read.clauses[0].kind == Kind::action &&
         read.clauses[0].action.options[0].tactic == Tactic::win;
}

bool opens_frame(const ReadLine& read) {
  return !read.clauses.empty() && (read.line.bulleted || read.clauses[0].kind == Kind::heading ||
                                   read.clauses[0].kind == Kind::each_turn);
}

}  // namespace

bool is_legend(const Line& line) {
  const std::vector<Token>& tokens = line.tokens;
  if (tokens.size() < 3 || tokens[0].word != Word::piece) return false;
  const bool defines =
      tokens[1].word == Word::is || tokens[1].word == Word::colon || tokens[1].word == Word::dash;
  // A cell or a tactic makes it a move, even where that cell is also a word, as `I` is.
  const auto describes = [](const Token& token) {
    return token.cell == Cell::none &&
           (token.word == Word::piece_word || token.word == Word::we || token.word == Word::rival);
  };
  const auto directs = [](const Token& token) {
    return (token.cell != Cell::none && !is_number(token.text)) || token.word == Word::at ||
           token.word == Word::then || (token.word >= Word::win && token.word <= Word::random);
  };
  return defines && std::ranges::any_of(tokens, describes) && std::ranges::none_of(tokens, directs);
}

std::size_t preamble_length(std::span<const ReadLine> lines) {
  const auto first_clean = std::ranges::find_if(
      lines, [](const ReadLine& read) { return !read.clauses.empty() && is_clean(read); });
  if (lines.size() > 1 && is_slogan(lines[0]) && opens_frame(lines[1])) return 1;
  const bool framed = first_clean != lines.end() && opens_frame(*first_clean);
  const auto first = std::find_if(lines.begin(), first_clean, [&](const ReadLine& read) {
    return !read.clauses.empty() && looks_like_instruction(read, framed);
  });
  return static_cast<std::size_t>(first - lines.begin());
}

}  // namespace tateti
