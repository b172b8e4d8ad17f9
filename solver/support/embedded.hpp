// A file compiled into the program by `tateti_embed` (embed.cmake).
#pragma once

#include <string_view>

namespace tateti {

struct EmbeddedFile {
  std::string_view name;  ///< without its folder
  std::string_view text;
};

}  // namespace tateti
