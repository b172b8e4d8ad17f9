#include "scripted/script/writer.hpp"

#include <algorithm>

#include "scripted/script/cell_names.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"

namespace tateti {

const Keywords& keywords_in(Language language) {
  static constexpr Keywords spanish{
      {"Jugando primero:", "Jugando segundo:"},
      "REGLAS:",
      "CADA TURNO",
      "GANAR",
      "PASAR A CADA TURNO",
      "SI",
      "SI TABLERO =",
      "ENTONCES",
      "PONER EN",
      "MOVER",
      "POR SIMETRIA",
      "FIN SI",
      "FIN SELEC",
      "FIN CADA TURNO",
      "TURNO A TURNO",
      "NR",
      "agregado",
      "reescrito",
      "quitado:",
      "Juego perfecto, agregado por tateti complete. Vale la primera regla que se cumpla. X empieza.",
      "Lista corta de tateti complete --short. Vale la primera regla que se cumpla. X empieza; ? es "
      "cualquier cosa."};
  static constexpr Keywords english{
      {"Going first:", "Going second:"},
      "RULES:",
      "EACH TURN",
      "WIN",
      "GO TO EACH TURN",
      "IF",
      "IF BOARD =",
      "THEN",
      "PLACE ON",
      "MOVE",
      "BY SYMMETRY",
      "END IF",
      "END SELECT",
      "END EACH TURN",
      "TURN BY TURN",
      "MT",
      "added",
      "reworded",
      "removed:",
      "Perfect play, added by tateti complete. The first rule that fits is used. X goes first.",
      "A short list, by tateti complete --short. The first rule that fits is used. X goes first; ? is "
      "anything."};
  return language == Language::english ? english : spanish;
}

std::vector<std::string> empty_part(const Keywords& keywords, Side side) {
  const std::string mark = "  // " + std::string(keywords.added);
  return {"", std::string(keywords.headings[index(side)]) + mark, std::string(keywords.each_turn) + mark,
          "  " + std::string(keywords.win) + mark};
}

ScriptWriter::ScriptWriter(const Source& source, const Rules& rules, const Script& script)
    : keywords(keywords_in(script.language)), source_(source), rules_(rules), newline_(source.line_ending()) {
  for (const std::string& name : script.outline.naming.names) names_.push_back(name_in_script(name));
}

std::string ScriptWriter::if_board(const Position& position, bool shared) const {
  std::string board = board_text(rules_, position, "/");
  if (shared) {
    std::ranges::replace(board, mark(position.to_move), keywords.ours_and_rivals[0]);
    std::ranges::replace(board, mark(other(position.to_move)), keywords.ours_and_rivals[1]);
  }
  return std::string(keywords.if_board) + " " + board + " " + std::string(keywords.then);
}

std::string ScriptWriter::rule(const Position& position, Move move, bool shared) const {
  return if_board(position, shared) + " " + std::string(move.is_slide() ? keywords.slide : keywords.place) +
         " " + move_text(names_, move) + " " + std::string(keywords.by_symmetry);
}

std::string ScriptWriter::added(std::string_view statement) const {
  return std::string(statement) + "  // " + std::string(keywords.added);
}

std::string ScriptWriter::reworded(std::string_view statement) const {
  return std::string(statement) + "  // " + std::string(keywords.reworded);
}

bool ScriptWriter::is_marked(Span line, std::string_view mark) const {
  return source_.text(line).ends_with("  // " + std::string(mark));
}

std::size_t ScriptWriter::end_of_removed(std::size_t offset) const {
  const std::string mark = "// " + std::string(keywords.removed);
  int last = source_.locate(offset).line;
  while (last < source_.lines() && trim(source_.text(source_.line(last + 1))).starts_with(mark)) ++last;
  return source_.line(last).end;
}

std::optional<std::string> ScriptWriter::margin_before(std::size_t offset) const {
  const std::string_view before = source_.text({line_at(offset).begin, offset});
  return trim(before).empty() ? std::optional(std::string(before)) : std::nullopt;
}

TextEdit ScriptWriter::lines_after(std::size_t offset, std::span<const std::string> lines) const {
  const std::size_t end = line_at(offset).end;
  return {{end, end}, newline_ + join(lines, newline_) + (end == source_.text().size() ? newline_ : "")};
}

TextEdit ScriptWriter::lines_before(std::size_t offset, std::span<const std::string> lines) const {
  const std::size_t begin = line_at(offset).begin;
  return {{begin, begin}, join(lines, newline_) + newline_};
}

TextEdit ScriptWriter::statements_before(Span span, std::span<const std::string> statements) const {
  const auto margin = margin_before(span.begin);
  std::string text;
  for (const std::string& statement : statements)
    text += margin ? added(statement) + newline_ + *margin
                   : statement + " /* " + std::string(keywords.added) + " */ ";
  return {{span.begin, span.begin}, text};
}

TextEdit ScriptWriter::replace_lines(Span span, std::span<const std::string> lines) const {
  const int first = source_.locate(span.begin).line;
  const int last = source_.locate(span.end - 1).line;
  std::vector<std::string> all;
  for (int number = first; number <= last; ++number) {
    const Span line = source_.line(number);
    if (is_marked(line, keywords.added) || is_marked(line, keywords.reworded)) continue;
    std::string& old = all.emplace_back(source_.text(line));
    if (!trim(old).empty())
      old.insert(number == first ? old.find_first_not_of(" \t") : 0,
                 "// " + std::string(keywords.removed) + " ");
  }
  all.insert(all.end(), lines.begin(), lines.end());
  const bool takes_ending = all.empty() && last < source_.lines();
  return {{source_.line(first).begin, takes_ending ? source_.line(last + 1).begin : source_.line(last).end},
          join(all, newline_)};
}

TextEdit ScriptWriter::comment_out(Span span, std::string_view instead) const {
  const auto margin = margin_before(span.begin);
  const std::string_view after = source_.text({span.end, std::max(span.end, line_at(span.end - 1).end)});
  if (margin && after.substr(0, after.find("//")).find_first_not_of(" \t.;,") == std::string_view::npos)
    return replace_lines(
        span, instead.empty() ? std::vector<std::string>{} : std::vector{*margin + added(instead)});
  std::string old(source_.text(span));
  for (auto close = old.find("*/"); close != std::string::npos; close = old.find("*/", close))
    old.insert(close + 1, " ");
  return {span, " " + std::string(instead) + " /* " + std::string(keywords.removed) + " " + old + " */ "};
}

}  // namespace tateti
