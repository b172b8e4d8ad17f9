// The shapes in which JSON holds a table.
#include <algorithm>
#include <map>

#include "scripted/strategy/limits.hpp"
#include "scripted/table/fields.hpp"
#include "scripted/table/json_items.hpp"
#include "scripted/table/marks.hpp"
#include "scripted/table/problems.hpp"
#include "scripted/table/records.hpp"

namespace tateti::tables {
namespace {

using JsonKind = JsonItem::Kind;

constexpr std::size_t deepest_table = 5;
constexpr std::size_t sampled_entries = 60;

template <class Predicate>
bool all_values(const JsonItem& item, Predicate holds) {
  for (std::size_t i = 0; i < item.size(); ++i)
    if (!holds(item.value(i))) return false;
  return true;
}

const JsonItem* member(const JsonItem& item, std::string_view key) {
  for (std::size_t i = 0; item.kind == JsonKind::object && i < item.size(); ++i)
    if (item.key(i).text == key) return &item.value(i);
  return nullptr;
}

bool is_list_of_objects(const JsonItem& item) {
  return item.kind == JsonKind::list && item.size() > 0 &&
         all_values(item, [](const JsonItem& inner) { return inner.kind == JsonKind::object; });
}

class Shapes {
 public:
  Shapes(const Source& source, const JsonClues& clues) : source_(source), clues_(clues) {}

  /// Takes `item` as a table if it can, and otherwise steps into it.
  void collect(const JsonItem& item, const std::string& name, std::size_t depth,
               std::vector<Section>& found) {
    if (item.size() == 0) return;
    const JsonItem* titles = member(item, "columns");
    const JsonItem* data = member(item, "data");
    if (titles != nullptr && data != nullptr && titles->kind == JsonKind::list &&
        data->kind == JsonKind::list) {
      found.push_back(by_split(*titles, *data, member(item, "index"), name));
    } else if (has_rows(item)) {
      found.push_back(by_rows(item, name));
    } else if (has_columns(item)) {
      found.push_back(by_columns(item, name));
    } else if (depth < deepest_table && item.size() <= limits::json_columns) {
      for (std::size_t i = 0; i < item.size(); ++i)
        collect(item.value(i), item.kind == JsonKind::object ? item.key(i).text : std::to_string(i + 1),
                depth + 1, found);
    }
  }

 private:
  Field field_of(const JsonItem& item) const {
    if (item.kind == JsonKind::string) return {item.text, item.span, Quoting::json_string};
    const std::string_view text = source_.text(item.span);
    return {std::string(text == "null" ? "" : text), item.span, Quoting::json_value};
  }

  bool is_board(const JsonItem& item) const {
    constexpr std::size_t longest_board = 8192;
    return item.kind != JsonKind::object && item.span.end - item.span.begin < longest_board &&
           clues_.is_board(field_of(item).text);
  }

  /// `{"board": ..., "move": ...}`, `[board, move]`, `{board: move}` or a column for each cell.
  bool is_row(const JsonItem& item) const {
    if (item.size() == 0 || item.size() > limits::json_columns) return false;
    if (item.kind == JsonKind::object && is_board(item.key(0))) return item.size() == 1;
    std::size_t marks = 0;
    for (std::size_t i = 0; i < item.size(); ++i) {
      if (is_board(item.value(i))) return true;
      marks += !item.value(i).is_container() && field_of(item.value(i)).text.size() <= 4 ? 1U : 0U;
    }
    return marks > 3;
  }

  template <class Predicate>
  static bool mostly_entries(const JsonItem& item, Predicate holds) {
    const std::size_t step = 1 + item.size() / sampled_entries;
    std::ptrdiff_t votes = 0;
    for (std::size_t i = 0; i < item.size(); i += step) votes += holds(i) ? 1 : -1;
    return votes > 0;
  }

