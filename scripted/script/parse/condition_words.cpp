#include "scripted/script/parse/condition_words.hpp"

#include "scripted/script/problems.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

using enum Word;

Pattern pattern_of(const Cursor& cursor) {
  const std::string marks = join(split(cursor.peek().text, "/| "), "");
  if (marks.size() != cursor.rules.size())
    throw ClauseError{problems::read_pattern_size(marks.size(), cursor.rules.size()), cursor.peek().span,
                      marks.size() < cursor.rules.size() && cursor.peek(1).span.empty()};
  Pattern pattern;
  for (const Cell cell : cursor.rules.cells()) {
    switch (marks[index(cell)]) {
      case 'x': pattern.by_side[0].add(cell); break;
      case 'o': pattern.by_side[1].add(cell); break;
      case 'n':
      case 'm': pattern.ours.add(cell); break;
      case 'r':
      case 't': pattern.rivals.add(cell); break;
      case '?': break;
      default: pattern.empty.add(cell);
    }
  }
  return pattern;
}

class TestGatherer {
 public:
  TestGatherer(Cursor& cursor, bool label) : cursor_(cursor), label_(label) {}

  TestWords gather() && {
    while (!cursor_.done() && (!is_whole() || trails()) && step()) {
    }
    if (said(two_in_line)) skip_free_third();
    if (test_.has_tactic() && cursor_.sees({to}) && cursor_.sees({rival}, 1))
      cursor_.at += 2;  // "ganar al rival"
    return std::move(test_);
  }

 private:
  bool said(Word word) const { return test_.said(word); }
  bool has_cells() const { return !test_.items.empty(); }

  bool is_whole() const {
    if (test_.pattern || said(opposite_corners)) return true;
    if (test_.has_tactic()) return said(can) || said(free) || (said(have) && !said(Word::opposite));
    return has_cells() && (test_.names_piece() || said(can) || test_.has_holder() ||
                           (label_ && !cursor_.sees({is, is_not, not_, free, taken})));
  }

  /// The few words that still belong to a test that is already whole.
  bool trails() const {
    if (test_.pattern || test_.names_piece()) return false;
    if (test_.has_tactic() && !said(rival) && cursor_.sees({rival})) return true;  // "puede ganar el rival"
    if (cursor_.sees({free})) return said(have) && !said(free);
    if (cursor_.sees({fork})) return said(block) && !said(fork);
    if (cursor_.sees({opposite})) return has_cells() && !said(Word::opposite);
    if (cursor_.sees({corner})) return said(Word::opposite) && !has_cells();
    return said(taken) && cursor_.sees({rival, we}) && cursor_.peek().cell == Cell::none;
  }

  /// "... and the third is free" is what "two in a row" means anyway.
  void skip_free_third() {
    const std::size_t last = cursor_.sees({is}, 2) ? 3 : 2;
    if (cursor_.sees({and_}) && cursor_.sees({third, free}, 1) && cursor_.sees({free}, last))
      cursor_.at += last + 1;
  }

  /// Takes the next token if it belongs to this test.
  bool step() {
    const bool after_preposition =
        said(at) || said(is) || said(is_not) || (label_ && test_.words.empty() && !test_.piece);
    const bool cell_is_due =
        said(have) && !said(at) ? cursor_.peek(1).cell != Cell::none : after_preposition && !said(can);
    if (!has_cells() && (cursor_.sees_cell(cell_is_due) || cursor_.sees_region())) {
      take_item(none);
      for (Word joint = take_separator(); joint != none; joint = take_separator()) take_item(joint);
      return true;
    }
    if (cursor_.sees_ordinal()) {
      test_.ordinal = cursor_.next_ordinal();
      return true;
    }
    const Token& token = cursor_.peek();
    switch (token.word) {
      case piece:
        if (test_.piece) return false;
        test_.piece = PieceRef{token.piece, token.span};
        break;
      case pattern: test_.pattern = pattern_of(cursor_); break;
      case nor:  // "is neither A nor C", "no es ni A ni C"
        if (has_cells()) return false;
        test_.negated = true;
        test_.negation.reset();
        break;
      case not_:
      case is_not:
        test_.negated = !test_.negated;
        test_.negation = negation_at(cursor_);
        test_.negated_after_cells = has_cells();
        break;
      case start:  // "el rival empieza en una esquina"
        if (has_cells() || !cursor_.sees({at}, 1)) return false;
        test_.ordinal = 1;
        cursor_.next();
        return true;
      case place:
      case slide:
      case play:
        if (has_cells() || (said(free) && !said(can))) return false;
        // "Ocupa el centro" is about where a piece stands, not about the last move.
        test_.words.insert(token.text == "ocupa" || token.text.starts_with("occup") ? have : play);
        [[fallthrough]];
      case is:
      case have:
      case can:
        if (test_.voice == Voice::unsaid) test_.voice = token.voice;
        if (!test_.negation) test_.negation = negation_at(cursor_);
        break;
      case win:
      case block:
      case fork:
        if (said(free)) return false;
        break;
      case then:  // "puedo hacer una bifurcacion"
        if (!said(can) || token.text != "hacer") return false;
        break;
      case comma:  // "en , A, B"
        if (!after_preposition || has_cells() || cursor_.peek(1).cell == Cell::none ||
            test_.is_about_a_move())
          return false;
        break;
      case player: test_.names_someone = test_.names_someone || !said(rival); break;
      case piece_word: test_.names_someone = test_.names_someone || token.text == "x"; break;
      case at:
      case to:
      case from:
      case we:
      case rival:
      case free:
      case taken:
      case board:
      case all:
      case any:
      case opposite:
      case opposite_corners:
      case two_in_line: break;
      default: return false;
    }
    test_.says_cell = test_.says_cell || token.aside == noun;
    // In "me puede ganar", someone else does it to us.
    const bool is_object = (token.text == "me" || token.text == "nos" || token.text == "te") &&
                           cursor_.sees({can}, 1) && cursor_.peek(1).voice == Voice::unsaid;
    if (!cursor_.sees_verb()) test_.words.insert(is_object ? rival : token.word);
    cursor_.next();
    return true;
  }

