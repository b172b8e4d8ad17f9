// Says back whatever was inferred about a table.
#pragma once

#include "scripted/table/table.hpp"

namespace tateti::tables {

/// `rows` hold the turns that the file states; `spellings` are without quotes.
std::vector<Problem> reading_remarks(const Table& table, std::span<const Row> rows,
                                     const Spellings& spellings, const Rules& rules);

}  // namespace tateti::tables
