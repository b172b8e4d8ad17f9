#include "scripted/script/parse/lines.hpp"

#include <algorithm>
#include <iterator>

#include "scripted/script/parse/cursor.hpp"
#include "scripted/script/parse/preamble.hpp"
#include "scripted/script/problems.hpp"

namespace tateti {
namespace {

using enum Word;
using Kind = Clause::Kind;

/// An unknown word that was taken to open a clause may really end the move before it: `EN H zork`.
/// That move is then the one to blame.
void rejoin_unknown_word(const Line& line, const UnknownWord& unknown, std::vector<Clause>& clauses) {
  const auto word = std::ranges::find(line.tokens, unknown.span, &Token::span);
  if (word == line.tokens.end() || word == line.tokens.begin()) return;
  const auto opened =
      std::ranges::find(clauses, unknown.span.begin, [](const Clause& clause) { return clause.span.begin; });
  const auto before =
      std::ranges::find(clauses, word[-1].reach, [](const Clause& clause) { return clause.span.end; });
  if (opened == clauses.end() || before == clauses.end() || (before->kind != Kind::action && !before->error))
    return;
  before->span.end = opened->span.end;
  if (opened->error || opened->kind == Kind::action || opened->postfix)
    clauses.erase(opened);
  else
    opened->span.begin = opened->span.end;
}

/// A word that is not understood might be a "no",
/// so it spoils its clause however well the rest of that reads.
void flag_unknown_words(const Source& source, const Line& line, std::vector<Clause>& clauses) {
  if (clauses.empty() && !line.unknown_words.empty()) clauses.push_back({.span = line.span});
  for (auto unknown = line.unknown_words.rbegin(); unknown != line.unknown_words.rend(); ++unknown) {
    rejoin_unknown_word(line, *unknown, clauses);
    Clause* owner = clauses.data();
    for (Clause& clause : clauses)
      if (clause.span.begin <= unknown->span.begin &&
          (clause.span.begin > owner->span.begin || owner->span.begin > unknown->span.begin))
        owner = &clause;
    owner->near_miss = owner->near_miss || (!owner->error && owner->kind != Kind::broken);
    // A file that stops in mid-word is cut off, not misspelt.
    const std::string_view word = source.text(unknown->span);
    owner->ran_out = source.text({unknown->span.end, source.text().size()}).find_first_not_of(".…") ==
                     std::string_view::npos;
    owner->error = ParseError{Code::unreadable, no_statement, unknown->span,
                              suggesting(problems::read_unknown_word(word), unknown->suggestion)};
    owner->span = {std::min(owner->span.begin, unknown->span.begin),
                   std::max(owner->span.end, unknown->span.end)};
    if (owner->kind == Kind::action || owner->kind == Kind::jump) owner->kind = Kind::broken;
  }
}

/// `POR SIMETRIA` may stand anywhere on the line of the case or rule that it widens.
void apply_symmetry(Span words, std::vector<Clause>& clauses) {
  for (Clause& clause : clauses)
    if (clause.span.end <= words.begin &&
        (&clause == &clauses.back() || (&clause)[1].span.begin > words.begin))
      clause.span.end = words.end;
  const auto header = std::ranges::find_if(clauses, [](const Clause& clause) {
    return clause.kind == Kind::if_ || clause.kind == Kind::else_if || clause.kind == Kind::case_ ||
           clause.kind == Kind::select;
  });
  if (header != clauses.end()) {
    header->by_symmetry = true;
    header->span.begin = std::min(header->span.begin, words.begin);
  } else if (clauses.empty()) {
    clauses.push_back({.kind = Kind::symmetry, .span = words});
  } else if (clauses[0].kind == Kind::action && clauses.size() == 1) {
    clauses.insert(
        clauses.begin(),
        {.kind = Kind::if_, .span = words, .postfix = true, .by_symmetry = true, .condition = Condition{}});
  } else if (!clauses[0].error) {
    clauses[0].error = ParseError{Code::unreadable, no_statement, words, problems::read_misplaced_symmetry()};
  }
}

std::vector<Clause> parse_line(const Source& source, const Rules& rules, const Line& line,
                               const Context& context) {
  std::vector<Token> tokens;
  std::optional<Span> symmetry;
  for (std::size_t i = 0; i < line.tokens.size(); ++i) {
    if (line.tokens[i].word != by_symmetry) {
      tokens.push_back(line.tokens[i]);
      continue;
    }
    symmetry = line.tokens[i].span;
    if (!tokens.empty() && tokens.back().word == open && i + 1 < line.tokens.size() &&
        line.tokens[i + 1].word == close) {
      symmetry = Span{tokens.back().span.begin, line.tokens[++i].span.end};
      tokens.pop_back();
    }
  }
  std::vector<Clause> clauses = parse_clauses(source, rules, line, tokens, context);
  if (symmetry) apply_symmetry(*symmetry, clauses);
  flag_unknown_words(source, line, clauses);
  for (Clause& clause : clauses) {
    clause.line = line.number;
    clause.indent = line.indent;
    clause.in_list = context.in_list;
    // `pattern -> move` is a rule of a list by its very shape.
    clause.bulleted =
        line.bulleted || (clauses[0].kind == Kind::if_ && clauses[0].keyword.empty() && !clauses[0].postfix);
    clause.starts_line = &clause == clauses.data();
    clause.has_body_on_line = &clause != &clauses.back();
  }
  return clauses;
}

void append(Line& line, Line rest) {
  line.span.end = rest.span.end;
  std::ranges::move(rest.tokens, std::back_inserter(line.tokens));
  std::ranges::move(rest.unknown_words, std::back_inserter(line.unknown_words));
}

/// Joins a line that ends in "y" or "o" to the next one.
std::vector<Line> lex_lines(Lexer& lexer, const Layout& layout) {
  std::vector<Line> lines;
  for (const ScannedLine& scanned : layout.lines) {
    Line line = lexer.lex(scanned);
    Line* const open =
        lines.empty() || lines.back().tokens.size() < 2 || line.bulleted ? nullptr : &lines.back();
    if (open == nullptr || open->tokens.back().cell != Cell::none || open->tokens[0].word != if_ ||
        (open->tokens.back().word != and_ && open->tokens.back().word != or_) ||
        line.span.end - open->span.begin > limits::script_line_bytes)
      lines.push_back(std::move(line));
    else
      append(*open, std::move(line));
  }
  return lines;
}

/// Whether `rest[0]` is the tail of a list item that an editor wrapped, and not a statement under it.
bool is_wrapped(const ReadLine& item, std::span<const Line> rest) {
  constexpr int most_wrapped_lines = 8;
  const auto is_under_item = [&](const Line& line) {
    return !line.bulleted && line.indent > item.line.indent;
  };
  if (!item.line.bulleted || item.clauses.empty() || rest.empty() || !is_under_item(rest[0]) ||
      rest[0].tokens.empty() || rest[0].number - item.line.number > most_wrapped_lines)
    return false;
  const Clause& last = item.clauses.back();
  const Word first = rest[0].tokens[0].word;
  if (first == if_)
    return !mentions(item.line, {if_}) && last.kind == Kind::action &&
           (rest.size() == 1 || !is_under_item(rest[1]));
  if (first >= else_ && first <= end_wrapper) return false;
  if (last.ran_out || (rest[0].tokens[0].cell == Cell::none && (first == and_ || first == or_))) return true;
  const bool starts_move = first == piece || (first >= place && first <= play);
  return last.kind == Kind::action && !starts_move && item.line.tokens.back().word != stop;
}

/// A file without headings may have them as comments: Markdown's `## Going first`, or one `//` for each side.
void add_commented_headings(const Source& source, const Rules& rules, const Layout& layout, Lexer lexer,
                            std::vector<Line>& lines) {
  const auto heading_of = [&](const Line& line) {
    return line.unknown_words.empty() ? parse_heading({source, rules, line.tokens}) : std::nullopt;
  };
  if (layout.comments.empty() ||
      std::ranges::any_of(lines, [&](const Line& line) { return heading_of(line).has_value(); }))
    return;
  std::vector<Line> headings;
  std::vector<Side> sides;
  for (const ScannedLine& comment : layout.comments) {
    Line line = lexer.lex(comment);
    if (const auto heading = heading_of(line); heading && heading->is_plain) {
      headings.push_back(std::move(line));
      sides.push_back(heading->side);
    }
  }
  const bool one_each = sides.size() == 2 && sides[0] != sides[1];
  const bool one_title =
      headings.size() == 1 && source.text(source.line(headings[0].number)).starts_with('#');
  if (!one_each && !one_title) return;
  for (Line& heading : headings)
    if (const auto next = std::ranges::upper_bound(lines, heading.number, {}, &Line::number);
        next != lines.end())
      lines.insert(next, std::move(heading));
}

}  // namespace

bool mentions(const Line& line, std::initializer_list<Word> words) {
  return std::ranges::any_of(line.tokens, [&](const Token& token) {
    return std::ranges::count(words, token.word) > 0 &&
           std::ranges::count(line.unknown_words, token.span, &UnknownWord::span) == 0;
  });
}

std::vector<ReadLine> read_lines(const Source& source, const Rules& rules, const Layout& layout,
                                 Lexer& lexer) {
  std::vector<Line> lines = lex_lines(lexer, layout);
  add_commented_headings(source, rules, layout, lexer, lines);
  std::vector<ReadLine> parsed;
  std::size_t count = 0;
  Context context;
  for (std::span rest = lines; !rest.empty();) {
    ReadLine read{std::move(rest[0]), {}};
    if (!is_legend(read.line)) read.clauses = parse_line(source, rules, read.line, context);
    for (rest = rest.subspan(1); is_wrapped(read, rest); rest = rest.subspan(1)) {
      append(read.line, std::move(rest[0]));
      read.clauses = parse_line(source, rules, read.line, context);
    }
    count += read.clauses.size();
    if (count > 2 * limits::statements) fail(problems::limit_statements(limits::statements));
    for (Clause& clause : parsed.emplace_back(std::move(read)).clauses) {
      if (clause.kind == Kind::each_turn || clause.kind == Kind::heading || clause.kind == Kind::case_)
        context.in_list = clause.kind == Kind::each_turn;
      context.above = &clause;
    }
  }
  // "Para el", or a bare number, is the start of something.
  if (!parsed.empty() && parsed.back().line.tokens.empty() && parsed.back().clauses.empty() &&
      parsed.back().line.span.end == source.text().size()) {
    const Span span = parsed.back().line.span;
    parsed.back().clauses.push_back(
        {.span = span,
         .starts_line = true,
         .error = ParseError{Code::unreadable, no_statement, span, problems::read_expected_statement()},
         .ran_out = true});
  }
  return parsed;
}

}  // namespace tateti
