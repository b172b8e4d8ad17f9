#include "scripted/script/parse/layout.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "scripted/script/problems.hpp"
#include "scripted/text/game_names.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

std::optional<std::string> rules_on(const Source& source, const ScannedLine& line) {
  const std::vector<Atom>& atoms = line.atoms;
  if (atoms[0].text != "reglas" && atoms[0].text != "rules") return std::nullopt;
  const auto is_word = [](const Atom& atom) { return atom.kind == Atom::Kind::word; };
  const auto first = std::find_if(atoms.begin() + 1, atoms.end(), is_word);
  if (first == atoms.end()) return std::nullopt;
  const auto last = std::find_if(atoms.rbegin(), atoms.rend(), is_word);
  const std::string name = fold(source.text({first->span.begin, last->span.end}));
  if (auto game = game_called(name)) return game;
  // "Reglas básicas:" is a title, and "Rules: win > block" a list, but "Rules: tictactoo" is a slip.
  const bool is_one_name = name.find_first_of(" \t,>") == std::string::npos && atoms.back().text != ":";
  return is_one_name && first != atoms.begin() + 1 ? std::optional(name) : std::nullopt;
}

bool is_stroke(const Atom& atom) {
  return atom.kind == Atom::Kind::sign && atom.text.find_first_not_of("|-+/\\.*();") == std::string::npos;
}

/// A rule across the page, the links of a drawn board, or a position drawn with marks.
bool is_picture(const Source& source, const ScannedLine& line) {
  const bool only_marks = std::ranges::all_of(line.atoms, [](const Atom& atom) {
    return atom.text.find_first_not_of(atom.kind == Atom::Kind::sign ? "|-+/\\.*=" : "xo./-_") ==
           std::string::npos;
  });
  const std::string_view text = source.text(span_of(line));
  const bool has_marks = text.find_first_of("xXoO") != std::string_view::npos;
  return only_marks && (!has_marks || (text.size() > 2 && !is_stroke(line.atoms.front())) || text.size() > 4);
}

/// `Fin del si` and `NF1 en E` are three short words too.
bool may_be_name(const std::string& word) {
  constexpr std::array<std::string_view, 13> keywords{"si", "if",  "fin", "end", "en", "on", "at",
                                                      "in", "put", "pon", "go",  "do", "win"};
  return word.size() <= 3 && std::ranges::count(keywords, word) == 0;
}

/// The names on a line that could be one row of a drawn board. The first may follow a caption: "Tablero:".
std::vector<Atom> row_names(const Rules& rules, const ScannedLine& line, bool is_first) {
  const bool ruled = std::ranges::any_of(line.atoms, [](const Atom& atom) { return atom.text == "|"; });
  std::vector<Atom> names;
  bool after_comma = false;
  const auto colon = std::ranges::find(line.atoms, ":", &Atom::text);
  for (const Atom& atom :
       std::span(is_first && colon != line.atoms.end() ? colon + 1 : line.atoms.begin(), line.atoms.end())) {
    if (atom.text == "," && !names.empty() && is_number(names.back().text)) {
      after_comma = true;
      continue;
    }
    if (std::exchange(after_comma, false) && is_number(atom.text)) {
      names.back() = {
          atom.kind, names.back().text + "," + atom.text, {names.back().span.begin, atom.span.end}};
      continue;
    }
    if (is_stroke(atom)) continue;
    const bool fits = ruled || may_be_name(atom.text) || std::ranges::count(rules.names, atom.text, fold) > 0;
    if (atom.kind != Atom::Kind::name && (atom.kind != Atom::Kind::word || !fits)) return {};
    names.push_back(atom);
  }
  return names;
}

/// The names on the board whose drawing starts at `lines.front()`, if one does.
std::optional<Naming> drawing_at(const Source& source, const Rules& rules, std::span<const ScannedLine> lines,
                                 std::size_t& length) {
  Naming naming{"drawn", {}};
  std::set<std::string> distinct;
  length = 0;
  for (int row = 0; row < rules.rows; ++row) {
    const auto width = std::ranges::count(rules.spots, row, &Spot::row);
    if (width == 0) continue;
    if (length == lines.size()) return std::nullopt;
    const std::vector<Atom> names = row_names(rules, lines[length], length == 0);
    ++length;
    if (std::ssize(names) != width) return std::nullopt;
    for (const Atom& atom : names) {
      naming.names.push_back(join(split(source.text(atom.span), " \t@"), ""));
      if (!distinct.insert(lower_case(naming.names.back())).second) return std::nullopt;
    }
  }
  return naming;
}

bool same_names(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  for (std::size_t i = 0; i < a.size(); ++i)
    if (cell_called(b, a[i]) != cell_at(i)) return false;
  return true;
}

/// A board in a comment counts only if it has the names of a usual scheme, in whatever order.
std::optional<Naming> commented_drawing(const Source& source, const Rules& rules,
                                        std::vector<ScannedLine> comments) {
  std::erase_if(comments, [&](const ScannedLine& line) { return is_picture(source, line); });
  for (std::size_t i = 0, length = 0; i < comments.size(); ++i) {
    auto drawn = drawing_at(source, rules, std::span(comments).subspan(i), length);
    if (!drawn) continue;
    if (same_names(drawn->names, rules.names)) return std::nullopt;
    for (const Naming& usual : usual_namings(rules))
      if (std::ranges::is_permutation(drawn->names, usual.names, {}, fold, fold)) return drawn;
  }
  return std::nullopt;
}

}  // namespace

std::optional<NamedRules> named_rules(const Source& source, const Scan& scanned) {
  for (const ScannedLine& line : scanned.lines)
    if (auto name = rules_on(source, line)) return NamedRules{*std::move(name), line.number};
  return std::nullopt;
}

Layout lay_out(const Source& source, const Rules& rules, Scan scanned) {
  Layout layout;
  if (scanned.unclosed_comment)
    layout.parse_errors.push_back(
        {Code::unreadable, no_statement, *scanned.unclosed_comment, problems::read_unclosed_comment()});
  const auto named = named_rules(source, scanned);
  std::erase_if(scanned.lines, [&](const ScannedLine& line) {
    return (named && line.number == named->line) || is_picture(source, line);
  });
  for (std::size_t i = 0; i < scanned.lines.size();) {
    std::size_t length = 0;
    auto drawn = drawing_at(source, rules, std::span(scanned.lines).subspan(i), length);
    if (!drawn) {
      layout.lines.push_back(std::move(scanned.lines[i++]));
      continue;
    }
    if (!layout.drawn)
      layout.drawn = same_names(drawn->names, rules.names) ? Naming{"rules", rules.names} : *std::move(drawn);
    else if (!same_names(layout.drawn->names, drawn->names))
      layout.parse_errors.push_back(
          {Code::unreadable, no_statement, span_of(scanned.lines[i]), problems::read_other_drawing()});
    i += length;
  }
  if (!layout.drawn) layout.drawn = commented_drawing(source, rules, scanned.comments);
  layout.comments = std::move(scanned.comments);
  layout.comment_wraps = std::move(scanned.comment_wraps);
  layout.commented = std::move(scanned.commented);
  return layout;
}

}  // namespace tateti
