// Reads a line as a flat run of clauses.
// How they nest is decided afterwards, so one bad clause spoils no other.
#pragma once

#include "scripted/script/parse/lexer.hpp"
#include "scripted/script/syntax.hpp"

namespace tateti {

struct Clause {
  // clang-format off
  enum class Kind : std::uint8_t {
    heading, if_, else_if, else_, end_if, select, case_, default_, end_case, end_select, end, end_part,
    each_turn, end_each_turn, jump, symmetry, action, broken,
  };
  // clang-format on
  Kind kind = Kind::broken;
  Span span{};
  Span keyword{};
  Span focus{};  ///< the condition
  int line = 0;
  int indent = 0;
  bool bulleted = false;
  bool in_list = false;  ///< after a `CADA TURNO`
  bool starts_line = false;
  bool has_body_on_line = false;
  bool postfix = false;      ///< "take the centre if it is free"
  bool may_be_case = false;  ///< `WHEN`, `CUANDO`
  bool by_symmetry = false;
  bool trails_off = false;            ///< followed by "..."
  bool is_question = false;           ///< a heading that starts with `SI`
  Side side = Side::first;            ///< of a heading
  std::optional<PieceRef> subject{};  ///< of a selection
  std::optional<Condition> condition{};
  Action action{};
  std::optional<ParseError> error{};
  bool ran_out = false;    ///< the error is that its line ends too soon
  bool near_miss = false;  ///< the error is only a misspelling
};

/// What a line needs to know of those before it.
struct Context {
  bool in_list = false;     ///< a `CADA TURNO` is open, so a rule may be a bare cell
  Clause* above = nullptr;  ///< the last clause, whose condition this line's move may complete
};

/// `tokens` are those of `line`, less any `POR SIMETRIA`.
std::vector<Clause> parse_clauses(const Source& source, const Rules& rules, const Line& line,
                                  std::span<const Token> tokens, const Context& context);

}  // namespace tateti
