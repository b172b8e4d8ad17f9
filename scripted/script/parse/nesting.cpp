#include "scripted/script/parse/nesting.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "scripted/script/problems.hpp"
#include "scripted/strategy/problems.hpp"

namespace tateti {
namespace {

using Kind = Clause::Kind;

constexpr std::size_t most_bans = 8;

bool opens_arm(Kind kind) {
  return kind == Kind::if_ || kind == Kind::else_if || kind == Kind::else_ || kind == Kind::case_ ||
         kind == Kind::default_;
}

std::optional<Piece> subject_of(const Clause& clause) {
  std::optional<Piece> subject;
  if (clause.condition)
    for_each_test(*clause.condition, [&](const Condition& condition) {
      const auto* test = std::get_if<PieceOn>(&condition.test);
      if (!subject && test != nullptr && test->piece) subject = test->piece->piece;
    });
  return subject;
}

/// A chain, selection or list that later clauses may still add to.
struct Open {
  enum class Shape : std::uint8_t { chain, selection, list, scope } shape = Shape::chain;
  StatementId statement = no_statement;
  StatementId body = no_statement;  ///< where statements go; nothing between the arms of a selection
  int indent = 0;
  bool bulleted = false;
  bool one_line = false;  ///< an `SI` with its statement on its line, which needs no `FIN SI`
  bool postfix = false;   ///< an `SI` after its move, which ends with its line
  bool by_symmetry = false;
  bool uses_when = false;
  std::optional<Piece> subject{};
  bool is_idle = false;   ///< its condition only asks whether its move can be made
  bool has_move = false;  ///< in its latest arm
  bool has_fallback = false;
  bool is_indented = false;   ///< the block of its latest arm is
  std::size_t opened_at = 0;  ///< where a scope's header starts
  std::vector<Option> bans{};
};
using Shape = Open::Shape;

class PartNester {
 public:
  PartNester(TreeBuilder& tree, const Rules& rules, StatementId part, std::span<Clause> clauses)
      : tree_(tree), rules_(rules), part_(part), clauses_(clauses) {
    const auto count = [&](Kind kind) {
      return std::ranges::count_if(clauses, [&](const Clause& clause) {
        return clause.kind == kind && !clause.postfix && !(clause.in_list && clause.has_body_on_line);
      });
    };
    ends_ = count(Kind::end_if) + count(Kind::end);
    every_if_closed_ = count(Kind::end_if) >= count(Kind::if_);
  }

  void nest(bool ends_file) {
    for (Clause& clause : clauses_) {
      close_finished(clause);
      if (ends_file && &clause == &clauses_.back() && is_cut(clause)) {
        add_cut(clause);
        return;
      }
      add(clause);
      has_rule_ = has_rule_ || clause.kind == Kind::action || clause.error;
      if (open_.size() > limits::nesting) fail(problems::limit_nesting(limits::nesting));
    }
    const bool inside_if = std::ranges::any_of(
        open_, [](const Open& open) { return open.shape == Shape::chain && !open.one_line; });
    if (ends_file && !clauses_.empty() && (clauses_.back().trails_off || (inside_if && ends_ > 0))) {
      // What is there is whole, so this is a fault only if some game runs on into the missing text.
      tree_.flag_cut(tree_.add_broken(container(), clauses_.back().span, StopReason::cut_off),
                     clauses_.back().span, true);
    }
    close_down_to(0);
  }

 private:
  static bool is_cut(const Clause& clause) {
    if (clause.error) return clause.ran_out || clause.trails_off;
    return opens_arm(clause.kind) || clause.kind == Kind::select || clause.kind == Kind::each_turn ||
           clause.kind == Kind::scope;
  }

  void add_cut(Clause& clause) {
    const bool unreadable = std::exchange(clause.error, std::nullopt).has_value();
    const bool continues_chain = opens_arm(clause.kind) && clause.kind != Kind::if_ && !open_.empty();
    if (continues_chain && unreadable) clause.condition = Condition{};
    if (continues_chain) add(clause);
    tree_.flag_cut(tree_.add_broken(container(), clause.span, StopReason::cut_off), clause.span, false);
  }

