#include "scripted/script/parse/lines.hpp"

#include <algorithm>
#include <iterator>

#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// A row of a Markdown table reads as `name: rule`.
void unframe_row(Lexer& lexer, std::vector<Token>& tokens) {
  if (tokens.size() < 3 || !is_sign(tokens.front(), "|") || !is_sign(tokens.back(), "|")) return;
  tokens = {tokens.begin() + 1, tokens.end() - 1};
  for (Token& token : tokens)
    if (is_sign(token, "|")) token = lexer.token(":", token.span);
}

/// `=== Going first ===`
void unframe_title(std::vector<Token>& tokens) {
  const auto is_word = [](const Token& token) {
    return token.text().find_first_not_of("=-") != std::string::npos;
  };
  if (tokens.empty() || is_word(tokens.front()) || is_word(tokens.back()) ||
      std::ranges::none_of(tokens, is_word) || tokens.front().text()[0] != tokens.back().text()[0])
    return;
  tokens = {std::ranges::find_if(tokens, is_word),
            std::find_if(tokens.rbegin(), tokens.rend(), is_word).base()};
}

Line line_of(Lexer& lexer, Matcher& matcher, const ScannedLine& scanned) {
  Line line{{scanned.number, scanned.indent, false, true}, {}, lexer.lex(scanned.atoms)};
  unframe_row(lexer, line.tokens);
  unframe_title(line.tokens);
  line.place.line_ends_in_colon = ends_in(line.tokens, ":");
  const Matcher::Prefix bullet = matcher.prefix("bullet", line.tokens);
  line.place.bulleted = bullet.length > 0;
  if (line.place.bulleted && bullet.parse.size() == 1 && bullet.parse[0].head == Head::number)
    line.place.number = bullet.parse[0].number;
  if (line.place.bulleted) line.bullet = span_of(Tokens(line.tokens).first(bullet.length));
  line.tokens.erase(line.tokens.begin(), line.tokens.begin() + static_cast<std::ptrdiff_t>(bullet.length));
  lexer.prefer_words(line.tokens);
  return line;
}

/// A file without headings may have them as comments: Markdown's `## Going first`, or one `//` for each side.
/// Other Markdown headings count if they are rules, or say when the list under them applies.
void add_commented_headings(const Source& source, const Layout& layout, Lexer& lexer, Matcher& matcher,
                            std::vector<Line>& lines) {
  std::vector<Line> sides;
  std::vector<Line> numbered;
  std::vector<Line> added;
  for (const ScannedLine& comment : layout.comments) {
    Line line{{comment.number, 0, false, true, true}, {}, lexer.lex(comment.atoms)};
    const auto next =
        std::ranges::upper_bound(lines, comment.number, {}, [](const Line& one) { return one.place.line; });
    if (next == lines.end()) {
      if (!numbered.empty() && matcher.matches("numbered-heading", line.tokens))
        numbered.push_back(line_of(lexer, matcher, comment));
      continue;
    }
    const std::vector<Parse> heading = matcher.parses("heading", line.tokens);
    if (!heading.empty() && !heading[0].back().has(Head::bare))
      sides.push_back(std::move(line));
    else if (!source.text(source.line(comment.number)).starts_with("##"))
      continue;
    else if (matcher.matches("numbered-heading", line.tokens))
      numbered.push_back(line_of(lexer, matcher, comment));
    else if (next->place.bulleted &&
             (matcher.matches("time-title", line.tokens) || matcher.matches("weighty-heading", line.tokens)))
      added.push_back(std::move(line));
    else if (next->place.bulleted && matcher.matches("conditional-heading", line.tokens))
      added.push_back({{comment.number, -1, true, true}, {}, std::move(line.tokens)});
    else
      next->place.after_title = true;
  }
  if (numbered.size() > 1) std::ranges::move(numbered, std::back_inserter(added));
  const auto is_second = [&](const Line& line) {
    const Term heading = matcher.parses("heading", line.tokens)[0].back();
    return heading.has(Head::second) != heading.has(Head::rival);
  };
  const bool one_each = sides.size() == 2 && is_second(sides[0]) != is_second(sides[1]);
  const bool one_title = sides.size() == 1 && source.text(source.line(sides[0].place.line)).starts_with('#');
  const auto is_heading = [&](const Line& line) { return matcher.matches("heading", line.tokens); };
  if ((one_each || one_title) && std::ranges::none_of(lines, is_heading))
    std::ranges::move(sides, std::back_inserter(added));
  if (added.empty()) return;
  std::ranges::move(added, std::back_inserter(lines));
  std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.place.line; });
}

}  // namespace

std::vector<Line> lines_of(const Source& source, const Layout& layout, Lexer& lexer) {
  Matcher matcher;
  std::vector<Line> lines;
  for (const ScannedLine& scanned : layout.lines) {
    const bool after_gap = !lines.empty() && scanned.number > lines.back().place.line + 1;
    Line line = line_of(lexer, matcher, scanned);
    line.place.after_gap = after_gap;
    line.is_two_words = split(source.text(span_of(scanned))).size() == 2;
    if (!lines.empty() && !after_gap && !line.place.bulleted && matcher.matches("lone-then", line.tokens) &&
        matcher.prefix("damaged", lines.back().tokens).length > 0)
      std::ranges::copy(line.tokens, std::back_inserter(lines.back().tokens));
    else
      lines.push_back(std::move(line));
  }
  add_commented_headings(source, layout, lexer, matcher, lines);
  return lines;
}

}  // namespace tateti
