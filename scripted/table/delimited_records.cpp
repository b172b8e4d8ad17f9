#include <algorithm>

#include "scripted/strategy/limits.hpp"
#include "scripted/table/problems.hpp"
#include "scripted/table/records.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// Word processors curl the quotes of a table that is pasted into them.
constexpr std::pair<std::string_view, std::string_view> quotes[] = {{"\"", "\""}, {"“", "”"}};

/// Reads the field at `at`, and leaves `at` on the delimiter or line end after it.
Field read_field(std::string_view text, std::size_t& at, char delimiter) {
  const std::string stops{delimiter, '\r', '\n'};
  const std::size_t start = std::min(text.size(), delimiter == ' ' ? at : text.find_first_not_of(' ', at));
  for (const auto& [opening, closing] : quotes) {
    if (!text.substr(start).starts_with(opening)) continue;
    Field field{{}, {start + opening.size(), 0}};
    for (std::size_t from = field.span.begin;
         (field.span.end = text.find(closing, from)) != std::string_view::npos;) {
      field.text += text.substr(from, field.span.end - from);
      from = field.span.end + closing.size();
      if (text.substr(from).starts_with(closing)) {
        field.text += closing;
        from += closing.size();
        continue;
      }
      const std::size_t end = std::min(text.size(), text.find_first_of(stops, from));
      if (!trim(text.substr(from, end - from)).empty()) break;
      at = end;
      return field;
    }
    // A quote that never closes, or has text after it, is part of a plain field,
    // which will not read as a board.
    if (field.span.end == std::string_view::npos && opening.size() > 1) fail(problems::table_open_quote());
  }
  const Span span{at, std::min(text.size(), text.find_first_of(stops, at))};
  at = span.end;
  return {std::string(text.substr(span.begin, span.end - span.begin)), span};
}

}  // namespace

std::vector<Record> delimited_records(const Source& source, char delimiter, std::size_t most) {
  constexpr std::size_t most_columns = 1000;
  const std::string_view text = source.text();
  std::vector<Record> records;
  std::size_t fields = 0;
  for (std::size_t at = 0; at < text.size() && records.size() < most; ++at) {
    if (text[at] == '\r' || text[at] == '\n') continue;
    Record record{{}, {at, at}};
    record.fields.reserve(records.empty() ? 0 : records.back().fields.size());
    for (;; ++at) {
      Field field = read_field(text, at, delimiter);
      if (delimiter != ' ' || !field.text.empty()) record.fields.push_back(std::move(field));
      if (++fields > limits::table_fields || record.fields.size() > most_columns)
        fail(problems::limit_fields(limits::table_fields, most_columns));
      if (at == text.size() || text[at] != delimiter) break;
    }
    record.span.end = at;
    if (std::ranges::any_of(record.fields, [](const Field& field) { return !trim(field.text).empty(); }))
      records.push_back(std::move(record));
  }
  return records;
}

}  // namespace tateti
