// JSON values that know where they stand, which the library's own tree does not.
#pragma once

#include "tateti/source.hpp"

namespace tateti::tables {

struct JsonItem {
  enum class Kind : std::uint8_t { string, bare, list, object } kind = Kind::bare;
  std::string text{};             ///< of a string, unescaped
  Span span{};                    ///< a string's is inside its quotes
  std::vector<JsonItem> items{};  ///< an object's keys and values take turns; duplicate keys are kept

  bool is_container() const { return kind >= Kind::list; }
  /// How many values a container has.
  std::size_t size() const { return kind == Kind::object ? items.size() / 2 : items.size(); }
  const JsonItem& value(std::size_t i) const { return items[kind == Kind::object ? 2 * i + 1 : i]; }
  const JsonItem& key(std::size_t i) const { return items[2 * i]; }
  /// Value `i` with its key and all quotes.
  Span entry(std::size_t i) const;
};

/// The lines of JSON Lines make a list. Takes Python's `NaN` and `Infinity`. Throws a located `Failure`.
JsonItem parse_json(const Source& source);

}  // namespace tateti::tables
