// A table file as rows of text fields, whether it was CSV, JSON or a workbook.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tateti/source.hpp"

namespace tateti::tables {

/// How a field is written, and so how other text must be to take its place.
enum class Quoting : std::uint8_t {
  bare,
  quoted,
  json_string,
  json_value,  ///< a number, a list or an object, as it stands in the file
  part,        ///< of another field: the turn or the move beside a board
};

struct Field {
  std::string text{};
  Span span{};  ///< inside any quotes; all zeros if the file has no such field
  Quoting quoting = Quoting::bare;
};

struct Record {
  std::vector<Field> fields{};
  Span span{};
  std::vector<Span> pieces{};  ///< where a file goes column by column: this row's entry in each

  /// A blank one if the record is shorter.
  const Field& at(std::size_t column) const {
    static const Field missing;
    return column < fields.size() ? fields[column] : missing;
  }
};

/// RFC 4180 with any delimiter and any line ends. Blank rows are left out. Stops after `most` records.
std::vector<Record> delimited_records(const Source& source, Span within, char delimiter, std::size_t most);

/// A sheet of a workbook, or a member of a JSON object.
struct Section {
  std::string name{};
  std::vector<Record> records{};
  bool is_nested = false;  ///< its records share fields, so none can be copied or removed alone
};

/// What the game knows, by which the shapes of JSON are told apart.
struct JsonClues {
  std::function<bool(std::string_view)> is_board;
  std::function<bool(const std::string&)> is_move;
};

/// Everything in JSON or JSON Lines that has the shape of a table. Keys become a first record, the header.
std::vector<Section> json_sections(const Source& source, const JsonClues& clues);

}  // namespace tateti::tables
