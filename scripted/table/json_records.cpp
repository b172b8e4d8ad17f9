#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "scripted/strategy/limits.hpp"
#include "scripted/strategy/problems.hpp"
#include "scripted/table/problems.hpp"
#include "scripted/table/records.hpp"

namespace tateti {
namespace {

/// A JSON value that knows where it stands, which the library's own tree does not.
/// It keeps duplicate keys too.
struct Item {
  enum class Kind : std::uint8_t { scalar, list, object } kind = Kind::scalar;
  std::string text{};
  Span span{};
  std::vector<Item> items{};  ///< an object's keys and values take turns
};

/// The library parses and validates; this follows along in the text to find each token's span.
class ItemBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit ItemBuilder(const Source& source) : source_(source), text_(source.text()) {}

  bool null() override { return bare(""); }
  bool boolean(bool value) override { return bare(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return bare(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return bare(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& written) override { return bare(written); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& value) override { return string(value); }
  bool start_object(std::size_t /*size*/) override { return open(Item::Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Item::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool string(string_t& value) override {
    const std::size_t begin = at_ = next_token() + 1;
    while (text_[at_] != '"') at_ += text_[at_] == '\\' ? 2U : 1U;
    return add({Item::Kind::scalar, std::move(value), {begin, at_++}});
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    fail(located(position > text_.size() ? problems::table_json_cut_off() : problems::table_not_json(),
                 source_.locate(std::min(position, text_.size()) - 1)));
  }

  Item root() && { return std::move(open_.front().items.front()); }

 private:
  std::size_t next_token() const { return text_.find_first_not_of(" \t\r\n,:", at_); }

  bool bare(std::string value) {
    const std::size_t begin = next_token();
    at_ = std::min(text_.size(), text_.find_first_of(" \t\r\n,]}", begin));
    return add({Item::Kind::scalar, std::move(value), {begin, at_}});
  }

  bool open(Item::Kind kind) {
    if (open_.size() > limits::nesting) fail(problems::limit_nesting(limits::nesting));
    at_ = next_token() + 1;
    open_.push_back({kind, {}, {at_ - 1, at_}});
    return true;
  }

  bool close() {
    Item item = std::move(open_.back());
    open_.pop_back();
    item.span.end = at_ = next_token() + 1;
    return add(std::move(item));
  }

  bool add(Item item) {
    if (++count_ > limits::table_fields || open_.back().items.size() > 2 * limits::table_rows)
      fail(problems::limit_rows(limits::table_rows));
    open_.back().items.push_back(std::move(item));
    return true;
  }

  const Source& source_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t count_ = 0;
  std::vector<Item> open_{Item{}};
};

std::string flat_text(const Item& item) {
  std::string text = item.text;
  for (const Item& inner : item.items)
    text.append(&inner == item.items.data() ? "" : ",").append(flat_text(inner));
  return text;
}

Field field_of(const Item& item) { return {flat_text(item), item.span}; }

/// Steps into `{"name": ..., "moves": {...}}`. An object with boards for keys is a table itself.
void find_sections(const Item& item, const std::string& name,
                   std::vector<std::pair<std::string, const Item*>>& found) {
  constexpr std::size_t most_members = 50;
  const bool has_containers =
      std::ranges::any_of(item.items, [](const Item& inner) { return !inner.items.empty(); });
  bool is_wrapper = item.kind == Item::Kind::object && item.items.size() <= 2 * most_members;
  for (std::size_t i = 0; is_wrapper && i < item.items.size(); i += 2)
    is_wrapper = item.items[i].text.size() < 3 ||
                 item.items[i].text.find_first_not_of("xXoO0123456789?._-/ ,()[]'") != std::string::npos;
  if (!is_wrapper || (!name.empty() && !has_containers)) found.emplace_back(name, &item);
  for (std::size_t i = 0; is_wrapper && i < item.items.size(); i += 2)
    if (!item.items[i + 1].items.empty()) find_sections(item.items[i + 1], item.items[i].text, found);
}

bool is_move_key(const std::string& key) { return key == "move" || key == "jugada" || key == "movimiento"; }

/// Puts each member of `object` under its key in the header.
void add_members(const Item& object, Record& header, Record& record) {
  constexpr std::size_t most_columns = 100;
  for (std::size_t i = 0; i < object.items.size(); i += 2) {
    // "move": {"row": 1, "col": 1} is two columns.
    if (const Item& value = object.items[i + 1];
        value.kind == Item::Kind::object && is_move_key(object.items[i].text)) {
      add_members(value, header, record);
      continue;
    }
    const auto column = static_cast<std::size_t>(
        std::ranges::find(header.fields, object.items[i].text, &Field::text) - header.fields.begin());
    if (column == most_columns) fail(problems::limit_fields(limits::table_fields, most_columns));
    if (column == header.fields.size()) header.fields.push_back(field_of(object.items[i]));
    if (record.fields.size() <= column) record.fields.resize(column + 1);
    record.fields[column] = field_of(object.items[i + 1]);
  }
}

std::vector<Record> records_of(const Item& rows, std::size_t& fields) {
  const bool keyed = rows.kind == Item::Kind::object;
  std::vector<Record> records(1);
  if (keyed) records[0].fields.push_back({"board", {}});
  for (std::size_t i = keyed ? 1 : 0; i < rows.items.size(); i += keyed ? 2 : 1) {
    const Item& row = rows.items[i];
    Record record{{}, row.span};
    if (keyed) record = {{field_of(rows.items[i - 1])}, {rows.items[i - 1].span.begin - 1, row.span.end}};
    if (row.kind == Item::Kind::object)
      add_members(row, records[0], record);
    else if (keyed)
      add_members({Item::Kind::object, {}, {}, {{Item::Kind::scalar, "move"}, row}}, records[0], record);
    else
      std::ranges::transform(row.items, std::back_inserter(record.fields), field_of);
    fields += record.fields.size();
    if (fields > limits::table_fields) fail(problems::limit_rows(limits::table_rows));
    records.push_back(std::move(record));
  }
  if (records[0].fields.empty()) records.erase(records.begin());
  return records;
}

}  // namespace

std::vector<Section> json_sections(const Source& source) {
  ItemBuilder builder(source);
  nlohmann::json::sax_parse(source.text(), &builder);
  const Item root = std::move(builder).root();
  std::vector<std::pair<std::string, const Item*>> found;
  find_sections(root, "", found);
  // With marks of the author's own, a board looks like a name.
  const auto is_row = [](const auto& one) {
    return one.second->kind == Item::Kind::list && one.second->items[0].kind == Item::Kind::scalar;
  };
  if (root.kind == Item::Kind::object && std::ranges::all_of(found, is_row)) found = {{"", &root}};
  std::vector<Section> sections;
  std::size_t fields = 0;
  for (const auto& [name, rows] : found) sections.push_back({name, records_of(*rows, fields)});
  return sections;
}

}  // namespace tateti
