#include "scripted/read/script_reader.hpp"

#include <algorithm>
#include <set>

#include "scripted/read/layout.hpp"
#include "scripted/read/naming.hpp"
#include "scripted/read/nesting.hpp"
#include "solver/notation.hpp"

namespace tateti {
namespace {

using Kind = Clause::Kind;

struct ReadLine {
  Line line;
  std::vector<Clause> clauses;
};

bool mentions(const Line& line, std::initializer_list<Word> words) {
  return std::ranges::any_of(line.tokens, [&](const Token& token) {
    return std::ranges::count(words, token.word) > 0 &&
           std::ranges::count(line.slips, token.span, &Slip::span) == 0;
  });
}

bool mentions_cell(const Line& line) {
  const bool ends_in_cell = !line.tokens.empty() && line.tokens.back().cell != Cell::none;
  return ends_in_cell || mentions(line, {Word::centre, Word::corner, Word::side, Word::pattern}) ||
         std::ranges::any_of(line.tokens, [](const Token& token) {
           return token.cell != Cell::none && token.word == Word::none;
         });
}

bool is_clean(const ReadLine& read) {
  return std::ranges::none_of(read.clauses, [](const Clause& clause) { return clause.flaw.has_value(); });
}

/// `NF1 = Nuestra Ficha 1`.
bool is_legend(const Line& line) {
  const std::vector<Token>& tokens = line.tokens;
  if (tokens.size() < 3 || tokens[0].word != Word::piece) return false;
  const bool defines =
      tokens[1].word == Word::is || tokens[1].word == Word::colon || tokens[1].word == Word::dash;
  // A cell or a tactic makes it a move, even where that cell is also a word, as `I` is.
  const auto describes = [](const Token& token) {
    return token.cell == Cell::none &&
           (token.word == Word::piece_word || token.word == Word::we || token.word == Word::rival);
  };
  const auto directs = [](const Token& token) {
    return (token.cell != Cell::none && !is_number(token.text)) || token.word == Word::at ||
           token.word == Word::then || (token.word >= Word::win && token.word <= Word::random);
  };
  return defines && std::ranges::any_of(tokens, describes) && std::ranges::none_of(tokens, directs);
}

/// Whether a line at the top of the file was meant as an instruction, though it does not read as one.
/// `framed` is whether a heading or a list follows, which leaves little doubt that the line is a title.
bool looks_like_instruction(const ReadLine& read, bool framed) {
  const Line& line = read.line;
  if (line.tokens.empty() || line.tokens[0].word == Word::wrapper) return false;
  if (mentions(line, {Word::game_name}) && !line.bulleted && !mentions(line, {Word::piece})) return false;
  if (std::ranges::all_of(read.clauses,
                          [](const Clause& clause) { return !clause.flaw || clause.near_miss; }) &&
      (line.tokens.size() > 1 || !framed || line.bulleted || read.clauses[0].kind != Kind::action))
    return true;
  const bool has_verb = mentions(line, {Word::place, Word::slide, Word::play, Word::piece});
  if (has_verb && mentions_cell(line)) return true;
  if (line.bulleted)  // "- X es nuestra ficha" is a legend
    return !mentions(line, {Word::is}) || has_verb ||
           mentions(line, {Word::if_, Word::else_, Word::win, Word::block, Word::fork, Word::free});
  const Word first = line.tokens[0].word;
  const bool opens_statement = first == Word::if_ || first == Word::case_ || first == Word::select ||
                               first == Word::each_turn || first == Word::place || first == Word::slide ||
                               first == Word::piece;
  return opens_statement && !framed && std::ranges::count(line.slips, line.tokens[0].span, &Slip::span) == 0;
}

/// How many lines at the top are title and legend.
std::size_t preamble_length(std::span<const ReadLine> lines) {
  const auto first_clean = std::ranges::find_if(
      lines, [](const ReadLine& read) { return !read.clauses.empty() && is_clean(read); });
  const bool framed = first_clean != lines.end() &&
                      (first_clean->line.bulleted || first_clean->clauses[0].kind == Kind::heading ||
                       first_clean->clauses[0].kind == Kind::each_turn);
  const auto first = std::find_if(lines.begin(), first_clean, [&](const ReadLine& read) {
    return !read.clauses.empty() && looks_like_instruction(read, framed);
  });
  return static_cast<std::size_t>(first - lines.begin());
}

void append(Line& line, Line rest) {
  line.span.end = rest.span.end;
  std::ranges::move(rest.tokens, std::back_inserter(line.tokens));
  std::ranges::move(rest.slips, std::back_inserter(line.slips));
}

/// Joins a line that ends in "y" or "o" to the next one.
std::vector<Line> lex_lines(Lexer& lexer, const Layout& layout) {
  std::vector<Line> lines;
  for (const ScannedLine& scanned : layout.lines) {
    Line line = lexer.lex(scanned);
    Line* const open =
        lines.empty() || lines.back().tokens.size() < 2 || line.bulleted ? nullptr : &lines.back();
    if (open == nullptr || open->tokens.back().cell != Cell::none || open->tokens[0].word != Word::if_ ||
        (open->tokens.back().word != Word::and_ && open->tokens.back().word != Word::or_) ||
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
  if (first == Word::if_)
    return !mentions(item.line, {Word::if_}) && last.kind == Kind::action &&
           (rest.size() == 1 || !is_under_item(rest[1]));
  if (first >= Word::else_ && first <= Word::end_wrapper) return false;
  if (last.ran_out || (rest[0].tokens[0].cell == Cell::none && (first == Word::and_ || first == Word::or_)))
    return true;
  const bool starts_move = first == Word::piece || (first >= Word::place && first <= Word::play);
  return last.kind == Kind::action && !starts_move && item.line.tokens.back().word != Word::stop;
}

std::vector<ReadLine> parse_lines(const Source& source, const Rules& rules, std::vector<Line> lines) {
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
    if (count > 2 * limits::statements) fail("limit.statements", {std::to_string(limits::statements)});
    for (Clause& clause : parsed.emplace_back(std::move(read)).clauses) {
      if (clause.kind == Kind::each_turn || clause.kind == Kind::heading || clause.kind == Kind::case_)
        context.in_list = clause.kind == Kind::each_turn;
      context.above = &clause;
    }
  }
  return parsed;
}

struct Reading {
  Naming naming;
  Tongue tongue = Tongue::spanish;
  std::vector<Clause> clauses;
  std::vector<int> prose;  ///< the lines taken as title and legend
  std::size_t misread = 0;
  bool has_instruction = false;
};

Reading read_clauses(const Source& source, const Rules& rules, const Layout& layout, Naming naming) {
  Lexer lexer(naming);
  Reading reading{std::move(naming), {}, {}, {}};
  std::vector<ReadLine> lines = parse_lines(source, rules, lex_lines(lexer, layout));
  const std::size_t preamble = preamble_length(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i < preamble || is_legend(lines[i].line)) {
      reading.prose.push_back(lines[i].line.number);
      continue;
    }
    for (Clause& clause : lines[i].clauses) {
      reading.misread += clause.flaw ? 1U : 0U;
      reading.has_instruction =
          reading.has_instruction || clause.kind == Kind::action || mentions(lines[i].line, {Word::piece}) ||
          (clause.kind == Kind::broken && clause.near_miss && lines[i].line.tokens.size() > 1);
      reading.clauses.push_back(std::move(clause));
    }
  }
  reading.tongue = lexer.tongue();
  return reading;
}

/// The readings with the fewest unreadable clauses. Namings that are mirror images of each other read alike.
std::vector<Reading> best_readings(const Source& source, const Rules& rules, const Layout& layout) {
  std::vector<Reading> best;
  best.push_back(read_clauses(source, rules, layout, own_naming(rules)));
  if (best[0].misread == 0 && best[0].has_instruction) return best;
  // A naming gains nothing by making an instruction so unreadable that it passes for a title.
  const auto fault = [titles = best[0].prose.size()](const Reading& reading) {
    return std::pair(!reading.has_instruction, reading.misread + std::max(reading.prose.size(), titles));
  };
  std::set<std::string_view> written;
  for (const ScannedLine& line : layout.lines)
    for (const Atom& atom : line.atoms) written.insert(atom.text);
  const auto is_written = [&](const std::string& name) {
    return written.contains(lower_case(name.substr(0, name.find(','))));
  };
  for (Naming& naming : usual_namings(rules)) {
    if (std::ranges::none_of(naming.names, is_written)) continue;
    if (naming.names == rules.names || naming.scheme == "numpad" || naming.scheme.starts_with("a1-"))
      continue;
    Reading reading = read_clauses(source, rules, layout, std::move(naming));
    // "2,2" also reads as a list of two cells, but nobody writes every cell in a pair by chance.
    const bool is_likelier =
        uses_commas(reading.naming) && !uses_commas(best[0].naming) && best[0].naming.scheme != "rules";
    if (fault(reading) < fault(best[0]) || (fault(reading) == fault(best[0]) && is_likelier)) best.clear();
    if (best.empty() || (fault(reading) == fault(best[0]) && best[0].naming.scheme != "rules"))
      best.push_back(std::move(reading));
  }
  return best;
}

/// "1-12, 30".
std::string ranges_text(const Layout& layout, const std::vector<int>& numbers) {
  std::string text;
  auto line = layout.lines.begin();
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::size_t first = i;
    line = std::ranges::find(line, layout.lines.end(), numbers[i], &ScannedLine::number);
    while (i + 1 < numbers.size() && (++line)->number == numbers[i + 1]) ++i;
    text += (first == 0 ? "" : ", ") + std::to_string(numbers[first]) +
            (i > first ? "-" + std::to_string(numbers[i]) : "");
  }
  return text;
}

}  // namespace

std::vector<Script> read_script(const Source& source, const Rules& rules,
                                const std::optional<Naming>& chosen) {
  const Layout layout = lay_out(source, rules, scan(source));
  std::vector<Reading> readings;
  if (const auto& naming = chosen ? chosen : layout.drawn)
    readings.push_back(read_clauses(source, rules, layout, *naming));
  else
    readings = best_readings(source, rules, layout);
  if (!readings[0].has_instruction) fail("file.no-instruction");

  std::vector<Script> scripts;
  for (Reading& reading : readings) {
    Script& script = scripts.emplace_back(build_script(source, std::move(reading.clauses)));
    script.tongue = reading.tongue;
    script.outline.naming = std::move(reading.naming);
    std::ranges::copy(layout.flaws, std::back_inserter(script.outline.flaws));
    if (!reading.prose.empty())
      script.outline.remarks.push_back(
          {"remark.prose", {ranges_text(layout, reading.prose), std::to_string(reading.prose.size())}});
  }
  return scripts;
}

}  // namespace tateti
