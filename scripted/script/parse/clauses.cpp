#include "scripted/script/parse/clauses.hpp"

#include "scripted/script/parse/cursor.hpp"
#include "scripted/script/parse/pairing.hpp"
#include "scripted/script/problems.hpp"

namespace tateti {
namespace {

using enum Word;
using Kind = Clause::Kind;

bool starts_structure(const Cursor& cursor) {
  return cursor.sees({if_, else_, end_if, select, case_, default_, end_case, end_select, end, each_turn,
                      end_each_turn, go_to_list, end_wrapper});
}

bool starts_action(const Cursor& cursor) {
  return cursor.sees_verb() || cursor.sees_region() || (cursor.sees({to}) && cursor.sees_region(1)) ||
         cursor.sees({piece, win, block, fork, any, random, opposite, first, we, player});
}

/// `SI NO` is "else" when no condition follows it, and "if not" when one does.
bool sees_split_else(const Cursor& cursor) {
  if (!cursor.sees({if_}) || !cursor.sees({not_}, 1)) return false;
  if (cursor.source.text({cursor.peek().span.end, cursor.peek(1).span.begin}) == "_") return true;
  const bool names_move = (cursor.sees_region(2) || cursor.sees({fork, any}, 2)) &&
                          (cursor.peek(3).span.empty() || cursor.sees({stop, comma}, 3));
  return cursor.peek(2).span.empty() || names_move ||
         cursor.sees({comma, colon, then, if_, place, slide, play, win, block}, 2);
}

bool sees_else(const Cursor& cursor) { return cursor.sees({else_}) || sees_split_else(cursor); }

class LineParser {
 public:
  LineParser(const Source& source, const Rules& rules, const Line& line, std::span<const Token> tokens,
             const Context& context)
      : cursor_(source, rules, tokens),
        above_(context.above),
        in_list_(context.in_list || line.bulleted),
        line_(line) {}

  std::vector<Clause> parse() && {
    read_heading();
    for (skip_punctuation(); !cursor_.done(); skip_punctuation()) read_clause();
    return std::move(clauses_);
  }

 private:
  /// The whole line, or what stands before its colon. A misspelling alone does not make a heading.
  void read_heading() {
    Cursor words = cursor_;
    auto heading = parse_heading(words);
    if (!heading && !line_.bulleted) {
      words.end_before({colon});
      heading = parse_heading(words);
      if (heading && !heading->is_plain) return;
    }
    const auto marks_heading = [](const Token& token) {
      return token.word == first || token.word == second || token.word == colon;
    };
    if (!heading || (!line_.unknown_words.empty() && std::ranges::none_of(line_.tokens, marks_heading)))
      return;
    cursor_.at = words.size();
    const Span span{line_.span.begin, cursor_.done() ? line_.span.end : cursor_.peek().span.end};
    clauses_.push_back(
        {.kind = Kind::heading, .span = span, .is_question = words.sees({if_}), .side = heading->side});
    in_list_ = false;
  }

  /// "Ganar, y si no, bloquear".
  bool sees_and_else() const {
    Cursor after = cursor_;
    return after.accept(and_) && sees_else(after);
  }

  void skip_punctuation() {
    for (; cursor_.sees({comma, colon, stop, then, ellipsis, begin}) || sees_and_else(); cursor_.next())
      if (!clauses_.empty() && cursor_.sees({ellipsis})) clauses_.back().trails_off = true;
  }

  bool at_boundary() const {
    return cursor_.done() || cursor_.sees({comma, colon, stop, then, ellipsis}) ||
           starts_structure(cursor_) || starts_action(cursor_) || sees_and_else();
  }

  void read_clause() {
    const std::size_t first_token = cursor_.at;
    Clause clause;
    clause.span = clause.keyword = cursor_.peek().span;
    try {
      read_kind(clause);
      if (!at_boundary() && clause.kind != Kind::else_) cursor_.reject(problems::read_unexpected());
      if (clause.kind == Kind::action && cursor_.sees({comma}) && cursor_.peek(1).cell != Cell::none &&
          cursor_.peek().aside != later)
        cursor_.reject(problems::read_unexpected());
    } catch (ClauseError& failed) {
      clause.error = ParseError{Code::unreadable, no_statement, failed.span, std::move(failed.reason)};
      clause.ran_out = failed.ran_out;
      if (clause.kind == Kind::action) clause.kind = Kind::broken;
      cursor_.at = std::max(cursor_.at, first_token + 1);
      const bool header = clause.kind != Kind::broken;
      while (!cursor_.done() && !starts_structure(cursor_) && !(header && cursor_.sees({then, colon})))
        cursor_.next();
    }
    if (clause.kind != Kind::action) {
      if (cursor_.sees({comma}) && cursor_.sees({then}, 1)) cursor_.next();
      if (cursor_.sees({then, colon})) cursor_.next();
    }
    clause.span.end = cursor_.previous().reach;
    if (!is_postfix(clause, first_token)) return clauses_.push_back(std::move(clause));
    clause.postfix = true;
    if (!clause.error && may_guard_last_option(clause))
      clause.error =
          ParseError{Code::unreadable, no_statement, clause.focus, problems::read_partial_condition()};
    if (clause.condition) pair_up(cursor_.rules, *clause.condition, clauses_.back().action);
    clauses_.insert(clauses_.end() - 1, std::move(clause));
  }

