// What the checker knows of the text of a strategy, whatever its form.
#pragma once

#include "tateti/verdict.hpp"

namespace tateti {

/// A statement's number, in source order.
using StatementId = std::uint32_t;
inline constexpr StatementId no_statement = ~StatementId{0};

enum class StatementKind : std::uint8_t { part, action, chain, arm, list, jump, row, broken };

/// Anything that a finding can point at: a script's part, move, chain, arm or list, or a table's row.
struct Statement {
  StatementKind kind = StatementKind::action;
  Span span{};    ///< what a finding points at
  Span focus{};   ///< an arm's condition; a row's move
  Span extent{};  ///< with everything nested in it
  StatementId parent = no_statement;
  std::optional<Side> side{};  ///< nothing if it serves both
  bool in_list = false;
  bool open_at_cut = false;  ///< the file ends inside it
  bool by_symmetry = false;  ///< under a `POR SIMETRIA`
};

/// Text that could not be read as it stands, found before any game is played.
struct ParseError {
  Code code = Code::unreadable;
  StatementId statement = no_statement;
  Span span{};
  Problem reason{};
  bool only_if_reached = false;
  std::vector<Problem> notes{};

  Severity severity() const {
    return code == Code::unclosed      ? Severity::note
           : code == Code::misnumbered ? Severity::warning
                                       : Severity::error;
  }
};

struct Outline {
  Form form = Form::script;
  std::vector<Statement> statements;
  std::vector<ParseError> parse_errors;
  std::vector<Side> sides;  ///< empty if the strategy does not say
  std::vector<Problem> remarks;
  Naming naming;
  // What it never asks about is not tracked, which keeps the play graph small.
  std::size_t numbered_pieces = 0;  ///< how many of each side's first pieces are told apart
  bool recalls_last_move = false;
  bool names_slides = false;
  bool reads_like_list = false;  ///< it says "win" or "block" outside any list
};

/// The built-in game that a strategy says it is for.
struct NamedRules {
  std::string name;
  int line = 0;
};

inline std::optional<Span> span_of(const Outline& outline, StatementId statement) {
  return statement == no_statement ? std::nullopt : std::optional(outline.statements[statement].span);
}

/// 0 for `no_statement`.
inline int line_of(const Source& source, const Outline& outline, StatementId statement) {
  return statement == no_statement ? 0 : source.locate(outline.statements[statement].span.begin).line;
}

}  // namespace tateti
