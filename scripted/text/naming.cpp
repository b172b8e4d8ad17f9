#include "scripted/text/naming.hpp"

#include <algorithm>
#include <set>

#include "scripted/text/problems.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

template <class Namer>
Naming scheme(const Rules& rules, std::string name, Namer name_of) {
  Naming naming{std::move(name), {}};
  for (const Cell cell : rules.cells())
    naming.names.push_back(name_of(static_cast<int>(index(cell)), rules.spots[index(cell)]));
  return naming;
}

std::string letter(char first, int offset) { return {static_cast<char>(first + offset)}; }

}  // namespace

Naming own_naming(const Rules& rules) { return {"rules", rules.names}; }

std::vector<Naming> usual_namings(const Rules& rules) {
  using std::to_string;
  constexpr int letters = 26;
  std::vector<Naming> namings{own_naming(rules)};
  const auto add = [&](std::string name, auto name_of) {
    namings.push_back(scheme(rules, std::move(name), name_of));
  };
  add("1-" + to_string(rules.size()), [](int i, Spot) { return to_string(i + 1); });
  add("0-" + to_string(rules.size() - 1), [](int i, Spot) { return to_string(i); });
  if (rules.rows == 3 && rules.columns == 3)
    add("numpad", [](int, Spot at) { return to_string(7 - 3 * at.row + at.column); });
  if (rules.size() <= letters) add("letters", [](int i, Spot) { return letter('A', i); });
  if (rules.columns <= letters && rules.rows <= letters) {
    add("a1", [&](int, Spot at) { return letter('a', at.column) + to_string(rules.rows - at.row); });
    add("a1-top", [](int, Spot at) { return letter('a', at.column) + to_string(at.row + 1); });
    add("a1-rows", [](int, Spot at) { return letter('a', at.row) + to_string(at.column + 1); });
  }
  add("row-column", [](int, Spot at) { return to_string(at.row + 1) + "," + to_string(at.column + 1); });
  add("row-column-0", [](int, Spot at) { return to_string(at.row) + "," + to_string(at.column); });
  return namings;
}

Naming naming_from_option(const Rules& rules, const std::string& option) {
  std::vector<std::string> schemes;
  for (Naming& naming : usual_namings(rules)) {
    const std::string range = naming.names.front() + "-" + naming.names.back();
    if (naming.scheme == lower_case(option) || lower_case(range) == lower_case(option))
      return std::move(naming);
    schemes.push_back(naming.scheme);
  }
  if (lower_case(option) == "a1-c3") return naming_from_option(rules, "a1");
  Naming naming{"option", split(option, " \t/")};
  if (naming.names.size() != rules.size()) naming.names = split(option, " \t/,");
  std::set<std::string> distinct;
  for (const std::string& name : naming.names)
    if (name.find('-') == std::string::npos) distinct.insert(lower_case(name));
  if (naming.names.size() != rules.size() || distinct.size() != rules.size())
    fail(problems::cells_malformed(rules.size(), join(schemes, ", ")));
  return naming;
}

std::optional<Cell> cell_called(std::span<const std::string> names, std::string_view text) {
  if (const auto exact = find_cell(names, text)) return exact;
  const auto is_ascii = [](std::string_view word) {
    return std::ranges::all_of(word, [](unsigned char c) { return c < 0x80; });
  };
  if (is_ascii(text) && std::ranges::all_of(names, is_ascii)) return std::nullopt;
  for (const auto form : {fold_case, fold}) {
    const std::string wanted = form(text);
    if (!wanted.empty() && std::ranges::count(names, wanted, form) == 1)
      return cell_at(static_cast<std::size_t>(std::ranges::find(names, wanted, form) - names.begin()));
  }
  return std::nullopt;
}

bool uses_commas(const Naming& naming) {
  return std::ranges::any_of(naming.names,
                             [](const std::string& name) { return name.find(',') != std::string::npos; });
}

}  // namespace tateti
