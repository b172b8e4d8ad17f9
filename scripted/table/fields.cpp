#include "scripted/table/fields.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti::tables {
namespace {

/// `[[0` and `np.int64(0)]` are `0`.
std::string_view unbracketed(std::string_view item) {
  item.remove_prefix(item.find_last_of("([{") + 1);
  item = item.substr(0, item.find_first_of(")]}"));
  return trim(item).empty() ? item : trim(item);
}

/// As numpy prints an array, without commas.
std::vector<std::string_view> spaced_items(std::string_view text) {
  constexpr std::string_view between = " \t\r\n()[]{};|/";
  std::vector<std::string_view> items;
  for (std::size_t at = text.find_first_not_of(between); at < text.size();) {
    const bool is_quoted = text[at] == '\'' || text[at] == '"';
    const std::size_t stop = is_quoted ? text.find(text[at], at + 1) : text.find_first_of(between, at);
    const std::size_t end = stop == std::string_view::npos ? text.size() : stop + (is_quoted ? 1 : 0);
    const std::string_view item = text.substr(at, end - at);
    // `array(` is no item, and nor is the line break in a workbook's cell.
    if (!text.substr(end).starts_with('(') && item != "\u2028") items.push_back(item);
    at = text.find_first_not_of(between, end);
  }
  return items;
}

}  // namespace

std::optional<double> number_in(std::string_view text) {
  constexpr std::size_t longest_number = 400;
  text = trim(text);
  if (text.empty() || text.size() > longest_number || text.find_first_of("xX") != std::string_view::npos)
    return std::nullopt;
  std::string digits = text.starts_with("−") ? fold(text) : std::string(text);
  if (const std::size_t comma = digits.find(','); comma != std::string::npos) digits[comma] = '.';
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  if (end != digits.c_str() + digits.size() || std::isnan(number)) return std::nullopt;
  return number;
}

std::string plain_number(std::string_view text) {
  const bool has_fraction = text.size() > 1 && text.find_first_of(".,+", 1) != std::string_view::npos;
  const auto number = has_fraction ? number_in(text) : std::nullopt;
  if (!number || std::abs(*number) > 1e15 || *number != std::floor(*number)) return std::string(text);
  return std::to_string(static_cast<long long>(*number));
}

bool is_nothing(std::string_view text) {
  text = trim(text);
  return text.empty() ||
         std::ranges::any_of(
             std::initializer_list<std::string_view>{"null", "none", "nan", "nil", "na", "n/a"},
             [&](std::string_view word) { return equal_ignoring_case(text, word); });
}

bool is_no_value(std::string_view text) { return is_nothing(text) || trim(text) == "-"; }

std::string_view unquoted(std::string_view text) {
  const std::string_view inner = trim(text).substr(trim(text).starts_with("=\"") ? 1 : 0);
  const bool has_quotes =
      inner.size() >= 2 && inner.front() == inner.back() && (inner[0] == '\'' || inner[0] == '"');
  return has_quotes ? inner.substr(1, inner.size() - 2) : inner;
}

std::vector<std::string_view> items_in(std::string_view text) {
  if (text.find(',') == std::string_view::npos) return spaced_items(text);
  std::vector<std::string_view> items;
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t end = std::min(text.size(), text.find_first_of(",;|/", at));
    if (const std::string_view item = text.substr(at, end - at); !trim(item).starts_with("dtype="))
      items.push_back(unbracketed(item));
    at = end + 1;
  }
  return items;
}

std::vector<KeyedItem> keyed_items_in(std::string_view text) {
  std::vector<KeyedItem> items;
  text = trim(text);
  if (text.starts_with('{')) text.remove_prefix(1);
  for (std::size_t colon = 0; (colon = text.find(':')) != std::string_view::npos;) {
    const std::size_t end = std::min(text.size(), text.find_first_of(",;}", colon));
    items.push_back({unquoted(text.substr(0, colon)), unbracketed(text.substr(colon + 1, end - colon - 1))});
    text.remove_prefix(std::min(text.size(), end + 1));
  }
  return items;
}

std::string title_key(std::string_view title) { return join(split(fold(title), " \t_-.()"), ""); }

bool is_named(std::string_view title, std::string_view keys) {
  return std::ranges::count(split(keys), title_key(title)) > 0;
}

bool mentions_any(std::string_view title, std::string_view keys) {
  const std::string key = title_key(title);
  return std::ranges::any_of(split(keys),
                             [&](const std::string& part) { return key.find(part) != std::string::npos; });
}

bool names_turn(std::string_view title) {
  return is_named(title,
                  "turn turno player jugador side lado tomove playertomove sidetomove mover mueve juega "
                  "currentplayer nextplayer mark playerturn whoseturn currentturn nextturn toplay");
}

bool names_move(std::string_view title) {
  return mentions_any(title, "move jugada movimiento action accion reply respuesta play") &&
         !names_turn(title);
}

}  // namespace tateti::tables
