#include "report/formats/escape.hpp"

#include <algorithm>

namespace tateti {
namespace {

bool is_plain(char c) { return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

}  // namespace

std::string markup_escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      case '\'': safe += "&#39;"; break;
      default: safe += c;
    }
  }
  return safe;
}

std::string markdown_escaped(std::string_view text) {
  constexpr std::string_view special = "\\`*_[]|~#!$@";
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t close = text[i] == '`' ? text.find_first_of("`|<\\", i + 1) : std::string_view::npos;
    if (close != std::string_view::npos && text[close] == '`' && close > i + 1 && !safe.ends_with('`')) {
      safe += text.substr(i, close + 1 - i);
      i = close;
    } else if (special.find(text[i]) != std::string_view::npos) {
      safe += {'\\', text[i]};
    } else {
      safe += text[i] == '<' ? "&lt;" : text[i] == '&' ? "&amp;" : text.substr(i, 1);
    }
  }
  return safe;
}

std::string percent_encoded(std::string_view path) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string uri;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    if (is_plain(c) || std::string_view("/-._~").find(c) != std::string_view::npos)
      uri += c;
    else
      uri += {'%', digits[byte / 16], digits[byte % 16]};
  }
  return uri;
}

}  // namespace tateti
