// The grammar of an action. People order its words freely, so each word fills a slot:
//
//     Poner   la tercer ficha (NF3)   de G   en   A, C o una esquina   al azar
//     verb    piece                   from        options
#include <set>

#include "scripted/script/parse/cursor.hpp"
#include "scripted/script/problems.hpp"

namespace tateti {
namespace {

using enum Word;

class ActionParser {
 public:
  explicit ActionParser(Cursor& cursor) : cursor_(cursor) {}

  Action parse() && {
    const std::size_t begin = cursor_.at;
    while (step()) {
    }
    if (cursor_.at == begin) cursor_.reject(problems::read_expected_statement());
    // In "if I have two in a row, play the third", the condition says which move that is.
    if (ordinal_ == 3 && !action_.piece && action_.options.empty() && (words_.empty() || !says_piece_)) {
      if (words_ == std::set{free}) words_.clear();
      if (words_.empty()) wants_cell_ = false;
      if (words_.empty() || said(win) || said(block)) ordinal_ = 0;
    }
    close_option();
    if (wants_cell_ ||
        (action_.options.empty() && (action_.piece || ordinal_ != 0 || action_.from.cell != Cell::none)))
      cursor_.reject(problems::read_expected_cell());
    if (action_.ordered && action_.options.size() == 1) action_.first_cell = true;  // "las esquinas en orden"
    // "centro, esquina, lado" could be an order of preference or a free choice.
    if (tactics_ > 1 && !said_or_ && !action_.ordered) cursor_.reject(problems::read_order_or_choice(), true);
    // Without a word for the piece, only "poner la tercera en I" numbers one. In "win first" it is an adverb.
    if (ordinal_ != 0 && !says_piece_ && !action_.piece && (action_.verb == Verb::either || !has_cells())) {
      if (ordinal_ > 1 || ordinal_has_noun_) cursor_.reject(problems::read_unclear_tactic(), true);
      ordinal_ = 0;
    }
    if (!action_.piece && ordinal_ != 0) action_.piece = PieceRef{{Owner::ours, ordinal_}, {}};
    return std::move(action_);
  }

 private:
  bool has_target() const { return !action_.options.empty() || !words_.empty(); }
  bool has_cells() const { return !action_.options.empty() && action_.options.back().tactic == Tactic::cell; }
  bool said(Word word) const { return words_.contains(word); }

  /// Takes the next token if it belongs to this action.
  bool step() {
    const bool cell_is_due = separated_ || (after_preposition_ && action_.options.empty() &&
                                            action_.ordered && cursor_.peek().cell != Cell::none);
    if (cursor_.sees({comma, or_, and_}) && has_target() && !cell_is_due) return take_separator();
    // "a C o a G".
    const bool repeats_to = said_to_ && separated_ && !after_preposition_ &&
                            cursor_.peek(1).cell != Cell::none && !cursor_.sees({or_, and_}, 1);
    // `MOVER NF1 A` has lost its cell.
    const bool lone_to = action_.verb == Verb::slide && action_.piece && !after_preposition_ &&
                         !has_target() && cursor_.sees({to}) && cursor_.peek(1).span.empty();
    if (cursor_.sees_cell((after_preposition_ || has_cells()) && !repeats_to) && !lone_to) return take_cell();
    if (cursor_.sees_verb()) return take_verb();
    if (cursor_.sees_ordinal()) return take_ordinal();
    const bool closed = has_cells() && !separated_;
    switch (cursor_.peek().word) {
      case piece:
        if (action_.piece || closed) return false;
        action_.piece = PieceRef{cursor_.peek().piece, cursor_.peek().span};
        break;
      case or_:  // "Place or move", and the mark in "poner O en E".
        if (has_target() || (cursor_.peek().text != "o" && !cursor_.sees({place, slide}, 1))) return false;
        if (cursor_.sees({place, slide}, 1)) {
          action_.verb = Verb::either;
          cursor_.next();
        }
        break;
      case at:
      case to:
      case is:
      case from:
        if (closed) return false;
        take_preposition();
        break;
      case win:
      case block:
      case fork:
      case centre:
      case corner:
      case side:
      case opposite:
      case rival:
      case two_in_line:
      case adjacent:
        if (closed) return false;
        if (from_next_ && cursor_.sees_region() && (action_.verb == Verb::slide || cursor_.sees({to}, 1)))
          return take_origin_region();
        add_word();
        break;
      case any:
      case random:
      case free:
        if (!closed) add_word();
        break;
      case then:  // MOVER NF2 -> D
        if (cursor_.peek().text != "->" || !action_.piece || has_target()) return false;
        after_preposition_ = wants_cell_ = true;
        break;
      case piece_word: says_piece_ = true; break;
      case in_order: action_.ordered = true; break;
      case player:
        if (has_target()) return false;
        break;
      case it: action_.says_it = true; break;
      case we:  // a subject comes first, and a possessive later
        says_mine_ = says_mine_ || cursor_.sees({opposite, corner}, 1) || said(opposite);
        break;
      case all:
      case open:
      case close: break;
      case dash:
        if (words_.empty()) return false;
        break;
      case colon:
        if (!has_target() && !action_.ordered) return false;
        break;
      default: return false;
    }
    cursor_.next();
    return true;
  }