  void take_item(Word after) {
    ListedCells& item = test_.items.emplace_back(ListedCells{{}, after});
    if (cursor_.sees_region()) {
      item.definite = cursor_.peek().text.find(' ') != std::string::npos;
      item.cells.region = cursor_.region(cursor_.next().word);
      item.plural = cursor_.peek().span == cursor_.previous().span && cursor_.accept(all);
      if (cursor_.peek().cell == Cell::none || cursor_.peek().word != none) return;
    }
    item.cells = {{cursor_.next_cell()}, {}};  // in "el centro E" the word only describes the cell
  }

  /// The word that goes on with the list; nothing if what follows is a test or a statement of its own.
  Word take_separator() {
    const std::size_t begin = cursor_.at;
    cursor_.skip({comma});
    // Before an "i" sound, Spanish "y" becomes "e".
    const bool spanish_e =
        cursor_.at == begin && cursor_.peek().text == "e" && cursor_.peek(1).cell != Cell::none;
    Word joint = cursor_.sees({or_, nor}) ? or_ : spanish_e || cursor_.sees({and_}) ? and_ : comma;
    if (cursor_.at > begin && cursor_.sees_conjunction_as_cell()) joint = comma;
    // In "tiene A, y B y C estan libres" the comma ends the list.
    const bool ends = joint == and_ && cursor_.at > begin && test_.has_holder() && !test_.joins_with(comma);
    if (joint != comma) cursor_.next();
    if (cursor_.sees({to}) && cursor_.sees_region(1)) cursor_.next();
    const bool item = cursor_.sees_cell(true) || (joint != comma && cursor_.sees_region());
    const std::size_t verb = cursor_.sees({all}, 1) ? 2 : 1;
    const bool starts_test = (test_.names_piece() || test_.has_holder()) &&
                             cursor_.sees({is, is_not, not_, free, taken, dash, have, can}, verb);
    if (cursor_.at > begin && item && !starts_test && !ends) return joint;
    cursor_.at = begin;
    return none;
  }

  Cursor& cursor_;
  bool label_;
  TestWords test_;
};

}  // namespace

bool TestWords::has_tactic() const {
  return said(win) || said(block) || said(fork) || said(two_in_line) || said(Word::opposite);
}

bool TestWords::is_about_a_move() const {
  if (names_piece()) return false;
  if (has_tactic() || said(can)) return true;
  return items.empty() && !said(rival) && !said(board) && (said(free) || voice == Voice::impersonal);
}

bool TestWords::has_holder() const {
  return said(free) || said(taken) || said(rival) || said(we) || said(play) ||
         (said(have) && (voice != Voice::impersonal || said(piece_word)));
}

bool TestWords::joins_with(Word conjunction) const {
  return std::ranges::count(items, conjunction, &ListedCells::after) > 0;
}

TestWords gather_test(Cursor& cursor, bool label) { return TestGatherer(cursor, label).gather(); }

std::optional<TextEdit> negation_at(const Cursor& cursor) {
  const Token& token = cursor.peek();
  const std::string_view written = cursor.source.text(token.span);
  const auto styled = [&](const std::string& word) { return written[0] >= 'a' ? word : upper_case(word); };
  if (token.word == is_not) return TextEdit{token.span, "="};
  if (token.word == not_ && cursor.peek(1).span.begin >= token.span.end)
    return TextEdit{
        {token.span.begin, token.reach > token.span.end ? token.span.end : cursor.peek(1).span.begin}, ""};
  if (token.text == "=" || token.text == "==") return TextEdit{token.span, token.text == "=" ? "<>" : "!="};
  if (token.text == "is" || token.text == "are")
    return TextEdit{token.span, std::string(written) + styled(" not")};
  const Meaning* meaning = look_up(token.text);
  if (meaning == nullptr || meaning->language != Language::spanish || token.word == not_) return std::nullopt;
  return TextEdit{token.span, styled("no ") + std::string(written)};
}

}  // namespace tateti