  bool has_board_keys(const JsonItem& item) const {
    return item.kind == JsonKind::object &&
           mostly_entries(item, [&](std::size_t i) { return is_board(item.key(i)); });
  }

  bool has_rows(const JsonItem& item) const {
    if (has_board_keys(item)) return true;
    // Under a name, a list or a one-row object is a column or a table of its own; under a number it is a row.
    return mostly_entries(item, [&](std::size_t i) {
      return (item.kind == JsonKind::list || number_in(item.key(i).text)) && is_row(item.value(i)) &&
             (item.kind == JsonKind::list || !is_column(item.value(i)));
    });
  }

  bool is_column(const JsonItem& item) const {
    return item.kind == JsonKind::object && number_in(item.key(0).text) &&
           mostly_entries(item, [&](std::size_t i) { return is_board(item.value(i)); });
  }

  /// As pandas writes by default: every member has an entry for every row, under the same keys.
  bool has_columns(const JsonItem& item) const {
    if (item.kind != JsonKind::object || item.size() < 2 || item.size() > limits::json_columns) return false;
    const JsonItem& first = item.value(0);
    if (first.size() == 0 || side_called(mark_text(item.key(0).text))) return false;
    return all_values(item, [&](const JsonItem& column) {
      if (column.kind != first.kind || column.size() != first.size()) return false;
      for (std::size_t i = 0; column.kind == JsonKind::object && i < column.size(); ++i)
        if (column.key(i).text != first.key(i).text) return false;
      return (column.value(0).kind != JsonKind::object ||
              (column.kind == JsonKind::object && number_in(column.key(0).text))) &&
             !(column.kind == JsonKind::list && is_row(column.value(0)) && !is_board(column.value(0)));
    });
  }

  Section by_columns(const JsonItem& item, const std::string& name) {
    const JsonItem& first = item.value(0);
    const bool keyed = first.kind == JsonKind::object;
    Section section{name, {Record{}}};
    if (keyed) section.records[0].fields.emplace_back();
    for (std::size_t column = 0; column < item.size(); ++column)
      section.records[0].fields.push_back(field_of(item.key(column)));
    for (std::size_t row = 0; row < first.size(); ++row) {
      Record record{{}, first.entry(row)};
      if (keyed) record.fields.push_back(field_of(first.key(row)));
      for (std::size_t column = 0; column < item.size(); ++column) {
        record.fields.push_back(field_of(item.value(column).value(row)));
        record.pieces.push_back(item.value(column).entry(row));
      }
      add(std::move(record), section);
    }
    return section;
  }

  /// As pandas writes with `orient="split"`. The index, which may hold the boards, is a last column.
  Section by_split(const JsonItem& titles, const JsonItem& rows, const JsonItem* index,
                   const std::string& name) {
    const bool has_index = index != nullptr && index->kind == JsonKind::list && index->size() == rows.size();
    Section section{name, {Record{}}};
    for (const JsonItem& title : titles.items) section.records[0].fields.push_back(field_of(title));
    if (has_index) section.records[0].fields.push_back({"#"});
    for (std::size_t i = 0; i < rows.size(); ++i) {
      Record record{{}, rows.entry(i)};
      for (const JsonItem& item : rows.value(i).items) record.fields.push_back(field_of(item));
      if (has_index) {
        record.fields.push_back(field_of(index->value(i)));
        record.pieces = {index->entry(i), rows.entry(i)};
      }
      add(std::move(record), section);
    }
    return section;
  }

