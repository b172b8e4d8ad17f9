// The grade sheet: RFC 4180, with the byte-order mark without which Excel would misread accents.
#include <algorithm>

#include "report/formats/formats.hpp"
#include "report/words/catalogue/verdicts.hpp"
#include "report/words/roster.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// Quotes do not stop a spreadsheet from running such a cell as a formula.
bool starts_formula(std::string_view cell) {
  return !cell.empty() && std::string_view("=+-@ ").find(cell[0]) != std::string_view::npos;
}

/// `007`, `1-2` and `TRUE` would become a number, a date and a truth value. `./` prevents that, and still
/// names the file.
std::string name_cell(const std::string& name) {
  const std::size_t dot = name.rfind('.');
  const bool has_extension = dot < name.size() - 1 && !is_number(name.substr(dot + 1).substr(0, 1)) &&
                             !is_number(name.substr(name.size() - 1));
  return starts_formula(name) || !has_extension ? "./" + name : name;
}

std::string sheet_row(std::vector<std::string> cells) {
  for (std::string& cell : cells) {
    if (cell.empty() || is_number(cell)) continue;
    std::string quoted = starts_formula(cell) ? "\"'" : "\"";
    for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
    cell = quoted + "\"";
  }
  return join(cells, ",") + "\r\n";
}

void add_games(const FileVerdict& file, Side side, std::vector<std::string>& cells) {
  const auto part = std::ranges::find(file.parts, side, &PartVerdict::side);
  const std::optional<Games> games = part == file.parts.end() ? std::nullopt : part->score.games;
  for (const auto count : {&Games::won, &Games::drawn, &Games::lost, &Games::unfinished})
    cells.push_back(games ? std::to_string((*games).*count) : "");
}

}  // namespace

std::string render_csv(const Verdict& verdict, const ReportOptions& options) {
  const Words words(options.language);
  std::vector<std::string> headings = roster_headings(words);
  for (const Side side : both_sides)
    for (const Message<>& end : {msg::table_won, msg::table_drawn, msg::table_lost, msg::table_unfinished})
      headings.push_back(side_title(words, side) + ": " + words(end));
  std::string sheet = "\uFEFF" + sheet_row(std::move(headings));
  for (const FileVerdict& file : verdict.files) {
    RosterRow row = roster_row(words, file, options.strict);
    if (file.has_text()) row.file = name_cell(row.file);
    std::vector<std::string> cells = row.cells();
    for (const Side side : both_sides) add_games(file, side, cells);
    sheet += sheet_row(std::move(cells));
  }
  return sheet;
}

}  // namespace tateti