  /// The block that takes the next statement. A statement between arms ends their selection.
  StatementId container() {
    while (!open_.empty() && open_.back().body == no_statement) open_.pop_back();
    return open_.empty() ? part_ : open_.back().body;
  }

  bool in_list() const { return std::ranges::count(open_, Shape::list, &Open::shape) > 0; }

  /// The depth of the innermost open block that fits, counted from 1; 0 if there is none.
  template <class Predicate>
  std::size_t innermost(Predicate fits) const {
    std::size_t depth = open_.size();
    while (depth > 0 && !fits(open_[depth - 1])) --depth;
    return depth;
  }
  std::size_t innermost_of(Shape shape) const {
    return innermost([&](const Open& open) { return open.shape == shape; });
  }

  void close_down_to(std::size_t depth) {
    for (; open_.size() > depth; open_.pop_back())
      if (const Open& open = open_.back(); open.shape == Shape::chain && !open.one_line && !open.bulleted)
        tree_.flag_unclosed(open.statement);
  }

  void close_finished(const Clause& clause) {
    const bool follows_else = &clause != clauses_.data() && (&clause)[-1].is_else();
    if (&clause != clauses_.data() && opens_arm((&clause)[-1].kind) && !open_.empty())
      open_.back().is_indented = clause.starts_line && clause.indent > open_.back().indent;
    while (!open_.empty() && open_.back().shape == Shape::chain &&
           (clause.starts_line ? ends_with_line(open_.back(), clause)
                               : !follows_else && ends_within_line(open_.back(), clause))) {
      if (ends_ == 0 && !open_.back().one_line && !open_.back().bulleted) tree_.note_layout();
      open_.pop_back();
    }
  }

  bool ends_with_line(const Open& open, const Clause& clause) const {
    const bool next_item = open.bulleted && clause.bulleted && clause.indent <= open.indent && in_list() &&
                           clause.kind != Kind::end_if;
    const bool is_alone = std::ranges::count(open_, Shape::chain, &Open::shape) == 1 && ends_ == 0;
    return next_item || (open.postfix && !(is_alone && clause.is_else())) ||
           (open.one_line && !continues(open, clause)) || (ends_ == 0 && ends_by_layout(open, clause));
  }

  /// Where no block has a `FIN SI`, indentation ends them. Failing that, a rule of a list ends at the next
  /// `SI`.
  bool ends_by_layout(const Open& open, const Clause& clause) const {
    if (open.is_indented)
      return clause.indent + (clause.is_else() ? 1 : 0) <= open.indent ||
             (open.indent < 0 && clause.after_title);
    return in_list() && open.has_move && clause.kind == Kind::if_ && clause.indent <= open.indent;
  }

  /// Prose has no `FIN SI`. There, a rule ends where the next one plainly starts.
  bool ends_within_line(const Open& open, const Clause& clause) const {
    if (!open.one_line || !open.has_move || (clause.is_else() && !clause.bulleted)) return false;
    if (open.postfix) return true;
    if (clause.kind == Kind::end_if || clause.kind == Kind::end) return false;
    const bool opens_rule =
        clause.kind == Kind::if_ || clause.kind == Kind::scope || clause.kind == Kind::each_turn;
    if (clause.starts_sentence && opens_rule && (ends_ == 0 || in_list())) return true;
    return in_list() && ends_ == 0 &&
           (open.is_idle || clause.bulleted || (clause.starts_sentence && !open.bulleted) ||
            (opens_rule && !clause.postfix));
  }

  bool continues(const Open& line_if, const Clause& clause) const {
    if (clause.is_else()) return clause.indent >= line_if.indent;
    if (clause.kind != Kind::end_if) return clause.indent > line_if.indent && !in_list();
    const std::size_t outer =
        innermost([&](const Open& open) { return &open != &line_if && open.shape == Shape::chain; });
    return outer == 0 || clause.indent > open_[outer - 1].indent;
  }