  Section by_rows(const JsonItem& rows, const std::string& name) {
    Section section{name, {Record{}}};
    const bool keyed_by_board = has_board_keys(rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const JsonItem& row = rows.value(i);
      Record record{{}, rows.entry(i)};
      const JsonItem* moves = nullptr;
      if (keyed_by_board) {
        spread_pair(rows.key(i), row, section, record, moves);
      } else if (row.kind == JsonKind::list) {
        for (const JsonItem& item : row.items) record.fields.push_back(field_of(item));
      } else if (row.size() == 1 && is_board(row.key(0))) {
        spread_pair(row.key(0), row.value(0), section, record, moves);
      } else {
        if (rows.kind == JsonKind::object) put("#", rows.key(i), section, record);
        spread(row, section, record, moves);
      }
      if (moves == nullptr)
        add(std::move(record), section);
      else
        add_one_for_each(*moves, record, section);
    }
    if (section.records[0].fields.empty()) section.records.erase(section.records.begin());
    return section;
  }

  /// `[{"move": 4, "value": 1}, ...]` under a board makes a record of each move.
  void add_one_for_each(const JsonItem& moves, const Record& board, Section& section) {
    section.is_nested = true;
    for (const JsonItem& move : moves.items) {
      Record record{board.fields, move.span};
      const JsonItem* deeper = &moves;
      spread(move, section, record, deeper);
      add(std::move(record), section);
    }
  }

  void spread_pair(const JsonItem& key, const JsonItem& value, Section& section, Record& record,
                   const JsonItem*& moves) {
    put("board", key, section, record);
    if (is_list_of_objects(value))
      moves = &value;
    else if (has_named_members(value))
      spread(value, section, record, moves);
    else
      put("", value, section, record);
  }

  /// Puts each member under its key in the header: `"move": {"row": 1, "col": 1}` is two columns.
  void spread(const JsonItem& object, Section& section, Record& record, const JsonItem*& moves) {
    for (std::size_t i = 0; object.kind == JsonKind::object && i < object.size(); ++i) {
      const JsonItem& value = object.value(i);
      if (has_named_members(value) && names_move(object.key(i).text))
        spread(value, section, record, moves);
      else if (moves == nullptr && is_list_of_objects(value) && has_move_member(value.value(0)))
        moves = &value;
      else
        put(object.key(i).text, value, section, record);
    }
  }

  static bool has_move_member(const JsonItem& object) {
    for (std::size_t i = 0; i < object.size(); ++i)
      if (names_move(object.key(i).text) || is_named(object.key(i).text, "row fila to hasta")) return true;
    return false;
  }

  /// An object from moves to values is one field instead.
  bool has_named_members(const JsonItem& item) {
    for (std::size_t i = 0; item.kind == JsonKind::object && i < item.size(); ++i) {
      const auto [known, is_new] = is_move_.emplace(item.key(i).text, false);
      if (is_new) known->second = clues_.is_move(known->first);
      if (!known->second) return true;
    }
    return false;
  }

  void put(const std::string& title, const JsonItem& item, Section& section, Record& record) const {
    std::vector<Field>& header = section.records[0].fields;
    const auto column =
        static_cast<std::size_t>(std::ranges::find(header, title, &Field::text) - header.begin());
    if (column == limits::json_columns)
      fail(problems::limit_fields(limits::table_fields, limits::json_columns));
    if (column == header.size()) header.push_back({title});
    if (record.fields.size() <= column) record.fields.resize(column + 1);
    record.fields[column] = field_of(item);
  }

  void add(Record record, Section& section) {
    fields_ += record.fields.size();
    for (const Field& field : record.fields) bytes_ += field.text.size();
    if (fields_ > limits::table_fields || bytes_ > 16 * source_.text().size() + (1 << 20))
      fail(problems::limit_fields(limits::table_fields, limits::json_columns));
    section.records.push_back(std::move(record));
  }

  const Source& source_;
  const JsonClues& clues_;
  std::map<std::string, bool> is_move_;
  std::size_t fields_ = 0;
  std::size_t bytes_ = 0;  ///< nested records copy the fields that they share
};

}  // namespace

std::vector<Section> json_sections(const Source& source, const JsonClues& clues) {
  std::vector<Section> sections;
  Shapes(source, clues).collect(parse_json(source), "", 0, sections);
  return sections;
}

}  // namespace tateti::tables
