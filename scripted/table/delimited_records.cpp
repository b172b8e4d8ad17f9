#include <algorithm>
#include <optional>

#include "scripted/strategy/limits.hpp"
#include "scripted/table/problems.hpp"
#include "scripted/table/records.hpp"
#include "tateti/strings.hpp"

namespace tateti::tables {
namespace {

constexpr std::size_t longest_group = 4096;

struct Quotes {
  std::string_view opening;
  std::string_view closing;
  bool spans_lines = false;
};

/// `="007"` keeps a spreadsheet from dropping zeros. Word processors curl the quotes of a table that is
/// pasted into them, but people also type curly quotes in notes, so those never join two lines.
constexpr Quotes quotes[] = {{"\"", "\"", true}, {"=\"", "\""}, {"“", "”"}};

std::string_view rest_of_line(std::string_view text, std::size_t at) {
  const std::string_view near = text.substr(at, longest_group);
  return near.substr(0, near.find_first_of("\r\n"));
}

/// Nothing if the quote never closes or has text after it, and so is part of a plain field.
std::optional<Field> quoted_field(std::string_view text, std::size_t start, const Quotes& marks,
                                  std::string_view stops, std::size_t& at) {
  const std::string_view reach =
      marks.spans_lines ? text : text.substr(0, start + rest_of_line(text, start).size());
  Field field{{}, {start + marks.opening.size(), 0}, Quoting::quoted};
  for (std::size_t from = field.span.begin;
       (field.span.end = reach.find(marks.closing, from)) != std::string_view::npos;) {
    field.text += text.substr(from, field.span.end - from);
    from = field.span.end + marks.closing.size();
    if (text.substr(from).starts_with(marks.closing)) {
      field.text += marks.closing;
      from += marks.closing.size();
      continue;
    }
    const std::size_t end = std::min(text.size(), text.find_first_of(stops, from));
    if (!trim(text.substr(from, end - from)).empty()) break;
    at = end;
    return field;
  }
  return std::nullopt;
}

/// A printed list or tuple is one field, though nobody quoted it. 0 if the line does not open with one.
std::size_t group_length(std::string_view line) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '(' || line[at] == '[' || line[at] == '{') ++depth;
    if (depth == 0) break;
    if ((line[at] == ')' || line[at] == ']' || line[at] == '}') && --depth == 0) return at + 1;
  }
  return 0;
}

/// Reads the field at `at`, and leaves `at` on the delimiter or line end after it.
Field read_field(std::string_view text, std::size_t& at, char delimiter) {
  const std::string stops{delimiter, '\r', '\n'};
  const std::size_t start = std::min(text.size(), delimiter == ' ' ? at : text.find_first_not_of(' ', at));
  for (const Quotes& marks : quotes)
    if (text.substr(start).starts_with(marks.opening))
      if (auto field = quoted_field(text, start, marks, stops, at)) return *std::move(field);
  const bool opens_group = text.substr(start, 1).find_first_of("([{") == 0;
  const std::size_t from = opens_group ? start + group_length(rest_of_line(text, start)) : at;
  const Span span{at, std::min(text.size(), text.find_first_of(stops, from))};
  at = span.end;
  return {std::string(text.substr(span.begin, span.end - span.begin)), span};
}

}  // namespace

std::vector<Record> delimited_records(const Source& source, Span within, char delimiter, std::size_t most) {
  const std::string_view text = source.text({0, within.end});
  std::vector<Record> records;
  std::size_t fields = 0;
  for (std::size_t at = within.begin; at < text.size() && records.size() < most; ++at) {
    if (text[at] == '\r' || text[at] == '\n') continue;
    Record record{{}, {at, at}};
    record.fields.reserve(records.empty() ? 0 : records.back().fields.size());
    for (;; ++at) {
      Field field = read_field(text, at, delimiter);
      if (delimiter != ' ' || !field.text.empty() || field.quoting == Quoting::quoted)
        record.fields.push_back(std::move(field));
      if (++fields > limits::table_fields || record.fields.size() > limits::table_columns)
        fail(problems::limit_fields(limits::table_fields, limits::table_columns));
      if (at == text.size() || text[at] != delimiter) break;
    }
    record.span.end = at;
    // `# board move` is a header of two columns.
    if (delimiter == ' ' && record.fields.size() > 1 && record.fields[0].text == "#") {
      record.fields.erase(record.fields.begin());
      record.fields[0].text.insert(0, "# ");
    }
    if (std::ranges::any_of(record.fields, [](const Field& field) { return !trim(field.text).empty(); }))
      records.push_back(std::move(record));
  }
  return records;
}

}  // namespace tateti::tables
