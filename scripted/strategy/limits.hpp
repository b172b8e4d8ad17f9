// How large a strategy may be. docs/limits.md states the same numbers.
#pragma once

#include <cstddef>

namespace tateti::limits {

inline constexpr std::size_t script_bytes = 4 << 20;
inline constexpr std::size_t script_line_bytes = 10'000;
inline constexpr std::size_t statements = 50'000;
inline constexpr std::size_t steps_per_word = 4000;
inline constexpr std::size_t turn_number = 99;
inline constexpr std::size_t nesting = 200;
inline constexpr std::size_t symmetric_nesting = 10;
inline constexpr std::size_t symmetric_nesting_in_list = 2;
inline constexpr std::size_t piece_number = 15;
inline constexpr std::size_t table_rows = 500'000;
inline constexpr std::size_t table_fields = 6'000'000;
inline constexpr std::size_t table_columns = 1000;
inline constexpr std::size_t json_columns = 100;
inline constexpr std::size_t wildcard_shapes = 4096;
inline constexpr std::size_t program_bytes = 1 << 20;
inline constexpr std::size_t answer_bytes = 64 << 10;
inline constexpr std::size_t kept_error_bytes = 2000;
// The search for a short list packs a pattern's cells, and a position's moves, into a word each.
inline constexpr std::size_t short_cells = 21;
inline constexpr std::size_t short_moves = 31;
inline constexpr std::size_t short_positions = 100'000;
inline constexpr std::size_t short_situations = 500'000;

}  // namespace tateti::limits
