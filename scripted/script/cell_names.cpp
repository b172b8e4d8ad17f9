#include "scripted/script/cell_names.hpp"

#include <utility>

#include "scripted/script/grammar/grammar.hpp"
#include "scripted/strategy/limits.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {

std::optional<Piece> piece_named(std::string_view word) {
  if (word.size() < 3 || word.size() > 4 || !is_number(word.substr(2))) return std::nullopt;
  const int number = std::stoi(std::string(word.substr(2)));
  if (number < 1 || std::cmp_greater(number, limits::piece_number) ||
      (!word.starts_with("nf") && !word.starts_with("rf")))
    return std::nullopt;
  return Piece{word[0] == 'n' ? Owner::ours : Owner::rivals, static_cast<std::uint8_t>(number)};
}

std::size_t name_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const CodePoint point = first_code_point(text.substr(length));
    if (point.value < U'À' && (point.value >= 0x80 || !is_word_part(point.value))) break;
    length += point.bytes;
  }
  return length;
}

bool has_signs(std::string_view name) {
  if (name_length(name) < name.size()) return false;
  for (std::string_view rest = name; !rest.empty(); rest.remove_prefix(first_code_point(rest).bytes))
    if (!is_word_part(first_code_point(rest).value)) return true;
  return fold(name).empty();
}

bool is_also_word(std::string_view folded) {
  if (folded.size() < 2 || is_number(folded)) return false;
  return piece_named(folded) || !grammar().symbols_for(folded).empty();
}

std::string name_in_script(const std::string& name) {
  return has_signs(name) || is_also_word(fold(name)) ? cell_mark + name : name;
}

}  // namespace tateti
