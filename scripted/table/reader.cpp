#include "scripted/table/reader.hpp"

#include <algorithm>
#include <set>

#include "scripted/strategy/problems.hpp"
#include "scripted/table/grid.hpp"
#include "scripted/table/problems.hpp"
#include "scripted/text/move_lists.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// A row whose board is read. Its move is kept as text until the names of the cells are known.
struct Draft {
  const Record* record = nullptr;
  Row row;
  std::optional<Side> turn;
  std::string move;
};

/// The draft of a row, or why there is none.
std::optional<Problem> read_draft(const Record& record, const Columns& columns, const Rules& rules,
                                  const Marks& marks, Draft& draft) {
  const auto board = board_in(record, columns, rules);
  if (!board) return problems::row_board_size(rules.size());
  for (const Cell cell : rules.cells()) {
    const auto mark = marks.find(board->marks[index(cell)]);
    if (mark == marks.end()) return problems::row_unknown_mark(board->marks[index(cell)]);
    if (mark->second != Content::anything) draft.row.known.add(cell);
    if (mark->second <= Content::second) draft.row.pieces[static_cast<std::size_t>(mark->second)].add(cell);
  }
  const std::string turn = columns.turn ? mark_text(field_at(record, *columns.turn)) : board->turn;
  draft.turn = side_named(turn, marks);
  if (!draft.turn && !turn.empty() && turn != "?") return problems::row_unknown_turn(turn);
  for (std::size_t extra = columns.width; extra < record.fields.size(); ++extra)
    if (!trim(record.fields[extra].text).empty()) return problems::row_extra_field();
  for (const std::size_t column : columns.move) {
    if (!draft.move.empty()) draft.move += columns.joiner;
    draft.move += trim(field_at(record, column));
  }
  draft.record = &record;
  return std::nullopt;
}

/// `0` is an empty cell, but beside dots, in a table without an O, it is most likely the letter.
void refuse_zero_as_mark(std::span<const Record> records, const Columns& columns, const Rules& rules) {
  std::set<std::string> seen;
  for (const Record& record : records) {
    const std::vector<std::string> marks = board_in(record, columns, rules).value_or(BoardText{}).marks;
    seen.insert(marks.begin(), marks.end());
    if (seen.contains("o") || seen.contains("-1") || seen.contains("2")) return;
  }
  for (const std::string empty : {".", "_", "-", ""})
    if (seen.contains("0") && seen.contains(empty))
      fail(problems::table_zero_mark(empty + (seen.contains("1") ? ",1,0" : ",X,0")));
}

/// Whether the boards show that it is O who goes first in this table.
bool second_mark_opens(std::span<const Draft> drafts, const Rules& rules) {
  if (!rules.start.taken().empty()) return false;
  std::array<std::size_t, 2> votes{};
  for (const Draft& draft : drafts) {
    if (draft.row.known != rules.cells()) continue;
    const std::size_t x = draft.row.pieces[0].size();
    const std::size_t o = draft.row.pieces[1].size();
    if (x != o) ++votes[x > o ? 0 : 1];
    if (x == o && x < rules.pieces && draft.turn) ++votes[index(*draft.turn)];
  }
  return votes[1] > 10 * votes[0];
}

bool has_no_move(const Draft& draft) {
  return std::ranges::count(split("-1 - null none nan"), lower_case(draft.move)) > 0 || draft.move.empty();
}

bool fits_board(const Row& row, Move move) {
  const CellSet taken = row.pieces[0] | row.pieces[1];
  return !taken.has(move.to) && !(row.known - taken).has(move.from);
}

/// The one naming under which the moves land on empty cells. A few wrong rows do not hide it.
Naming infer_naming(std::span<const Draft> drafts, const Rules& rules) {
  struct Fit {
    Naming naming;
    std::size_t unknown = 0;
    std::size_t misfits = 0;
    std::vector<std::vector<Move>> moves{};
  };
  constexpr std::size_t sample = 1000;
  std::vector<Fit> fits;
  for (Naming& naming : usual_namings(rules)) {
    Fit fit{std::move(naming)};
    for (std::size_t i = 0; i < drafts.size(); i += 1 + drafts.size() / sample) {
      if (has_no_move(drafts[i])) continue;
      const std::vector<Move>& moves =
          fit.moves.emplace_back(parse_moves(fit.naming, drafts[i].move).value_or(std::vector<Move>{}));
      const auto lands = [&](Move move) { return fits_board(drafts[i].row, move); };
      fit.unknown += moves.empty() ? 1U : 0U;
      fit.misfits += moves.empty() || !std::ranges::all_of(moves, lands) ? 1U : 0U;
    }
    if (2 * fit.unknown <= fit.moves.size() && std::ranges::count(fits, fit.moves, &Fit::moves) == 0)
      fits.push_back(std::move(fit));
  }
  if (fits.empty()) fail(problems::table_unknown_cells());
  std::ranges::stable_sort(fits, {}, &Fit::misfits);
  const Fit& best = fits[0];
  if (best.naming.scheme == "rules" && (fits.size() == 1 || best.misfits == 0)) return best.naming;
  if (best.misfits > std::max<std::size_t>(1, best.moves.size() / 10))
    fail(problems::table_no_naming_fits(best.naming.scheme));
  if (fits.size() > 1 && fits[1].misfits <= 2 * best.misfits)
    fail(problems::table_two_namings(best.naming.scheme, fits[1].naming.scheme));
  return best.naming;
}

