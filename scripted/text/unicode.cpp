#include "tateti/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

namespace tateti {

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead};
  utf8proc_int32_t value = 0;
  const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                      static_cast<utf8proc_ssize_t>(text.size()), &value);
  if (bytes <= 0) return {lead, 1, false};
  return {static_cast<char32_t>(value), static_cast<std::size_t>(bytes)};
}

bool is_blank(char32_t code_point) {
  if (code_point < 0x80)
    return code_point == ' ' || (code_point >= '\t' && code_point <= '\r') || code_point == 0x1A;
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return category == UTF8PROC_CATEGORY_CF ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

bool is_word_part(char32_t code_point) {
  if (code_point < 0x80)
    return (code_point >= '0' && code_point <= '9') ||
           ((code_point | 0x20) >= 'a' && (code_point | 0x20) <= 'z');
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

bool is_capital(char32_t code_point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code_point)) == UTF8PROC_CATEGORY_LU;
}

std::size_t width_of(char32_t code_point) {
  return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code_point)));
}

namespace {

std::string folded_with(std::string_view text, int more_options) {
  std::string folded;
  while (!text.empty()) {
    const auto [value, bytes, valid] = first_code_point(text);
    const auto point = static_cast<utf8proc_int32_t>(value);
    if (value < 0x80) {
      folded += static_cast<char>(value >= 'A' && value <= 'Z' ? value - 'A' + 'a' : value);
    } else if (is_blank(value)) {
      if (utf8proc_category(point) != UTF8PROC_CATEGORY_CF) folded += ' ';
    } else if (utf8proc_category(point) == UTF8PROC_CATEGORY_PD || value == U'−') {
      folded += '-';
    } else if (value == U'…') {
      folded += "...";
    } else if (!is_word_part(value)) {
      folded += text.substr(0, bytes);
    } else {
      std::array<utf8proc_int32_t, 32> parts{};
      const auto options =
          static_cast<utf8proc_option_t>(  // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
              UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | more_options);
      const auto count = utf8proc_decompose_char(point, parts.data(), parts.size(), options, nullptr);
      for (const auto part :
           std::span(parts).first(static_cast<std::size_t>(std::max<std::ptrdiff_t>(count, 0)))) {
        std::array<utf8proc_uint8_t, 4> encoded{};
        folded.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(part, encoded.data()));
      }
    }
    text.remove_prefix(bytes);
  }
  return folded;
}

}  // namespace

std::string fold(std::string_view text) { return folded_with(text, UTF8PROC_STRIPMARK); }

std::string fold_case(std::string_view text) { return folded_with(text, 0); }

}  // namespace tateti
