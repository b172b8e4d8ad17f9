// A table file as rows of text fields, whether it was CSV or JSON.
#pragma once

#include <string>
#include <vector>

#include "tateti/source.hpp"

namespace tateti {

struct Field {
  std::string text;  ///< a JSON list is its items, joined by commas
  Span span;         ///< inside any quotes; a JSON list's includes its brackets
};

struct Record {
  std::vector<Field> fields;
  Span span;
};

/// RFC 4180 with any delimiter and any line ends. Blank rows are left out. Stops after `most` records.
std::vector<Record> delimited_records(const Source& source, char delimiter, std::size_t most);

/// An object from boards to moves, or a list of rows. The first record is a header made from the keys.
struct Section {
  std::string name;  ///< its key in the object around it
  std::vector<Record> records;
};

/// Everything in a JSON file that has the shape of a table.
std::vector<Section> json_sections(const Source& source);

}  // namespace tateti
