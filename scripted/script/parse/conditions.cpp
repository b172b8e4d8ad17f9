// The grammar of a condition, and the meaning of each test in it:
//
//     condition   = conjunction { O conjunction }
//     conjunction = unary { Y unary }
//     unary       = NO unary | "(" condition ")" | test
//
// Each kind of test lists the words that it has a use for. Any other word might change the meaning, so it
// makes the test unreadable.
#include <iterator>

#include "scripted/script/parse/condition_words.hpp"
#include "scripted/script/problems.hpp"
#include "scripted/strategy/problems.hpp"

namespace tateti {
namespace {

using enum Word;

CellList all_cells(const TestWords& test) {
  CellList cells;
  for (const ListedCells& item : test.items) {
    cells.region = cells.region | item.cells.region;
    std::ranges::copy(item.cells.named, std::back_inserter(cells.named));
  }
  return cells;
}

/// "Tiene las esquinas" and "hay esquinas libres" are both plural, but only the first means all of them.
bool means_each(const TestWords& test, const ListedCells& item) {
  return test.said(all) ||
         (item.plural && !test.said(from) && !test.said(any) && (item.definite || !test.said(have)));
}

/// "El centro y una esquina", "A y I o C y G": each item is a test of its own.
Junction items_held(const TestWords& test, Holder holder) {
  // "A y B no estan libres" denies it of each cell, not of the pair.
  const bool turned = test.negated_after_cells;
  Junction choices{turned, {}};
  Junction group{!turned, {}};
  const bool commas_choose = test.joins_with(or_) || test.said(any);
  for (const ListedCells& item : test.items) {
    if (item.after == or_ || (item.after != none && commas_choose && !test.joins_with(and_)))
      choices.operands.push_back({std::exchange(group, {!turned, {}})});
    group.operands.push_back({CellsHeld{item.cells, holder, means_each(test, item) != turned}});
  }
  choices.operands.push_back({std::move(group)});
  return choices;
}

class ConditionParser {
 public:
  ConditionParser(Cursor& cursor, bool label) : cursor_(cursor), label_(label) {}

  Condition junction(bool all_of, std::size_t depth) {
    Junction joined{all_of, {}};
    do {
      joined.operands.push_back(all_of ? unary(depth) : junction(true, depth));
      if (cursor_.sees({comma}) && cursor_.sees({and_, or_}, 1)) cursor_.next();
    } while (cursor_.accept(all_of ? and_ : or_));
    return joined.operands.size() == 1 ? std::move(joined.operands[0]) : Condition{std::move(joined)};
  }

 private:
  Condition unary(std::size_t depth) {
    if (depth > limits::nesting) fail(problems::limit_nesting(limits::nesting));
    if (auto test = who_starts()) return *std::move(test);
    if (cursor_.sees({not_})) {
      auto negation = negation_at(cursor_);
      cursor_.next();
      Condition inner = unary(depth + 1);
      inner.negated = !inner.negated;
      inner.negation = std::move(negation);
      return inner;
    }
    if (!cursor_.accept(open)) return interpret(gather_test(cursor_, label_));
    Condition inner = junction(false, depth + 1);
    if (!cursor_.accept(close)) cursor_.reject(problems::read_expected_parenthesis());
    return inner;
  }

  /// "If you go first" and "si empieza el rival" hold on our first turn.
  std::optional<Condition> who_starts() {
    if (label_ || cursor_.sees({open, piece}) || !cursor_.rules.start.taken().empty()) return std::nullopt;
    Cursor words = cursor_;
    words.end_before({comma, then, colon, and_, or_, close});
    const auto heading = parse_heading(words);
    if (!heading || !heading->is_plain) return std::nullopt;
    cursor_.at = words.size();
    const CellList everywhere{{}, cursor_.rules.cells()};
    return Condition{
        Junction{true,
                 {{CellsHeld{everywhere, Holder::ours, false}, true},
                  {CellsHeld{everywhere, Holder::rivals, false}, heading->side == Side::first}}}};
  }

  Condition interpret(const TestWords& test) {
    note_subject(test);
    Condition condition{{}, test.negated, test.negation};
    const bool last_move = test.said(play) && subject_ == Owner::rivals && !test.joins_with(and_);
    if (test.pattern) {
      require(test.items.empty() && !test.names_piece() && says_only(test, {pattern, board}));
      condition.test = *test.pattern;
    } else if (test.said(opposite_corners)) {
      condition.test = a_pair_of_corners(test);
    } else if (test.is_about_a_move()) {
      condition.test = can_play(test);
    } else if (test.items.empty() && test.said(board) && test.said(free)) {
      require(!test.names_piece() && says_only(test, {board, free, all}));
      condition.test = CellsHeld{{{}, cursor_.rules.cells()}, Holder::nobody, true};
    } else if (test.items.empty()) {
      cursor_.reject(test.words.empty() ? problems::read_expected_condition()
                                        : problems::read_expected_cell());
    } else if (test.names_piece() || last_move) {
      condition.test = piece_on(test);
    } else if (test.has_holder()) {
      condition.test = cells_held(test);
      if (test.items.size() > 1 || !test.items[0].cells.region.empty()) condition.negation.reset();
    } else {
      require(label_ && says_only(test, {any}));
      condition.test = PieceOn{std::nullopt, all_cells(test)};
    }
    return condition;
  }

