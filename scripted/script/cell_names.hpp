// Names of cells that a script could take for something else. `@win` is the cell, and never the word.
#pragma once

#include <optional>
#include <string>

#include "scripted/strategy/situation.hpp"

namespace tateti {

inline constexpr char cell_mark = '@';

/// `nf2`, once folded.
std::optional<Piece> piece_named(std::string_view word);

/// How many bytes at the start of `text` a rules file would accept in a name.
std::size_t name_length(std::string_view text);
/// Whether a name has more than letters and digits, as `★` has.
bool has_signs(std::string_view name);
/// Whether a folded name is also a word of the language.
/// The grammar itself tells cells from numbers and from words of one letter.
bool is_also_word(std::string_view folded);

/// The name, marked if it needs to be.
std::string name_in_script(const std::string& name);

}  // namespace tateti