/// Whose turn a row is about. Once all pieces are down, only the piece that it slides can tell.
std::optional<Side> side_of(const Draft& draft, const Rules& rules) {
  if (draft.turn) return draft.turn;
  if (draft.row.known == rules.cells())
    if (const auto side = side_by_count(rules, {draft.row.pieces})) return side;
  for (const Side side : both_sides)
    if (!draft.row.moves.empty() && std::ranges::all_of(draft.row.moves, [&](Move move) {
          return draft.row.pieces[index(side)].has(move.from);
        }))
      return side;
  return std::nullopt;
}

/// Where a fix would write another move, and in what wrapping.
Span move_span(const Source& source, const Columns& columns, Draft& draft) {
  if (columns.move.size() != 1 || columns.move[0] >= draft.record->fields.size()) return {};
  const Span field = draft.record->fields[columns.move[0]].span;
  const std::string_view written = trim(source.text(field));
  if (written.starts_with('[')) {
    const bool quoted = written.find('"') != std::string_view::npos;
    draft.row.opening = quoted ? "[\"" : "[";
    draft.row.closing = quoted ? "\"]" : "]";
  }
  const auto begin = static_cast<std::size_t>(written.data() - source.text().data());
  return {begin, begin + written.size()};
}

void add_row(const Source& source, const Rules& rules, const Columns& columns, Draft& draft, Table& table) {
  Outline& outline = table.outline;
  const auto id = static_cast<StatementId>(table.rows.size());
  draft.row.moves = parse_moves(outline.naming, draft.move).value_or(std::vector<Move>{});
  const Statement statement{StatementKind::row, draft.record->span, move_span(source, columns, draft),
                            draft.record->span, no_statement,       side_of(draft, rules)};
  if (draft.row.moves.empty()) {
    // Tables often list the ended games too, without a move.
    const Position position{draft.row.pieces, statement.side.value_or(Side::first)};
    if (has_no_move(draft) &&
        (legal_moves(rules, position).empty() || has_won(rules, position.to_move, position.mover())))
      return;
    outline.parse_errors.push_back(
        {Code::unreadable, id, statement.focus.empty() ? statement.span : statement.focus,
         has_no_move(draft) ? problems::row_no_move() : problems::row_unknown_move(draft.move)});
  }
  if (statement.side && (draft.turn || draft.row.known == rules.cells()) &&
      std::ranges::count(outline.sides, *statement.side) == 0)
    outline.sides.push_back(*statement.side);
  outline.names_slides = outline.names_slides || std::ranges::any_of(draft.row.moves, &Move::is_slide);
  outline.statements.push_back(statement);
  table.rows.push_back(std::move(draft.row));
}

}  // namespace

std::optional<Table> read_table(const Source& source, const Rules& rules, const TableOptions& options) {
  const Marks marks = options.marks.empty() ? usual_marks() : marks_from_option(options.marks);
  std::string column = options.column;
  std::optional<Grid> grid = find_grid(source, rules, marks, column);
  if (!grid) return std::nullopt;
  Columns& columns = grid->columns;
  const auto records = std::span(grid->records).subspan(columns.first_row);
  if (records.size() > limits::table_rows) fail(problems::limit_rows(limits::table_rows));
  find_move(grid->records, rules, marks, column, columns);
  if (options.marks.empty()) refuse_zero_as_mark(records, columns, rules);

  Table table;
  Outline& outline = table.outline;
  outline.form = Form::table;
  std::vector<Draft> drafts;
  for (const Record& record : records) {
    const auto is_header = [](const Field& field, const std::string& name) {
      return trim(field.text) == name;
    };
    if (trim(field_at(record, 0)).starts_with('#') || field_at(record, 0).starts_with("```") ||
        std::ranges::equal(record.fields, columns.header, is_header))
      continue;
    Draft draft;
    if (auto problem = read_draft(record, columns, rules, marks, draft))
      outline.parse_errors.push_back({Code::unreadable, no_statement, record.span, *std::move(problem)});
    else
      drafts.push_back(std::move(draft));
  }
  if (drafts.empty() && outline.parse_errors.empty()) fail(problems::file_no_instruction());
  if (outline.parse_errors.size() > drafts.size()) {
    const ParseError& typical = outline.parse_errors[outline.parse_errors.size() / 2];
    fail(located(typical.reason, source.locate(typical.span.begin)));
  }
  if (options.marks.empty() && second_mark_opens(drafts, rules)) {
    for (Draft& draft : drafts) {
      std::swap(draft.row.pieces[0], draft.row.pieces[1]);
      if (draft.turn) draft.turn = other(*draft.turn);
    }
    outline.remarks.push_back(problems::remark_second_mark_opens());
  }
  const auto reads_any = [&](const Naming& naming) {
    return std::ranges::any_of(
        drafts, [&](const Draft& draft) { return parse_moves(naming, draft.move).has_value(); });
  };
  // `--cells` may be meant for the other file of a `diff`.
  const bool is_named = options.naming && (reads_any(*options.naming) || !reads_any(own_naming(rules)));
  outline.naming = is_named ? *options.naming : infer_naming(drafts, rules);
  for (Draft& draft : drafts) add_row(source, rules, columns, draft, table);
  if (table.rows.empty()) fail(problems::file_no_instruction());
  std::ranges::sort(outline.sides);
  if (columns.chose_move && !columns.header.empty())
    outline.remarks.push_back(problems::remark_column(columns.header[columns.move[0]]));
  return table;
}

}  // namespace tateti