  void add_word() {
    words_.insert(cursor_.peek().word);
    separated_ = wants_cell_ = from_next_ = false;
  }

  void take_preposition() {
    const bool is_article = from_next_ && cursor_.sees({to}) && cursor_.previous().word == from;
    if (!is_article)
      from_next_ =
          cursor_.sees({from}) && !has_target() && !action_.ordered && !(after_preposition_ && said_to_);
    said_to_ = said_to_ || (cursor_.sees({to}) && !is_article);
    after_preposition_ = true;
    wants_cell_ = !has_target();
    relative_ = relative_ || (cursor_.sees({from}) && said(side));
  }

  /// "Mover del centro a B".
  bool take_origin_region() {
    const CellSet cells = cursor_.region(cursor_.peek().word);
    if (cells.size() != 1) cursor_.reject(problems::read_expected_cell());
    cursor_.next();
    action_.from = {*cells.begin(), {}};
    from_next_ = after_preposition_ = false;
    return true;
  }

  bool take_verb() {
    if (has_cells() && !separated_) return false;
    const Word verb = cursor_.next().word;
    if (action_.verb == Verb::either && !has_target() && verb != play)
      action_.verb = verb == place ? Verb::place : Verb::slide;
    return true;
  }

  bool take_ordinal() {
    if ((has_cells() && !cursor_.peek(1).span.empty()) || ordinal_ != 0) return false;
    const bool first_free = cursor_.sees({first}) &&
                            (cursor_.sees({free}, 1) || (cursor_.sees_region(1) && cursor_.sees({free}, 2)));
    ordinal_has_noun_ = cursor_.peek().reach > cursor_.peek().span.end || cursor_.sees({slide}, 1);
    const std::uint8_t number = cursor_.next_ordinal();
    if (!first_free && !has_target() && action_.verb == Verb::either) cursor_.accept(comma);
    if (first_free)
      action_.ordered = action_.first_cell = true;
    else
      ordinal_ = number;
    return true;
  }

  /// A comma belongs to the action only if another option follows it. ", luego" starts the next statement.
  bool take_separator() {
    if (cursor_.peek().aside == later) return false;
    const std::size_t begin = cursor_.at;
    bool joined_by_or = false;
    while (cursor_.sees({comma}) || (cursor_.sees({or_, and_}) && !joined_by_or)) {
      const bool is_item = cursor_.at > begin && cursor_.sees_conjunction_as_cell();
      if (is_item || (cursor_.sees({and_}) && !action_.ordered)) break;
      joined_by_or = cursor_.next().word != comma;
    }
    if (cursor_.at > begin && !joined_by_or && cursor_.sees({in_order})) return true;
    const bool goes_on =
        cursor_.peek().cell != Cell::none || cursor_.sees_region() || cursor_.sees({any, random});
    if (cursor_.at == begin || (!joined_by_or && !goes_on)) {
      cursor_.at = begin;
      return false;
    }
    if (!joined_by_or && cursor_.sees({any, random})) return true;  // "una esquina, cualquiera"
    close_option();
    said_or_ = said_or_ || joined_by_or;
    separated_ = wants_cell_ = true;
    return true;
  }

