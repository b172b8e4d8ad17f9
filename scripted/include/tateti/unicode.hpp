// UTF-8 text, a code point at a time.
#pragma once

#include <string>
#include <string_view>

namespace tateti {

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 1;
  bool valid = true;
};

/// The first code point of a text that is not empty. A byte that is not UTF-8 is one invalid code point.
CodePoint first_code_point(std::string_view text);
bool is_blank(char32_t code_point);
/// Letters, digits and the accents that go on them.
bool is_word_part(char32_t code_point);
bool is_capital(char32_t code_point);
/// How many columns of a terminal it takes.
std::size_t width_of(char32_t code_point);

/// Lower case, without accents, with plain spaces and dashes: the form in which words are compared.
std::string fold(std::string_view text);
/// The same, but with the accents, however they were typed.
std::string fold_case(std::string_view text);

}  // namespace tateti
