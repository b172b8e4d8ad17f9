#include "scripted/text/encoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

namespace tateti {
namespace {

using namespace std::string_view_literals;

const char* iconv_name(Encoding encoding) {
  constexpr std::array names{"UTF-8", "WINDOWS-1252", "UTF-16LE", "UTF-16BE"};
  return names[static_cast<std::size_t>(encoding)];
}

std::optional<std::string> convert(std::string_view bytes, Encoding from, Encoding to) {
  iconv_t opened = iconv_open(iconv_name(to), iconv_name(from));
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string input(bytes);
  std::string output(3 * bytes.size(), '\0');
  char* in = input.data();
  char* out = output.data();
  std::size_t in_left = input.size();
  std::size_t out_left = output.size();
  if (iconv(converter.get(), &in, &in_left, &out, &out_left) != 0) return std::nullopt;
  output.resize(output.size() - out_left);
  return output;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const CodePoint point = first_code_point(bytes);
    if (!point.valid) return false;
    bytes.remove_prefix(point.bytes);
  }
  return true;
}

void reject_documents(std::string_view bytes) {
  const auto has = [&](std::string_view part) { return bytes.find(part) != std::string_view::npos; };
  if (bytes.starts_with("%PDF-")) fail("file.pdf");
  if (bytes.starts_with("{\\rtf")) fail("file.word");
  if (bytes.starts_with("PK\x03\x04")) {
    if (has("xl/work") || has("opendocument.spreadsheet")) fail("file.excel");
    fail(has("word/") || has("opendocument.text") ? "file.word" : "file.office");
  }
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    if (has("W\0o\0r\0k\0b\0o\0o\0k"sv)) fail("file.excel");
    fail(has("W\0o\0r\0d\0D\0o\0c"sv) ? "file.word" : "file.office");
  }
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) fail("file.encoding");
}

/// Without a byte-order mark, UTF-16 shows in the zero half of its ASCII characters.
Encoding guess_encoding(std::string_view bytes) {
  std::array<std::size_t, 2> zeros{};
  const std::size_t sample = std::min<std::size_t>(bytes.size(), 4096);
  for (std::size_t i = 0; i < sample; ++i) zeros[i % 2] += bytes[i] == 0 ? 1U : 0U;
  if (3 * zeros[1] > sample && 20 * zeros[0] < sample) return Encoding::utf16le;
  if (3 * zeros[0] > sample && 20 * zeros[1] < sample) return Encoding::utf16be;
  return is_utf8(bytes) ? Encoding::utf8 : Encoding::windows1252;
}

bool looks_binary(std::string_view text) {
  const auto controls = std::ranges::count_if(
      text, [](unsigned char c) { return c < ' ' && (c < '\t' || c > '\r') && c != 0x1A && c != 0x1B; });
  return text.find('\0') != std::string_view::npos ||
         (controls > 4 && static_cast<std::size_t>(controls) * 20 > text.size());
}

}  // namespace

Decoded decode(std::string_view bytes) {
  reject_documents(bytes);
  Decoded decoded;
  for (const auto& [mark, encoding] : {std::pair{"\xEF\xBB\xBF", Encoding::utf8},
                                       {"\xFF\xFE", Encoding::utf16le},
                                       {"\xFE\xFF", Encoding::utf16be}})
    if (bytes.starts_with(mark)) decoded = {{}, encoding, mark};
  bytes.remove_prefix(decoded.byte_order_mark.size());
  if (decoded.encoding == Encoding::utf8) decoded.encoding = guess_encoding(bytes);
  auto text = decoded.encoding == Encoding::utf8 ? std::string(bytes)
                                                 : convert(bytes, decoded.encoding, Encoding::utf8);
  if (!text) fail(!decoded.byte_order_mark.empty() || !looks_binary(bytes) ? "file.encoding" : "file.binary");
  if (looks_binary(*text)) fail("file.binary");
  decoded.text = *std::move(text);
  return decoded;
}

std::string encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  auto bytes = convert(text, Encoding::utf8, encoding);
  if (!bytes) fail("file.cannot-encode", {iconv_name(encoding)});
  return *std::move(bytes);
}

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
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

std::size_t width_of(char32_t code_point) {
  return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code_point)));
}

std::string fold(std::string_view text) {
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
              UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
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

}  // namespace tateti