  /// `WHEN` is "if", except in a selection whose first arm it opens.
  bool is_when_arm(const Clause& clause) {
    const std::size_t depth = innermost_of(Shape::selection);
    if (!clause.may_be_case || clause.postfix || depth == 0) return false;
    Open& selection = open_[depth - 1];
    selection.uses_when = selection.uses_when || selection.body == no_statement;
    return selection.uses_when;
  }

  void add(Clause& clause) {
    if (is_when_arm(clause)) clause.kind = Kind::case_;
    switch (clause.kind) {
      case Kind::if_: open_chain(clause); return;
      case Kind::else_if:
      case Kind::else_:
      case Kind::failing:
      case Kind::default_: add_else(clause); return;
      case Kind::scope: open_scope(clause); return;
      case Kind::end_scope: close_scope(clause); return;
      case Kind::ban: add_ban(clause); return;
      case Kind::case_: add_case(clause); return;
      case Kind::action:
        if (!clause.error) return add_action(clause);
        [[fallthrough]];
      case Kind::broken: add_broken(clause); return;
      case Kind::select: open_selection(clause); break;
      case Kind::each_turn:
        if (in_list()) return stray(clause, problems::read_nested_list());
        open_list(clause);
        break;
      case Kind::jump:
        if (in_list()) return stray(clause, problems::read_nested_list());
        tree_.add(StatementKind::jump, container(), clause.span);
        break;
      case Kind::end_if: close(clause, innermost_of(Shape::chain)); break;
      case Kind::end_select: close(clause, innermost_of(Shape::selection)); break;
      case Kind::end_each_turn: close(clause, innermost_of(Shape::list)); break;
      case Kind::end_case: close_arm(clause); break;
      case Kind::end:
        if (!open_.empty()) close(clause, open_.size());
        break;
      case Kind::end_part: close_down_to(0); break;
      case Kind::symmetry: return stray(clause, problems::read_misplaced_symmetry());
      default: break;
    }
    if (clause.error) tree_.flag(no_statement, *clause.error);
  }

  /// Between the arms of a selection, an unreadable line is most likely a case.
  void add_broken(Clause& clause) {
    if (!open_.empty() && open_.back().body == no_statement) return add_arm(clause);
    tree_.flag(tree_.add_broken(container(), clause.span, StopReason::unreadable),
               clause.error.value_or(ParseError{}));
  }

  void add_action(Clause& clause) {
    std::vector<Option>& options = clause.action.options;
    const bool was_catch_all = is_catch_all(rules_, clause.action);
    for (Open& open : open_) {
      open.has_move = true;
      if (!exclude(rules_, clause.action, open.bans)) return stray(clause, problems::read_unclear_tactic());
    }
    // Where only banned moves are left, one of them must be made.
    if (was_catch_all && !options[0].such_that.empty())
      options.push_back({.tactic = Tactic::region,
                         .region = rules_.cells(),
                         .first_cell = options[0].first_cell,
                         .fallback = true});
    if (std::exchange(falls_back_, false))
      tree_.add_fallback(clause);
    else
      tree_.add_action(container(), clause);
  }

  /// "Do not move the centre piece" holds for the rules below it.
  void add_ban(Clause& clause) {
    const bool in_rules =
        in_list() && (open_.back().shape == Shape::list || open_.back().shape == Shape::scope);
    if (!in_rules || open_.back().bans.size() + clause.action.options.size() > most_bans)
      return stray(clause, problems::read_lone_ban());
    std::ranges::copy(clause.action.options, std::back_inserter(open_.back().bans));
  }

  void open_scope(Clause& clause) {
    const StatementId chain = tree_.add_chain(container(), clause.span, false);
    open_.push_back({.shape = Shape::scope, .statement = chain, .opened_at = clause.span.begin});
    add_arm(clause);
  }

