#include "scripted/script/mutations.hpp"

#include <algorithm>

#include "scripted/script/cell_names.hpp"
#include "scripted/script/items.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// A toggle that trades `target` for `value` and back.
template <class T>
std::function<void()> trade(T& target, T value) {
  return [&target, held = std::move(value)]() mutable { std::swap(target, held); };
}

CellSet repeated_in(std::span<const CellRef> list) {
  CellSet seen;
  CellSet repeated;
  for (const CellRef& written : list)
    if (written.cell != Cell::none) (seen.has(written.cell) ? repeated : seen).add(written.cell);
  return repeated;
}

class Editor {
 public:
  Editor(const Source& source, const Rules& rules, Script& script, StatementId statement)
      : source_(source), rules_(rules), script_(script), statement_(statement) {}

  std::vector<Mutation> mutations() && {
    Node& node = script_.nodes[statement_];
    if (auto* action = std::get_if<Action>(&node.content)) vary(*action);
    // An empty arm needs a move. An edit to its condition could only hide that.
    if (auto* arm = std::get_if<Arm>(&node.content);
        arm != nullptr && arm->condition && !node.children.empty())
      for_each_test(*arm->condition, [&](Condition& condition) { vary(condition); });
    swap_with_next();
    return std::move(found_);
  }

 private:
  void add(EditKind kind, std::vector<TextEdit> edits, std::function<void()> toggle) {
    found_.push_back({kind, statement_, std::move(edits), std::move(toggle)});
  }

  /// A cell's name, in the letter case of the one that the author wrote as `like`.
  std::string spelt(Cell cell, CellRef like) const {
    const std::vector<std::string>& names = script_.outline.naming.names;
    std::string name = name_in_script(names[index(cell)]);
    const std::string_view written = source_.text(like.span);
    if (written.ends_with(names[index(like.cell)])) return name;
    if (written == lower_case(written) && written != upper_case(written)) return lower_case(name);
    return written == upper_case(written) && written != lower_case(written) ? upper_case(name) : name;
  }

  void replace(CellRef& written, Cell cell, bool is_repeated) {
    if (written.span.empty()) return;
    add(EditKind::cell, {{written.span, spelt(cell, written)}}, trade(written.cell, cell));
    found_.back().ends_repetition = is_repeated;
  }

  void vary(CellRef& written, bool is_repeated = false) {
    for (const Cell cell : rules_.cells())
      if (cell != written.cell) replace(written, cell, is_repeated);
  }

  /// The cells for which the other arms of this chain are written, if all ask about the same piece.
  CellSet cells_of_other_arms() const {
    const auto test_of = [&](StatementId id) -> const PieceOn* {
      const std::optional<Condition>& condition = std::get<Arm>(script_.nodes[id].content).condition;
      return condition && !condition->negated ? std::get_if<PieceOn>(&condition->test) : nullptr;
    };
    const auto piece_of = [](const PieceOn& test) { return test.piece.value_or(PieceRef{}).piece; };
    const PieceOn* own = test_of(statement_);
    CellSet cells;
    for (const StatementId id : script_.nodes[script_.outline.statements[statement_].parent].children)
      if (const PieceOn* test = test_of(id);
          id != statement_ && own != nullptr && test != nullptr && piece_of(*test) == piece_of(*own))
        cells = cells | test->cells.all();
    return cells;
  }

  /// Equally good edits go by their order, so those that leave `cell` in order with its neighbours lead.
  void replace_each(std::vector<CellRef>& list, Cell cell, CellSet repeated) {
    for (const bool in_order : {true, false})
      for (std::size_t i = 0; i < list.size(); ++i)
        if (in_order ==
            ((i == 0 || list[i - 1].cell < cell) && (i + 1 == list.size() || cell < list[i + 1].cell)))
          replace(list[i], cell, repeated.has(list[i].cell));
  }

  void vary(std::optional<PieceRef>& written) {
    if (!written || written->span.empty()) return;
    const std::string_view text = source_.text(written->span);
    const std::string prefix(text.substr(0, text.find_first_of("0123456789")));
    for (std::size_t number = 1; number <= std::min(rules_.pieces, limits::piece_number); ++number)
      if (number != written->piece.number)
        add(EditKind::piece, {{written->span, prefix + std::to_string(number)}},
            trade(written->piece.number, static_cast<std::uint8_t>(number)));
  }