  /// "Take the centre, or a corner if it is taken".
  bool may_guard_last_option(const Clause& postfix) const {
    const Clause& move = clauses_.back();
    return move.action.options.size() > 1 && !what_is_missing(postfix.condition.value_or(Condition{})) &&
           std::ranges::adjacent_find(line_.tokens, [&](const Token& a, const Token& b) {
             return a.word == comma && b.word == or_ && a.span.begin > move.span.begin &&
                    a.span.end < move.span.end;
           }) != line_.tokens.end();
  }

  /// Whether an `SI` belongs to the move before it, as in "take the centre if it is free, otherwise a
  /// corner".
  bool is_postfix(const Clause& clause, std::size_t first_token) const {
    if (clause.kind != Kind::if_ || clauses_.empty() || clauses_.back().kind != Kind::action) return false;
    const Token& before = cursor_.previous(cursor_.at - first_token + 1);
    const bool glued = before.reach == clause.span.begin && before.word != comma && before.word != open;
    if (before.word == stop || before.word == then || glued || cursor_.previous().word == then ||
        cursor_.previous().word == colon)
      return false;
    Cursor after = cursor_;
    after.skip({comma, stop});
    return after.done() || sees_else(after);
  }

  void read_condition(Clause& clause, bool label) {
    clause.focus = cursor_.peek().span;
    Condition condition = parse_condition(cursor_, label);
    clause.focus.end = cursor_.previous().span.end;
    clause.condition = std::move(condition);
  }

  /// Whether a condition follows `SINO` on its line. In `SINO NF3 = C`, only a `ENTONCES` makes it one.
  bool sees_bare_condition() const {
    if (cursor_.done() || cursor_.sees({comma, colon, then, stop, ellipsis}) || cursor_.sees_verb() ||
        starts_structure(cursor_))
      return false;
    Cursor trial = cursor_;
    if (in_list_ && cursor_.peek().cell != Cell::none &&
        (cursor_.peek(1).span.empty() || cursor_.sees({stop}, 1)))
      return false;
    try {
      parse_condition(trial, false);
    } catch (const ClauseError&) {
      return !starts_action(cursor_) ||
             (cursor_.sees({piece}) && cursor_.peek().piece.owner == Owner::rivals);
    }
    if (!starts_action(cursor_) || cursor_.sees_cell(false) ||
        (cursor_.sees({piece}) && cursor_.peek().piece.owner == Owner::rivals))
      return true;
    trial.skip({comma});
    return trial.sees({then, colon}) || trial.sees_verb();
  }

  bool sees_label() const {
    std::size_t ahead = 0;
    while (cursor_.peek(ahead).cell != Cell::none || cursor_.sees({comma, or_}, ahead) ||
           (!in_list_ && cursor_.sees_region(ahead)))
      ++ahead;
    return ahead > 0 && cursor_.sees({colon}, ahead);
  }

  void read_else(Clause& clause) {
    clause.kind = Kind::else_;
    clause.keyword.end = cursor_.previous().span.end;
    if (cursor_.sees({comma}) && cursor_.sees({if_}, 1)) cursor_.next();
    if (cursor_.accept(if_))
      clause.keyword.end = cursor_.previous().span.end;
    else if (!sees_bare_condition())
      return;
    clause.kind = Kind::else_if;
    read_condition(clause, false);
  }

  void read_select(Clause& clause) {
    clause.kind = Kind::select;
    bool rivals = false;
    while (cursor_.sees({rival, piece_word, from, case_, place, play, slide}))
      rivals = cursor_.next().word == rival || rivals;
    if (cursor_.accept(piece))
      clause.subject = PieceRef{cursor_.previous().piece, {}};
    else if (rivals)
      clause.subject = PieceRef{{Owner::rivals, Piece::last_moved}, {}};
  }

