#include "scripted/table/columns.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <tuple>

#include "scripted/table/problems.hpp"
#include "scripted/text/move_lists.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

constexpr std::size_t sampled_rows = 60;
constexpr std::size_t most_title_rows = 30;

std::string column_key(std::string_view name) { return join(split(fold(name), " \t_-.()"), ""); }

bool is_named(std::string_view name, std::string_view keys) {
  return std::ranges::count(split(keys), column_key(name)) > 0;
}

bool names_turn(std::string_view name) {
  return is_named(name,
                  "turn turno player jugador side lado tomove playertomove sidetomove mover mueve juega "
                  "currentplayer nextplayer mark");
}

bool names_move(std::string_view name) {
  const std::string key = column_key(name);
  return !names_turn(name) &&
         std::ranges::any_of(split("move jugada movimiento action accion reply respuesta play"),
                             [&](const std::string& part) { return key.find(part) != std::string::npos; });
}

/// With marks that are not known, a board still shows by how few different characters it has.
bool is_board(const std::optional<BoardText>& board, const Marks& marks, bool in_one_field) {
  if (!board) return false;
  if (std::ranges::all_of(board->marks, [&](const std::string& mark) { return marks.contains(mark); }))
    return true;
  return in_one_field && board->marks.size() > 5 &&
         std::set(board->marks.begin(), board->marks.end()).size() <= 3;
}

/// The columns that the header names for the cells (`A`, `cell0`, `c1`), in reading order.
std::vector<std::size_t> named_cell_columns(const Record& header, const Rules& rules) {
  for (const Naming& naming : usual_namings(rules)) {
    for (const bool prefixed : {false, true}) {
      std::vector<std::size_t> columns(rules.size(), header.fields.size());
      for (std::size_t column = header.fields.size(); column-- > 0;) {
        const std::string key = column_key(header.fields[column].text);
        const std::size_t digits = key.find_first_of("0123456789");
        const auto cell =
            find_cell(naming.names, prefixed && digits != std::string::npos ? key.substr(digits) : key);
        if (cell) columns[index(*cell)] = column;
      }
      const bool counts_from_zero =
          naming.names[0] == "1" && std::ranges::any_of(header.fields, [](const Field& field) {
            return field.text.ends_with('0') && field.text.find_first_of("123456789") == std::string::npos;
          });
      if (std::ranges::count(columns, header.fields.size()) == 0 && !counts_from_zero) return columns;
    }
  }
  return {};
}

std::vector<std::vector<std::size_t>> board_candidates(std::span<const Record> sample, const Rules& rules) {
  std::vector<std::vector<std::size_t>> candidates;
  std::size_t width = 0;
  for (const Record& record : sample) width = std::max(width, record.fields.size());
  for (const Record& record : sample.first(std::min(sample.size(), most_title_rows))) {
    const auto is_text = [](const Field& field) { return !usual_marks().contains(mark_text(field.text)); };
    if (record.fields.size() <= rules.size() || std::ranges::count_if(record.fields, is_text) < 4) continue;
    if (auto named = named_cell_columns(record, rules); !named.empty())
      candidates.push_back(std::move(named));
  }
  width = std::min(width, rules.size() + 20);
  for (std::size_t column = 0; column < width; ++column) candidates.push_back({column});
  for (std::size_t column = 0; column + rules.size() <= width && width > rules.size(); ++column) {
    std::vector<std::size_t>& run = candidates.emplace_back(rules.size());
    std::iota(run.begin(), run.end(), column);
  }
  return candidates;
}

bool is_move(std::string_view field, std::span<const Naming> namings) {
  return std::ranges::any_of(namings,
                             [&](const Naming& naming) { return parse_moves(naming, field).has_value(); });
}

/// A spreadsheet pads a title with empty fields, which look like the empty board beside its move.
bool is_title(const Record& record, const Rules& rules) {
  const auto is_filled = [](const Field& field) { return !trim(field.text).empty(); };
  return std::ranges::count_if(record.fields, is_filled) == 1 && is_filled(record.fields[0]) &&
         (record.fields.size() == 1 || !is_move(record.fields[0].text, usual_namings(rules)));
}

/// A row whose board is merely mistyped must not pass for a header or a title.
bool is_spoilt_row(const Record& record, const Columns& columns, const Rules& rules, const Marks& marks) {
  if (record.fields.size() < 2) return false;
  std::size_t known = 0;
  if (columns.board.size() == 1)
    for (const char c : fold(field_at(record, columns.board[0])))
      known += marks.contains(std::string(1, c)) ? 1U : 0U;
  else
    for (const std::size_t column : columns.board) {
      const std::string mark = mark_text(field_at(record, column));
      known += !mark.empty() && marks.contains(mark) ? 1U : 0U;
    }
  return 3 * known >= 2 * rules.size();
}

template <class Predicate>
bool mostly(std::span<const Record> rows, std::size_t column, Predicate holds) {
  rows = rows.first(std::min(rows.size(), sampled_rows));
  return 2 * std::ranges::count_if(rows, [&](const Record& row) { return holds(field_at(row, column)); }) >
         std::ssize(rows);
}

std::size_t wanted_column(const Columns& columns, const std::string& wanted) {
  std::vector<std::string> keys;
  std::ranges::transform(columns.header, std::back_inserter(keys), column_key);
  if (const auto found = std::ranges::find(keys, column_key(wanted)); found != keys.end())
    return static_cast<std::size_t>(found - keys.begin());
  if (is_number(wanted) && wanted.size() < 4 && std::stoul(wanted) - 1 < columns.width)
    return std::stoul(wanted) - 1;
  fail(suggesting(problems::table_no_such_column(wanted, columns.width),
                  closest_spelling(wanted, columns.header)));
}

}  // namespace

