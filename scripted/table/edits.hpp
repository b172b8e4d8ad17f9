// Writes moves, values and boards as the table's own file does.
#pragma once

#include "scripted/table/table.hpp"

namespace tateti::tables {

/// New texts for a record's fields, by column, without any quoting.
using FieldTexts = std::map<std::size_t, std::string>;

/// Nothing if a field is not in the file, or could not hold its text.
std::optional<std::vector<TextEdit>> field_edits(const Table& table, const Record& record,
                                                 const FieldTexts& texts);

/// Moves for `row`, in the style of those that `record` has. Nothing if its columns cannot hold them.
std::optional<FieldTexts> play_texts_for(const Table& table, const Rules& rules, const Record& record,
                                         const Row& row, std::span<const Move> moves);
/// Values for a new row that plays `move`, in place of those of `model`.
std::optional<FieldTexts> value_texts_for(const Table& table, const Rules& rules, const Row& model,
                                          const Row& row, Move move);
/// `board` in place of the one that `columns` of `record` hold.
FieldTexts board_texts_for(const Table& table, const Rules& rules, const Record& record,
                           std::span<const std::size_t> columns, const Board& board);

struct RowChange {
  std::vector<TextEdit> edits;
  std::vector<Offer> offers;  ///< the row's, afterwards
};

/// Makes a row play these moves: by naming them, or by giving them a better value than any of `rivals` has.
std::optional<RowChange> change_to_play(const Table& table, const Rules& rules, StatementId row,
                                        std::span<const StatementId> rivals, std::span<const Move> moves);

}  // namespace tateti::tables
