// Cuts a script into lines of words and signs, without comments.
// It knows nothing of the vocabulary.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tateti/source.hpp"

namespace tateti {

struct Atom {
  /// A `name` is a cell for certain: `@win`, or `★`.
  enum class Kind : std::uint8_t { word, sign, pattern, name };
  Kind kind = Kind::word;
  std::string text;  ///< folded; a name is as written, after a `@`
  Span span;
};

struct ScannedLine {
  int number = 0;
  int indent = 0;
  std::vector<Atom> atoms;
};

struct Scan {
  std::vector<ScannedLine> lines;     ///< only those with something on them
  std::vector<ScannedLine> comments;  ///< lines that are all comment, without its mark
  std::optional<Span> unclosed_comment;
  std::vector<Span> comment_wraps;  ///< from each `/*` to the line of its `*/`, if that is another
  std::vector<Span> commented;      ///< every comment, in pieces of at most a line
};

/// `#` starts a comment, except in a wiki's list.
enum class Hashes : std::uint8_t { comments, bullets };

/// Throws a `Failure` past the limits on a script's size.
/// `names` are those of the cells, whose signs would otherwise pass for decoration.
Scan scan(const Source& source, std::span<const std::string> names = {}, Hashes hashes = Hashes::comments);

}  // namespace tateti
