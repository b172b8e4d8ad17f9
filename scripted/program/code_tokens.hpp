// A line of Python or JavaScript, as far as small edits need to understand it.
#pragma once

#include "tateti/source.hpp"

namespace tateti::programs {

struct CodeToken {
  enum class Kind : std::uint8_t { name, number, string, sign };
  Kind kind = Kind::sign;
  Span span;
  std::string_view text;
};

/// Without its comment.
std::vector<CodeToken> code_tokens(const Source& source, int line);

/// Whether a name has any of these words, told apart by `_` and by capitals. A word with a `*` is a prefix.
bool has_word(std::string_view name, std::string_view words);

}  // namespace tateti::programs