  bool take_cell() {
    if (has_cells() && !separated_) return false;
    const bool after_arrow = cursor_.at > 0 && cursor_.previous().word == then && after_preposition_;
    Option option{.to = cursor_.next_cell()};
    if ((cursor_.sees({dash}) || (cursor_.sees_arrow() && !after_arrow)) &&
        cursor_.peek(1).cell != Cell::none) {
      cursor_.next();
      option = {.to = cursor_.next_cell(), .from = option.to};
    }
    const bool origin = option.from.cell == Cell::none && action_.from.cell == Cell::none &&
                        action_.options.empty() && cursor_.sees({to, any, random}) &&
                        (from_next_ || (action_.verb == Verb::slide && !said_to_ &&
                                        !(after_preposition_ && !cursor_.sees({to}))));
    if (origin) {
      action_.from = option.to;
    } else if (from_next_) {
      cursor_.reject(problems::read_expected_cell());
    } else {
      // In "el centro E" and "bloquear en C" the words only describe the cell; in "opuesta a C" they do not.
      if (said(opposite) || said(rival) || relative_ ||
          (!after_preposition_ && (said(win) || said(block) || said(fork))))
        cursor_.reject(problems::read_unclear_tactic(), true);
      words_.clear();
      action_.options.push_back(option);
    }
    separated_ = wants_cell_ = from_next_ = after_preposition_ = false;
    return true;
  }

  /// Turns the words gathered since the last separator into one option.
  void close_option() {
    if (words_.empty()) return;
    const auto only = [&](std::set<Word> allowed) {
      allowed.insert({any, random, free});
      return std::ranges::includes(allowed, words_);
    };
    const auto region = [](CellSet cells) { return Option{.tactic = Tactic::region, .region = cells}; };
    Option option;
    if (said(block) && only({block, fork, rival, win, two_in_line}))
      option.tactic = said(fork) ? Tactic::block_fork : Tactic::block;
    else if (said(fork) && only({fork}))
      option.tactic = Tactic::fork;
    else if (said(win) && only({win}))
      option.tactic = Tactic::win;
    else if (said(opposite) && only({opposite, corner, rival}))
      option = {.tactic = Tactic::opposite_corner,
                .across_from = said(rival)  ? std::optional(Owner::rivals)
                               : says_mine_ ? std::optional(Owner::ours)
                                            : std::nullopt};
    else if (said(side) && only({side, centre}) && !relative_)  // "the middle of a side"
      option = region(cursor_.region(side));
    else if (said(corner) && only({corner}))
      option = region(cursor_.region(corner));
    else if (said(centre) && only({centre}))
      option = region(cursor_.region(centre));
    else if (only({}) || (action_.verb == Verb::slide && only({adjacent})))
      option = region(cursor_.rules.cells());
    else
      cursor_.reject(problems::read_unclear_tactic(), true);
    action_.options.push_back(option);
    words_.clear();
    ++tactics_;
  }

  Cursor& cursor_;
  Action action_;
  std::set<Word> words_;
  std::uint8_t ordinal_ = 0;
  int tactics_ = 0;
  bool after_preposition_ = false;
  bool from_next_ = false;
  bool wants_cell_ = false;
  bool separated_ = false;
  bool said_or_ = false;
  bool said_to_ = false;
  bool says_mine_ = false;
  bool says_piece_ = false;
  bool ordinal_has_noun_ = false;
  bool relative_ = false;  ///< "al lado de ..."
};

}  // namespace

Action parse_action(Cursor& cursor) { return ActionParser(cursor).parse(); }

}  // namespace tateti
