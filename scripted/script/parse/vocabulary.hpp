// Every word of the script language, in Spanish and English.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tateti/language.hpp"

namespace tateti {

// clang-format off
enum class Word : std::uint8_t {
  none,
  // Words that add nothing, though they tell how to read their neighbours.
  filler, noun, later,
  // Structure.
  if_, then, else_, end_if, select, case_, default_, end_case, end_select, end, each_turn, end_each_turn,
  go_to_list, by_symmetry, wrapper, end_wrapper, begin, start, player, game_name,
  // Moves.
  place, slide, play, at, to, from, piece_word, it, first, second, third, fourth, fifth,
  // Conditions.
  is, is_not, not_, and_, or_, nor, we, rival, have, can, free, taken, board, all, two_in_line, opposite_corners,
  // Tactics.
  win, block, fork, centre, corner, opposite, side, adjacent, in_order, any, random,
  // Punctuation.
  comma, colon, stop, dash, open, close, ellipsis,
  // Made by the lexer.
  piece, pattern,
};
// clang-format on

/// The subject that a verb carries: "tengo", "hay", but none in "tiene".
enum class Voice : std::uint8_t { unsaid, ours, impersonal };

/// Most phrases are one word of the language; some, such as "cannot", are two.
struct Meaning {
  Word word = Word::none;
  Word then = Word::none;
  std::optional<Language> language{};  ///< nothing if both have it
  Voice voice = Voice::unsaid;
};

/// The meaning of folded words joined by single spaces, if they have one.
const Meaning* look_up(std::string_view phrase);
/// Whether some longer phrase begins with these words.
bool begins_phrase(std::string_view words);
/// Every single word, and every word of a phrase, structure first: the candidates for "did you mean".
const std::vector<std::string>& known_words();

}  // namespace tateti
