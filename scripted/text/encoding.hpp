// Between bytes as they are saved and UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "tateti/source.hpp"

namespace tateti {

struct Decoded {
  std::string text;
  Encoding encoding = Encoding::utf8;
  std::string byte_order_mark;
};

/// Throws a `Failure` for anything but text, naming the kind of document where it can tell.
Decoded decode(std::string_view bytes);
std::string encode(std::string_view text, Encoding encoding);

}  // namespace tateti