std::string_view field_at(const Record& record, std::size_t column) {
  return column < record.fields.size() ? std::string_view(record.fields[column].text) : "";
}

std::optional<BoardText> board_in(const Record& record, const Columns& columns, const Rules& rules) {
  if (columns.board.size() == 1) return split_board(field_at(record, columns.board[0]), rules.size());
  if (record.fields.size() <= std::ranges::max(columns.board)) return std::nullopt;
  BoardText board;
  for (const std::size_t column : columns.board) board.marks.push_back(mark_text(record.fields[column].text));
  return board;
}

std::optional<Columns> find_board(std::span<const Record> records, const Rules& rules, const Marks& marks) {
  const auto sample = records.first(std::min(records.size(), sampled_rows));
  Columns best;
  for (std::vector<std::size_t>& candidate : board_candidates(sample, rules)) {
    Columns columns;
    columns.board = std::move(candidate);
    for (std::size_t row = sample.size(); row-- > 0;) {
      if (!is_board(board_in(sample[row], columns, rules), marks, columns.board.size() == 1) ||
          is_title(sample[row], rules))
        continue;
      ++columns.boards;
      columns.first_row = row;
    }
    if (columns.boards > best.boards) best = std::move(columns);
  }
  if (best.boards == 0 || best.first_row > most_title_rows) return std::nullopt;
  best.width = records[best.first_row].fields.size();
  while (best.first_row > 0 && is_spoilt_row(records[best.first_row - 1], best, rules, marks))
    --best.first_row;
  for (std::size_t row = best.first_row; row-- > 0 && best.header.empty();) {
    const std::vector<Field>& fields = records[row].fields;
    const auto is_word = [](const Field& field) {
      return trim(field.text).find_first_not_of("-=: ") != std::string::npos;
    };
    if (fields.size() < best.width || std::ranges::count_if(fields, is_word) < 2) continue;
    for (const Field& field : fields) best.header.emplace_back(trim(field.text));
    best.width = fields.size();
  }
  return best;
}

void find_move(std::span<const Record> records, const Rules& rules, const Marks& marks,
               const std::string& wanted, Columns& columns) {
  const auto rows = records.subspan(columns.first_row);
  const auto name_of = [&](std::size_t column) {
    return columns.header.empty() ? std::to_string(column + 1) : columns.header[column];
  };
  std::vector<std::size_t> rest;
  // `--column` may be meant for the other file of a `diff`; a table that `export` wrote needs none.
  const bool exported = join(columns.header, ",").starts_with("board,turn,move") &&
                        std::ranges::count_if(columns.header, names_move) == 1 &&
                        std::ranges::count(columns.header, wanted) == 0 && !is_number(wanted);
  if (!wanted.empty() && !exported) columns.move = {wanted_column(columns, wanted)};
  for (std::size_t column = 0; column < columns.width; ++column)
    if (std::ranges::count(columns.board, column) + std::ranges::count(columns.move, column) == 0)
      rest.push_back(column);
  const auto where = [&](auto fits) {
    std::vector<std::size_t> found;
    std::ranges::copy_if(rest, std::back_inserter(found), fits);
    return found;
  };
  const auto named = [&](std::string_view keys) {
    return where([&](std::size_t column) { return is_named(name_of(column), keys); });
  };

  const auto is_mover = [&](std::string_view field) {
    return side_named(mark_text(field), marks).has_value();
  };
  const std::vector<std::size_t> turns = where([&](std::size_t column) {
    const bool unnamed = columns.header.empty() && rest.size() + columns.move.size() > 1 &&
                         (column != rest.back() || !columns.move.empty());
    // 1 and 2 can be the players, but not if 3 follows.
    const auto counts_turns = [&](const Record& row) {
      return field_at(row, column) == "3" && !is_mover("3");
    };
    return (names_turn(name_of(column)) || unnamed) && mostly(rows, column, is_mover) &&
           std::ranges::none_of(rows, counts_turns);
  });
  if (!turns.empty()) std::erase(rest, *(columns.turn = turns[0]));
  if (!columns.move.empty()) return;

  const std::vector<Naming> namings = usual_namings(rules);
  const std::vector<std::size_t> readable = where([&](std::size_t column) {
    return mostly(rows, column, [&](std::string_view field) { return is_move(field, namings); });
  });
  for (const auto& [first, second, joiner] : {std::tuple{"from desde origen", "to hasta hacia destino", '-'},
                                              {"row fila", "col column columna", ','}}) {
    if (named(first).size() != 1 || named(second).size() != 1) continue;
    columns.move = {named(first)[0], named(second)[0]};
    columns.joiner = joiner;
    return;
  }
  for (const std::vector<std::size_t>& found :
       {named("move moves jugada jugadas movimiento bestmove mejorjugada"),
        where([&](std::size_t column) { return names_move(name_of(column)); }), readable, rest}) {
    if (found.empty()) continue;
    std::vector<std::string> names;
    std::ranges::transform(found, std::back_inserter(names), name_of);
    if (found.size() > 1) fail(problems::table_which_column(join(names, ", ")));
    columns.move = found;
    columns.chose_move = readable.size() > 1;
    return;
  }
  fail(problems::table_no_move_column());
}

}  // namespace tateti