  void close_scope(const Clause& clause) {
    const std::size_t depth = innermost(
        [&](const Open& open) { return open.shape == Shape::scope && open.opened_at == clause.span.begin; });
    if (depth > 0) close_down_to(depth - 1);
  }

  void stray(Clause& clause, Problem reason) {
    if (!clause.error)
      clause.error = ParseError{Code::unreadable, no_statement, clause.span, std::move(reason)};
    add_broken(clause);
  }

  void add_arm(Clause& clause) {
    Open& open = open_.back();
    clause.by_symmetry = clause.by_symmetry || open.by_symmetry;
    open.is_idle = clause.is_idle && open.body == no_statement;
    open.has_move = clause.error.has_value();
    open.has_fallback = clause.kind == Kind::else_;
    open.body = tree_.add_arm(open.statement, clause);
  }

  void open_chain(Clause& clause) {
    const StatementId chain = tree_.add_chain(container(), clause.span, false);
    const bool spoilt_rule = clause.error && (ends_ == 0 || (in_list() && clause.bulleted));
    if (clause.error && ends_ == 0 && !(in_list() && clause.bulleted)) tree_.note_layout();
    const bool one_line =
        clause.postfix || spoilt_rule ||
        ((clause.has_body_on_line || clause.has_unread_body) && (in_list() || !every_if_closed_));
    open_.push_back(
        {Shape::chain, chain, no_statement, clause.indent, clause.bulleted, one_line, clause.postfix});
    add_arm(clause);
  }

  void open_selection(const Clause& clause) {
    const StatementId chain = tree_.add_chain(container(), clause.span, true);
    open_.push_back({.shape = Shape::selection,
                     .statement = chain,
                     .indent = clause.indent,
                     .by_symmetry = clause.kind == Kind::select && clause.by_symmetry});
    if (clause.subject) open_.back().subject = clause.subject->piece;
  }

  void open_list(const Clause& clause) {
    const StatementId list = tree_.add(StatementKind::list, container(), clause.span);
    open_.push_back({Shape::list, list, list, clause.indent});
  }

  /// In a list, "otherwise" mostly says only that the next rule comes next.
  bool starts_next_rule(const Clause& clause) {
    if (!in_list() || !has_rule_ || (clause.kind == Kind::default_ && innermost_of(Shape::selection) > 0))
      return false;
    Open& open = open_.back();
    if (open.shape == Shape::scope) return true;
    if (open.shape == Shape::list)
      return clause.bulleted || !clause.starts_line || innermost_of(Shape::chain) == 0;
    if (open.shape != Shape::chain || !open.one_line || (ends_ > 0 && !open.postfix)) return false;
    if (open.is_idle || (open.has_fallback && clause.starts_line)) {
      open_.pop_back();
      return true;
    }
    open.postfix = false;
    return open.has_fallback || (clause.kind == Kind::failing && !clause.starts_line);
  }

  /// Outside a list, "A, otherwise B" is one turn's move.
  bool can_fall_back(const Clause& clause) const {
    if (&clause == clauses_.data() || &clause == &clauses_.back() || clause.kind == Kind::else_if)
      return false;
    const Clause& next = (&clause)[1];
    return (&clause)[-1].kind == Kind::action && next.kind == Kind::action && !next.starts_line &&
           tree_.can_add_fallback(next.action);
  }

