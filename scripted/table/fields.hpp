// The text of a table's fields: numbers, printed lists and column titles.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tateti::tables {

/// Takes a decimal comma and infinities. Nothing for NaN.
std::optional<double> number_in(std::string_view text);
/// `4.0`, `4.`, `4,0` and `4.0e+00` are `4`. Other text stays as it is.
std::string plain_number(std::string_view text);
/// Blank, or what a language prints for no value.
bool is_nothing(std::string_view text);
/// The same, or a dash.
bool is_no_value(std::string_view text);

/// Without blanks around it, and then without its quotes.
std::string_view unquoted(std::string_view text);
/// The items of a list as any language prints it, nested or not, with their quotes. They point into `text`.
std::vector<std::string_view> items_in(std::string_view text);

struct KeyedItem {
  std::string_view key;
  std::string_view value;
};
/// The members of `{"0": 0.5, (1, 2): 1}`. They point into `text`.
std::vector<KeyedItem> keyed_items_in(std::string_view text);

/// A title in the form in which titles are compared.
std::string title_key(std::string_view title);
/// Whether it is one of these keys, which spaces separate.
bool is_named(std::string_view title, std::string_view keys);
/// Whether it contains one of them.
bool mentions_any(std::string_view title, std::string_view keys);
bool names_turn(std::string_view title);
bool names_move(std::string_view title);

}  // namespace tateti::tables