  void read_kind(Clause& clause) {
    constexpr std::pair<Word, Kind> bare[] = {{end_if, Kind::end_if},
                                              {default_, Kind::default_},
                                              {end_case, Kind::end_case},
                                              {end_select, Kind::end_select},
                                              {end, Kind::end},
                                              {end_wrapper, Kind::end_part},
                                              {each_turn, Kind::each_turn},
                                              {end_each_turn, Kind::end_each_turn},
                                              {go_to_list, Kind::jump}};
    for (const auto& [word, kind] : bare) {
      if (!cursor_.accept(word)) continue;
      clause.kind = kind;
      in_list_ = in_list_ || kind == Kind::each_turn;
      return;
    }
    if (sees_split_else(cursor_)) {
      cursor_.at += 2;
      read_else(clause);
    } else if (cursor_.accept(else_)) {
      read_else(clause);
    } else if (cursor_.accept(select)) {
      read_select(clause);
    } else if (cursor_.accept(if_)) {
      clause.kind = Kind::if_;
      clause.may_be_case = cursor_.previous().text != "si" && cursor_.previous().text != "if";
      const bool is_aside = cursor_.at > 1 && cursor_.previous(2).word == open;  // "ganar (si puedo)"
      read_condition(clause, false);
      if (is_aside) cursor_.accept(close);
    } else if (cursor_.sees({pattern, board})) {  // XX./???/??? -> C
      clause.kind = Kind::if_;
      clause.keyword.end = clause.keyword.begin;
      read_condition(clause, false);
    } else if (cursor_.accept(case_) || sees_label()) {
      clause.kind = Kind::case_;
      read_condition(clause, true);
    } else {
      read_action(clause);
    }
  }

  void read_action(Clause& clause) {
    clause.kind = Kind::action;
    // "Empezar en el centro" is a move, but in a list it would not stay the first.
    const bool opens = !in_list_ && cursor_.sees({at, to}, 1) && cursor_.accept(start);
    if (!opens && !starts_action(cursor_) && !in_list_ && clauses_.empty())
      cursor_.reject(problems::read_expected_statement());
    const bool has_verb = cursor_.sees_verb();
    clause.action = parse_action(cursor_);
    if (cursor_.sees_arrow()) cursor_.reject(problems::read_unexpected());
    std::vector<Option>& options = clause.action.options;
    const std::vector<Option> titled = take_title();
    Clause* const header = clauses_.empty() ? above_ : &clauses_.back();
    Condition* const condition = header != nullptr && header->condition ? &*header->condition : nullptr;
    const bool anywhere = options.size() == 1 && options[0].region == cursor_.rules.cells();
    if (!titled.empty() && (options.empty() || anywhere)) options = titled;
    if (condition != nullptr && options.empty()) options = implied_options(*condition);
    if (options.empty()) {
      // One cause gives one finding: the move is unclear only because the condition is.
      const auto missing = condition != nullptr ? what_is_missing(*condition) : std::nullopt;
      const bool is_spoilt =
          header != nullptr && header->error && (header->kind == Kind::if_ || header->kind == Kind::else_if);
      if (!missing && !is_spoilt) cursor_.reject(problems::read_expected_cell());
      if (missing) header->error = ParseError{Code::unreadable, no_statement, header->focus, *missing};
      options.push_back({.tactic = Tactic::region});
    }
    if (condition != nullptr) pair_up(cursor_.rules, *condition, clause.action);
    find_piece(clause.action, header, has_verb);
  }

  /// "Move it to A", and the second half of "mover NF2 a D y luego a A", go on with the piece just spoken of.
  void find_piece(Action& action, const Clause* before, bool has_verb) const {
    if (action.piece || action.from.cell != Cell::none || (before != nullptr && before->error)) return;
    const bool follows_move =
        before != nullptr && before->kind == Kind::action && (!in_list_ || !clauses_.empty());
    const bool slid_one = follows_move && before->action.verb == Verb::slide &&
                          (before->action.piece || before->action.from.cell != Cell::none);
    const bool goes_on = slid_one && !clauses_.empty() && !has_verb &&
                         action.options[0].tactic == Tactic::cell &&
                         action.options[0].from.cell == Cell::none;
    if (!action.says_it && !goes_on) return;
    action.verb = Verb::slide;
    if (follows_move && before->action.piece)
      action.piece = PieceRef{before->action.piece->piece, {}};
    else if (before == nullptr || !before->condition || !lend_piece(*before->condition, action))
      cursor_.reject(problems::read_which_piece(), true);
  }

  /// In "Centre: if it is free, take it", the first word names the rule and is not a rule of its own.
  std::vector<Option> take_title() {
    if (!in_list_ || clauses_.size() != 2 || clauses_[0].kind != Kind::action ||
        clauses_[1].kind != Kind::if_)
      return {};
    const auto is_title_end = [&](const Token& token) {
      return (token.word == colon || token.word == dash) && token.reach == clauses_[0].span.end;
    };
    if (std::ranges::none_of(line_.tokens, is_title_end)) return {};
    std::vector<Option> options = std::move(clauses_[0].action.options);
    clauses_[1].span.begin = clauses_[0].span.begin;
    clauses_.erase(clauses_.begin());
    return options;
  }

  Cursor cursor_;
  Clause* above_;
  bool in_list_;
  const Line& line_;
  std::vector<Clause> clauses_;
};

}  // namespace

std::vector<Clause> parse_clauses(const Source& source, const Rules& rules, const Line& line,
                                  std::span<const Token> tokens, const Context& context) {
  return LineParser(source, rules, line, tokens, context).parse();
}

}  // namespace tateti