  void add_else(Clause& clause) {
    if (starts_next_rule(clause)) {
      if (clause.kind == Kind::else_if) return open_chain(clause);
      if (clause.error) return add_broken(clause);
      // No statement holds this word, which must stay with the rule that it leads to.
      if (const Clause* next = &clause + 1;
          &clause != &clauses_.back() && next->starts_line && (clause.starts_line || !next->bulleted))
        tree_.note_wrap({clause.span.begin, next->span.end});
      return;
    }
    const bool has_no_if = open_.empty() || open_.back().shape == Shape::scope ||
                           (open_.back().has_fallback && open_.back().one_line);
    if ((has_no_if || (clause.kind == Kind::failing && !open_.back().is_idle)) && can_fall_back(clause)) {
      falls_back_ = true;
      return;
    }
    if (clause.kind == Kind::failing) clause.kind = Kind::else_;
    std::size_t depth = innermost([](const Open& open) { return open.shape < Shape::list; });
    const bool inside_if =
        depth > 0 && every_if_closed_ && open_[depth - 1].shape == Shape::chain && !open_[depth - 1].one_line;
    if (clause.kind == Kind::default_ && !inside_if && innermost_of(Shape::selection) > 0)
      depth = innermost_of(Shape::selection);
    // A selection has no closing word of its own in many scripts, so the `SINO` of an outer `SI` ends it.
    if (const std::size_t chain = innermost_of(Shape::chain); clause.kind != Kind::default_ && chain > 0 &&
                                                              chain < depth &&
                                                              (clause.indent <= open_[chain - 1].indent))
      depth = chain;
    if (depth == 0 || (open_[depth - 1].shape == Shape::selection && clause.kind == Kind::else_if)) {
      if (!clause.error)
        clause.error = ParseError{Code::unreadable, no_statement, clause.span, problems::read_stray_else()};
      return open_chain(clause);
    }
    close_down_to(depth);
    if (!clause.has_body_on_line) open_.back().one_line = open_.back().postfix = false;
    add_arm(clause);
  }

  void add_case(Clause& clause) {
    const std::optional<Piece> subject = subject_of(clause);
    std::size_t depth = innermost([&](const Open& open) {
      return open.shape == Shape::selection &&
             (!subject || open.subject == subject || (!open.subject && open.body == no_statement));
    });
    if (depth == 0 && !open_.empty() && open_.back().body == no_statement) depth = open_.size();
    if (depth == 0)
      open_selection(clause);
    else
      close_down_to(depth);
    std::optional<Piece>& selected = open_.back().subject;
    if (!selected) selected = subject;
    if (clause.condition)
      for_each_test(*clause.condition, [&](Condition& condition) {
        auto* test = std::get_if<PieceOn>(&condition.test);
        if (test == nullptr || test->piece) return;
        test->piece = PieceRef{selected.value_or(Piece{}), {}};
        if (!selected && !clause.error)
          clause.error =
              ParseError{Code::unreadable, no_statement, clause.span, problems::read_label_without_piece()};
      });
    add_arm(clause);
  }

  void close(Clause& clause, std::size_t depth) {
    if (depth == 0) {
      // A stray end cannot change any game, so it is reported without stopping play.
      if (!clause.error)
        clause.error = ParseError{Code::unreadable, no_statement, clause.span, problems::read_stray_end()};
      return;
    }
    close_down_to(depth);
    tree_.close(open_.back().statement, clause.span);
    open_.pop_back();
  }

  void close_arm(Clause& clause) {
    const std::size_t depth = innermost(
        [](const Open& open) { return open.shape == Shape::selection && open.body != no_statement; });
    if (depth == 0) return close(clause, innermost_of(Shape::selection));
    close_down_to(depth);
    tree_.close(std::exchange(open_.back().body, no_statement), clause.span);
  }

  TreeBuilder& tree_;
  const Rules& rules_;
  StatementId part_;
  std::span<Clause> clauses_;
  std::vector<Open> open_;
  std::ptrdiff_t ends_ = 0;
  bool every_if_closed_ = false;
  bool has_rule_ = false;    ///< that an "otherwise" could follow
  bool falls_back_ = false;  ///< the next move is the "otherwise" of the last
};

}  // namespace

void nest_part(TreeBuilder& tree, const Rules& rules, StatementId part, std::span<Clause> clauses,
               bool ends_file) {
  PartNester(tree, rules, part, clauses).nest(ends_file);
}

}  // namespace tateti
