// The grammar of a condition:
//
//     condition   = conjunction { O conjunction }
//     conjunction = unary { Y unary }
//     unary       = NO unary | "(" condition ")" | test
//
// The words of a test come in any order, and it ends as soon as it says something whole.
#include <set>

#include "scripted/read/cursor.hpp"
#include "solver/notation.hpp"

namespace tateti {
namespace {

using enum Word;

Pattern pattern_of(const Cursor& cursor) {
  const std::string marks = join(split(cursor.peek().text, "/ "), "");
  if (marks.size() != cursor.rules.size())
    throw Misread{{"read.pattern-size", {std::to_string(marks.size()), std::to_string(cursor.rules.size())}},
                  cursor.peek().span,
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

/// The edit that adds or removes the negation at the current token, in the author's language and letter case.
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
  if (meaning == nullptr || meaning->tongue != Tongue::spanish || token.word == not_) return std::nullopt;
  return TextEdit{token.span, styled("no ") + std::string(written)};
}

class TestParser {
 public:
  TestParser(Cursor& cursor, bool label) : cursor_(cursor), label_(label) {}

  Condition parse() && {
    while (step()) {
    }
    if (pattern_) {
      result_.test = *pattern_;
    } else if (said(opposite_corners)) {
      result_.test = a_pair_of_corners();
    } else if (is_about_a_move()) {
      result_.test = can_play();
    } else if (!has_cells()) {
      cursor_.reject(words_.empty() && !piece_ ? "read.expected-condition" : "read.expected-cell");
    } else if (piece_ || ordinal_ != 0 || (said(rival) && said(play))) {
      if (said(free) || said(can)) cursor_.reject("read.unclear-condition");
      const Piece described{said(rival) ? Owner::rivals : Owner::ours, ordinal_};
      result_.test = PieceOn{piece_.value_or(PieceRef{described, {}}), cells_};
    } else if (const auto holder = holder_said()) {
      result_.test = cells_held(*holder);
    } else if (label_) {
      result_.test = PieceOn{std::nullopt, cells_};
    } else {
      cursor_.reject("read.unclear-condition");
    }
    return std::move(result_);
  }

 private:
  bool said(Word word) const { return words_.contains(word); }
  bool has_cells() const { return !cells_.named.empty() || !cells_.region.empty(); }
  bool has_tactic() const {
    return said(win) || said(block) || said(fork) || said(two_in_line) || said(opposite);
  }

  bool is_about_a_move() const {
    if (piece_ || ordinal_ != 0) return false;
    return has_tactic() || said(can) || (said(free) && !has_cells() && !said(rival));
  }

  std::optional<Holder> holder_said() const {
    if (said(free)) return Holder::nobody;
    if (said(rival)) return Holder::rivals;
    if (said(we) || said(play)) return Holder::ours;
    if (said(taken)) return Holder::anybody;
    if (said(have)) return impersonal_ ? std::nullopt : std::optional(Holder::ours);
    return std::nullopt;
  }

  bool is_whole() const {
    if (pattern_ || said(opposite_corners)) return true;
    if (has_tactic())
      return (said(can) || said(have) || said(free)) && !(said(opposite) && !said(free) && !said(can));
    return has_cells() && (piece_ || ordinal_ != 0 || said(can) || holder_said() ||
                           (label_ && !cursor_.sees({is, is_not, not_, free, taken})));
  }

  /// The few words that still belong to a test that is already whole.
  bool trails() const {
    if (pattern_ || piece_ || ordinal_ != 0) return false;
    if (cursor_.sees({free})) return said(have) && !said(free);
    if (cursor_.sees({fork})) return said(block) && !said(fork);
    if (cursor_.sees({opposite})) return !cells_.region.empty() && !said(opposite);
    if (cursor_.sees({corner})) return said(opposite) && cells_.region.empty();
    return said(taken) && cursor_.sees({rival, we}) && cursor_.peek().cell == Cell::none;
  }

  bool step() {
    if (cursor_.done() || (is_whole() && !trails())) return false;
    const bool after_preposition =
        said(at) || said(is) || said(is_not) || (label_ && words_.empty() && !piece_);
    if (!has_cells() && (cursor_.sees_cell(said(have) && !said(at) ? cursor_.peek(1).cell != Cell::none
                                                                   : after_preposition && !said(can)) ||
                         cursor_.sees_region())) {
      take_cells();
      return true;
    }
    if (cursor_.sees_ordinal()) {
      ordinal_ = cursor_.next_ordinal();
      return true;
    }
    const Token& token = cursor_.peek();
    switch (token.word) {
      case piece:
        if (piece_) return false;
        piece_ = PieceRef{token.piece, token.span};
        break;
      case pattern: pattern_ = pattern_of(cursor_); break;
      case not_:
      case is_not:
        result_.negated = !result_.negated;
        result_.negation = negation_at(cursor_);
        negated_after_cells_ = has_cells();
        break;
      case place:
      case slide:
      case play:
        if (has_cells() || (said(free) && !said(can))) return false;
        words_.insert(play);
        [[fallthrough]];
      case is:
      case have:
      case can:
        if (token.word == have)
          impersonal_ = token.text[0] != 't' ? token.text != "have" : token.text.starts_with("there");
        if (!result_.negation) result_.negation = negation_at(cursor_);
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
        if (!after_preposition || has_cells() || cursor_.peek(1).cell == Cell::none || is_about_a_move())
          return false;
        break;
      case at:
      case to:
      case from:
      case we:
      case rival:
      case piece_word:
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
    words_.insert(cursor_.next().word);
    return true;
  }

  void take_cells() {
    do {
      if (cursor_.sees_region()) {
        cells_.region = cells_.region | cursor_.region(cursor_.next().word);
        if (cursor_.sees({all}) && cursor_.peek().span == cursor_.previous().span)
          plural_ = cursor_.accept(all);
        if (cursor_.peek().cell == Cell::none || cursor_.peek().word != none) continue;
        cells_.region = {};  // "el centro E"
      }
      cells_.named.push_back(cursor_.next_cell());
    } while (take_separator());
  }

  /// Goes on with the list, unless what follows is a test or a statement of its own.
  bool take_separator() {
    const std::size_t begin = cursor_.at;
    const bool subject_known = piece_ || ordinal_ != 0 || holder_said().has_value();
    cursor_.skip({comma});
    const bool either = cursor_.sees({or_, nor});
    // Before an "i" sound, Spanish "y" becomes "e".
    const bool spanish_e =
        cursor_.at == begin && cursor_.peek().text == "e" && cursor_.peek(1).cell != Cell::none;
    const bool worded = either || spanish_e || cursor_.sees({and_});
    if (worded && !(cursor_.at > begin && cursor_.sees_conjunction_as_cell())) cursor_.next();
    if (cursor_.sees({to}) && cursor_.sees_region(1)) cursor_.next();
    const bool item = cursor_.sees_cell(true) || (worded && cursor_.sees_region());
    const bool starts_test = subject_known && cursor_.sees({is, is_not, not_, free, taken, dash}, 1);
    if (cursor_.at == begin || !item || starts_test) {
      cursor_.at = begin;
      return false;
    }
    either_ = either_ || either;
    return true;
  }

  CellsHeld cells_held(Holder holder) {
    bool every = !either_;
    if (!cells_.region.empty()) every = said(all) || (plural_ && !said(have) && !said(from));
    if (said(any)) every = false;
    // "A y B no estan libres" denies it of each cell, not of the pair.
    if (negated_after_cells_) every = !every;
    if (cells_.named.size() > 1 || !cells_.region.empty()) result_.negation.reset();
    return {cells_, holder, every};
  }

  Junction a_pair_of_corners() const {
    const auto holder = holder_said();
    if (!holder || has_cells() || has_tactic() || piece_ || said(can))
      cursor_.reject("read.unclear-condition");
    Junction pairs{false, {}};
    for (const Cell cell : corner_cells(cursor_.rules))
      if (const Cell across = opposite_cell(cursor_.rules, cell); across != Cell::none && cell < across)
        pairs.operands.push_back({CellsHeld{{{}, CellSet::of(cell).with(across)}, *holder, true}});
    return pairs;
  }

  CanPlay can_play() const {
    CanPlay test{said(rival) ? Owner::rivals : Owner::ours, {}};
    std::vector<Option>& options = test.action.options;
    if (has_tactic()) {
      if (!is_whole() || (has_cells() && !said(opposite))) cursor_.reject("read.unclear-condition");
      if (said(opposite)) test.who = Owner::ours;
      options.push_back({said(opposite) ? Tactic::opposite_corner
                         : said(block)  ? (said(fork) ? Tactic::block_fork : Tactic::block)
                         : said(fork)   ? Tactic::fork
                                        : Tactic::win});
      return test;
    }
    for (const CellRef cell : cells_.named) options.push_back({.to = cell});
    if (!cells_.region.empty()) options.push_back({.tactic = Tactic::region, .region = cells_.region});
    if (options.empty() && said(rival)) cursor_.reject("read.unclear-condition");
    return test;
  }

  Cursor& cursor_;
  bool label_;
  Condition result_;
  std::set<Word> words_;
  std::optional<PieceRef> piece_;
  std::optional<Pattern> pattern_;
  CellList cells_;
  std::uint8_t ordinal_ = 0;
  bool either_ = false;
  bool plural_ = false;
  bool impersonal_ = false;  ///< "hay", as against "tengo"
  bool negated_after_cells_ = false;
};

Condition parse_junction(Cursor& cursor, bool label, bool all_of, std::size_t depth);

Condition parse_unary(Cursor& cursor, bool label, std::size_t depth) {
  if (depth > limits::nesting) fail("limit.nesting", {std::to_string(limits::nesting)});
  if (cursor.sees({not_})) {
    auto negation = negation_at(cursor);
    cursor.next();
    Condition inner = parse_unary(cursor, label, depth + 1);
    inner.negated = !inner.negated;
    inner.negation = std::move(negation);
    return inner;
  }
  if (!cursor.accept(open)) return TestParser(cursor, label).parse();
  Condition inner = parse_junction(cursor, label, false, depth + 1);
  if (!cursor.accept(close)) cursor.reject("read.expected-parenthesis");
  return inner;
}

Condition parse_junction(Cursor& cursor, bool label, bool all_of, std::size_t depth) {
  Junction junction{all_of, {}};
  do {
    junction.operands.push_back(all_of ? parse_unary(cursor, label, depth)
                                       : parse_junction(cursor, label, true, depth));
    if (cursor.sees({comma}) && cursor.sees({and_, or_}, 1)) cursor.next();
  } while (cursor.accept(all_of ? and_ : or_));
  return junction.operands.size() == 1 ? std::move(junction.operands[0]) : Condition{std::move(junction)};
}

}  // namespace

Condition parse_condition(Cursor& cursor, bool label) { return parse_junction(cursor, label, false, 0); }

}  // namespace tateti