  /// A verb without a subject keeps the one before it: "el rival tiene A y tiene C".
  void note_subject(const TestWords& test) {
    if (test.said(rival)) {
      require(test.voice != Voice::ours);
      subject_ = Owner::rivals;
    } else if (test.said(we) || test.voice == Voice::ours) {
      subject_ = Owner::ours;
    } else if (test.piece) {
      subject_ = test.piece->piece.owner;
    } else if (test.names_someone || test.voice == Voice::impersonal ||
               !(test.said(have) || test.said(can) || test.said(play) || test.ordinal != 0)) {
      subject_.reset();
    }
  }

  Owner subject() const {
    if (!subject_) cursor_.reject(problems::read_whose(), true);
    return *subject_;
  }

  void require(bool clear) const {
    if (!clear) cursor_.reject(problems::read_unclear_condition());
  }

  static bool says_only(const TestWords& test, std::set<Word> useful) {
    useful.insert({is, is_not, not_, nor, player, at, to, from, comma});
    return std::ranges::includes(useful, test.words);
  }

  /// The same for a test about what can be played.
  static bool asks_only_for(const TestWords& test, std::set<Word> tactics) {
    tactics.insert({piece_word, we, rival, can, have, play, then, free, any});
    return says_only(test, std::move(tactics));
  }

  Holder holder(const TestWords& test) const {
    if (test.said(free)) {
      require(!test.said(taken) && !test.said(rival));
      return Holder::nobody;
    }
    if (!subject_ && !test.names_someone && (test.said(taken) || test.voice == Voice::impersonal))
      return Holder::anybody;
    return subject() == Owner::ours ? Holder::ours : Holder::rivals;
  }

  PieceOn piece_on(const TestWords& test) const {
    require(says_only(test, {piece, piece_word, we, rival, have, play, any}));
    if (!test.piece) return {PieceRef{{subject(), test.ordinal}, {}}, all_cells(test)};
    require(!test.said(rival) || test.piece->piece.owner == Owner::rivals);
    return {test.piece, all_cells(test)};
  }

  decltype(Condition::test) cells_held(const TestWords& test) const {
    require(says_only(test, {piece_word, we, rival, have, play, free, taken, all, any}));
    const bool both = test.joins_with(and_) && test.joins_with(or_);
    // "Juega en A, C, G e I" lists choices, though it says "and".
    const bool played_many = test.said(play) && test.items.size() > 2 && test.joins_with(comma);
    require(!played_many && !(both && (test.joins_with(comma) || test.said(any))));
    const CellList cells = all_cells(test);
    if (both || (test.items.size() > 1 && !cells.region.empty())) return items_held(test, holder(test));
    const bool every =
        cells.region.empty() ? !test.joins_with(or_) && !test.said(any) : means_each(test, test.items[0]);
    return CellsHeld{cells, holder(test), every != test.negated_after_cells};
  }

  Junction a_pair_of_corners(const TestWords& test) const {
    require(test.has_holder() && test.items.empty() && !test.names_piece() &&
            says_only(test, {opposite_corners, piece_word, we, rival, have, play, free, taken, any}));
    Junction pairs{false, {}};
    for (const Cell cell : corner_cells(cursor_.rules))
      if (const Cell across = opposite_cell(cursor_.rules, cell); across != Cell::none && cell < across)
        pairs.operands.push_back({CellsHeld{{{}, CellSet::of(cell).with(across)}, holder(test), true}});
    return pairs;
  }

  CanPlay can_play(const TestWords& test) const {
    const Owner who = subject_.value_or(Owner::ours);
    CanPlay can_play{who, {}};
    if (!subject_)
      can_play.doubt =
          test.said(two_in_line) || test.names_someone ? CanPlay::Doubt::unknown : CanPlay::Doubt::assumed;
    std::vector<Option>& options = can_play.action.options;
    if (test.has_tactic()) {
      options.push_back({tactic(test)});
      if (test.said(opposite) && !test.said(can)) {  // "the corner opposite mine is free"
        if (who == Owner::ours && test.said(we) && !test.said(have)) options[0].across_from = Owner::ours;
        can_play.who = Owner::ours;
      }
      return can_play;
    }
    require(asks_only_for(test, {}) && !test.joins_with(and_) && (who == Owner::ours || !test.items.empty()));
    const bool any_cell =
        test.items.empty() && test.says_cell && test.said(free) && (test.said(have) || test.said(any));
    options = (any_cell ? CellList{{}, cursor_.rules.cells()} : all_cells(test)).options();
    return can_play;
  }

  Tactic tactic(const TestWords& test) const {
    const CellList cells = all_cells(test);
    if (test.said(opposite)) {
      require((test.said(can) || test.said(free)) && asks_only_for(test, {opposite}) && cells.named.empty() &&
              (cells.region.empty() || cells.region == cursor_.region(corner)));
      return Tactic::opposite_corner;
    }
    require((test.said(can) || test.said(have) || test.said(free)) && test.items.empty());
    // "Can make two in a row" is a move short of "has two in a row".
    require(!test.said(two_in_line) || !test.said(can));
    if (asks_only_for(test, {win, two_in_line})) return Tactic::win;
    if (asks_only_for(test, {fork})) return Tactic::fork;
    require(asks_only_for(test, {block, fork}));
    return test.said(fork) ? Tactic::block_fork : Tactic::block;
  }

  Cursor& cursor_;
  bool label_;
  std::optional<Owner> subject_;
};

}  // namespace

Condition parse_condition(Cursor& cursor, bool label) {
  return ConditionParser(cursor, label).junction(false, 0);
}

}  // namespace tateti
