#include "scripted/table/json_items.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "scripted/strategy/limits.hpp"
#include "scripted/strategy/problems.hpp"
#include "scripted/table/problems.hpp"

namespace tateti::tables {
namespace {

/// Numbers of the same length stand in for what `json.dump` writes and the standard lacks.
std::string with_finite_numbers(std::string text) {
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') in_string = !in_string;
    if (text[at] == '\\') ++at;
    if (in_string || at >= text.size() || (text[at] != 'N' && text[at] != 'I')) continue;
    for (const std::string_view word : {"NaN", "Infinity"})
      if (text.compare(at, word.size(), word) == 0) text.replace(at, word.size(), word.size(), '1');
  }
  return text;
}

/// The library parses and validates; this follows along in the text to find each token's span.
class ItemBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit ItemBuilder(const Source& source) : source_(source), text_(with_finite_numbers(source.text())) {}

  JsonItem parse() && {
    do {
      start_ = at_;
      nlohmann::json::sax_parse(text_.data() + at_, text_.data() + text_.size(), this,
                                nlohmann::json::input_format_t::json, false);
    } while (text_.find_first_not_of(" \t\r\n", at_) != std::string::npos);
    JsonItem& lines = open_.front();
    return std::move(lines.items.size() == 1 ? lines.items.front() : lines);
  }

  bool null() override { return bare(); }
  bool boolean(bool /*value*/) override { return bare(); }
  bool number_integer(number_integer_t /*value*/) override { return bare(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return bare(); }
  bool number_float(number_float_t /*value*/, const string_t& /*written*/) override { return bare(); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& value) override { return string(value); }
  bool start_object(std::size_t /*size*/) override { return open(JsonItem::Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(JsonItem::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool string(string_t& value) override {
    const std::size_t begin = at_ = next_token() + 1;
    while (text_[at_] != '"') at_ += text_[at_] == '\\' ? 2U : 1U;
    return add({JsonItem::Kind::string, std::move(value), {begin, at_++}});
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    reject(start_ + position);
  }

 private:
  [[noreturn]] void reject(std::size_t end) const {
    fail(located(end > text_.size() ? problems::table_json_cut_off() : problems::table_not_json(),
                 source_.locate(std::max<std::size_t>(1, std::min(end, text_.size())) - 1)));
  }

  std::size_t next_token() const {
    const std::size_t at = text_.find_first_not_of(" \t\r\n,:", at_);
    // The library passes over a byte-order mark wherever it starts to read.
    if (text_[at] == '\xEF') reject(at + 1);
    return at;
  }

  bool bare() {
    const std::size_t begin = next_token();
    at_ = std::min(text_.size(), text_.find_first_of(" \t\r\n,]}", begin));
    if (open_.size() == 1) reject(begin + 1);
    return add({JsonItem::Kind::bare, {}, {begin, at_}});
  }

  bool open(JsonItem::Kind kind) {
    if (open_.size() > limits::nesting) fail(problems::limit_nesting(limits::nesting));
    at_ = next_token() + 1;
    open_.push_back({kind, {}, {at_ - 1, at_}});
    return true;
  }

  bool close() {
    JsonItem item = std::move(open_.back());
    open_.pop_back();
    item.span.end = at_ = next_token() + 1;
    return add(std::move(item));
  }

  bool add(JsonItem item) {
    if (++count_ > limits::table_fields)
      fail(problems::limit_fields(limits::table_fields, limits::json_columns));
    if (open_.back().items.size() > 2 * limits::table_rows) fail(problems::limit_rows(limits::table_rows));
    open_.back().items.push_back(std::move(item));
    return true;
  }

  const Source& source_;
  std::string text_;
  std::size_t start_ = 0;  ///< of the line of JSON Lines that is being read
  std::size_t at_ = 0;
  std::size_t count_ = 0;
  std::vector<JsonItem> open_{JsonItem{JsonItem::Kind::list}};
};

}  // namespace

Span JsonItem::entry(std::size_t i) const {
  const JsonItem& first = kind == Kind::object ? key(i) : value(i);
  return {first.span.begin - (first.kind == Kind::string ? 1 : 0),
          value(i).span.end + (value(i).kind == Kind::string ? 1 : 0)};
}

JsonItem parse_json(const Source& source) { return ItemBuilder(source).parse(); }

}  // namespace tateti::tables