  template <class Item>
  void drop_each(std::vector<Item>& items, std::span<const CellRef> cells, CellSet repeated) {
    if (cells.size() < 2 || std::ranges::any_of(cells, [](const CellRef& cell) { return cell.span.empty(); }))
      return;
    for (std::size_t i = 0; i < items.size(); ++i) {
      std::vector<Item> shorter = items;
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i));
      add(EditKind::surplus_cell, {removal_from(cells, i)}, trade(items, std::move(shorter)));
      found_.back().ends_repetition = repeated.has(cells[i].cell);
    }
  }

  void vary(std::vector<CellRef>& list) {
    if (list.empty() || list.size() > max_cells) return;
    CellSet listed;
    for (const CellRef& cell : list) listed.add(cell.cell);
    const CellSet repeated = repeated_in(list) | cells_of_other_arms();
    for (const Cell cell : rules_.cells() - listed) replace_each(list, cell, repeated);
    drop_each(list, list, repeated);
    const Span first = list.front().span;
    if (first.empty()) return;
    // A new cell goes first, where a comma is right whatever joins the others.
    const bool tight = list.size() > 1 && source_.text({first.end, list[1].span.begin}) == ",";
    for (const Cell cell : rules_.cells() - listed) {
      std::vector<CellRef> longer = list;
      longer.push_back({cell, {}});
      add(EditKind::missing_cell,
          {{first, spelt(cell, list.front()) + (tight ? "," : ", ") + std::string(source_.text(first))}},
          trade(list, std::move(longer)));
    }
  }

  void vary(Action& action) {
    if (action.options.size() > max_cells) return;
    vary(action.piece);
    vary(action.from);
    std::vector<CellRef> cells;
    for (const Option& option : action.options)
      cells.push_back(option.from.cell == Cell::none && option.such_that.empty() ? option.to : CellRef{});
    const CellSet repeated = repeated_in(cells);
    for (Option& option : action.options) {
      vary(option.from);
      vary(option.to, !option.to.span.empty() && repeated.has(option.to.cell));
    }
    drop_each(action.options, cells, repeated);
  }

  void vary(Condition& condition) {
    if (auto* test = std::get_if<PieceOn>(&condition.test)) {
      vary(test->piece);
      vary(test->cells.named);
    }
    if (auto* test = std::get_if<CellsHeld>(&condition.test)) {
      const CellSet repeated = repeated_in(test->cells.named);
      for (CellRef& cell : std::span(test->cells.named).first(std::min(max_cells, test->cells.named.size())))
        vary(cell, repeated.has(cell.cell));
    }
    if (condition.negation)
      add(EditKind::negation, {*condition.negation}, trade(condition.negated, !condition.negated));
  }

  /// Two moves in a row, or two rules of a list.
  void swap_with_next() {
    const std::vector<Statement>& statements = script_.outline.statements;
    const Statement& statement = statements[statement_];
    if (statement.parent == no_statement ||
        (statement.kind != StatementKind::action && statement.kind != StatementKind::chain))
      return;
    Block& block = script_.nodes[statement.parent].children;
    const auto here = std::ranges::find(block, statement_);
    if (here + 1 == block.end()) return;
    const Statement& next = statements[here[1]];
    if (next.kind != StatementKind::action && next.kind != StatementKind::chain) return;
    const auto spans = swapped_text(source_, script_, statement_, here[1]);
    if (!spans) return;
    const auto [one, other] = *spans;
    const std::vector<TextEdit> edits{{one, std::string(source_.text(other))},
                                      {other, std::string(source_.text(one))}};
    if (statement.in_list)
      add(EditKind::swap, edits, [here] { std::swap(here[0], here[1]); });
    else if (statement.kind == StatementKind::action && next.kind == StatementKind::action)
      add(EditKind::swap, edits,
          [&a = script_.nodes[here[0]], &b = script_.nodes[here[1]]] { std::swap(a, b); });
  }

  const Source& source_;
  const Rules& rules_;
  Script& script_;
  StatementId statement_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> script_mutations(const Source& source, const Rules& rules, Script& script,
                                       StatementId statement) {
  return Editor(source, rules, script, statement).mutations();
}

TextEdit removal_from(std::span<const CellRef> list, std::size_t item) {
  if (item == 0) return {{list[0].span.begin, list[1].span.begin}, ""};
  return {{list[item - 1].span.end, list[item].span.end}, ""};
}

}  // namespace tateti
