#include "scripted/text/move_lists.hpp"

#include <algorithm>

#include "scripted/text/naming.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

/// "(1, 2) - (2, 2)" and "1 2" as "1,2-2,2" and "1,2".
std::vector<std::string> coordinate_words(const std::string& text) {
  std::vector<std::string> words;
  std::string spaced;
  for (const char c : text) spaced += c == '-' ? " - " : std::string(1, c);
  bool open = false;
  for (const std::string& part : split(spaced, " \t,;|/()[]")) {
    if (words.empty() || (!open && part != "-" && words.back().back() != '-')) words.emplace_back();
    words.back() += (open ? "," : "") + part;
    open = !open && part != "-";
  }
  return words;
}

}  // namespace

std::string without_zero_fraction(std::string text) {
  const auto point = text.find('.');
  if (point != std::string::npos && point > 0 && point + 1 < text.size() &&
      text.find_first_not_of('0', point + 1) == std::string::npos)
    text.resize(point);
  return text;
}

std::optional<std::vector<Move>> parse_moves(const Naming& naming, std::string_view field) {
  std::string text(field);
  if (std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }) &&
      !parse_move(naming.names, trim(text)))
    text = fold(text);
  // Among names in capitals, a small "a" is the Spanish "to".
  const bool has_capitals = text != lower_case(text) || is_number(naming.names[0]);
  for (const std::string_view arrow :
       {has_capitals ? " a " : " to ", " to ", " hacia ", "->", "→", ">", " -", "- "})
    for (auto at = text.find(arrow); at != std::string::npos && at > 0; at = text.find(arrow, at))
      text.replace(at, arrow.size(), "-");
  std::vector<Move> moves;
  for (const std::string& word :
       uses_commas(naming) ? coordinate_words(text) : split(text, " \t\r,;|/()[]'")) {
    if (const auto move = parse_move(naming.names, without_zero_fraction(word)))
      moves.push_back(*move);
    else if (moves.empty() || (lower_case(word) != "o" && lower_case(word) != "or"))
      return std::nullopt;
  }
  std::ranges::sort(moves);
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
  return moves.empty() ? std::nullopt : std::optional(moves);
}

}  // namespace tateti
