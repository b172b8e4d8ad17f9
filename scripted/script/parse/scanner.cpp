#include "scripted/script/parse/scanner.hpp"

#include <algorithm>

#include "scripted/script/cell_names.hpp"
#include "scripted/script/problems.hpp"
#include "scripted/strategy/limits.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

/// Each sign as typed and as the vocabulary spells it, longest first. Those spelt "" are mere decoration.
constexpr std::pair<std::string_view, std::string_view> signs[] = {
    {"=/=", "<>"}, {"=\u0338", "<>"}, {"-->", "->"}, {"...", "..."},  {"…", "..."}, {"->", "->"},
    {"=>", "=>"},  {"<-", "<-"},      {":=", ":="},  {"==", "=="},    {"<>", "<>"}, {"!=", "!="},
    {"&&", "&&"},  {"||", "||"},      {"≠", "<>"},   {"→", "->"},     {"⇒", "->"},  {"←", "<-"},
    {"¬", "not"},  {"~", "not"},      {"[", "("},    {"]", ")"},      {"•", "*"},   {"·", "*"},
    {"◦", "*"},    {"▪", "*"},        {"●", "*"},    {"\uF0B7", "*"}, {"°", "."},   {"\"", ""},
    {"'", ""},     {"“", ""},         {"”", ""},     {"‘", ""},       {"’", ""},    {"«", ""},
    {"»", ""},     {"`", ""},         {"_", ""},     {"¿", ""},       {"¡", ""},    {"**", ""},
    {"➡", "->"},   {"➜", "->"},       {"➔", "->"},   {"⟶", "->"},     {"❌", "✗"},  {"⛔", "🚫"},
    {"🚫", "🚫"},  {"✗", "✗"},        {"✘", "✗"},    {"✖", "✗"},      {"🛑", "🚫"}, {"👎", "🚫"},
    {"‣", "*"},    {"■", "*"},        {"▸", "*"},    {"►", "*"},      {"○", "*"}};

bool is_box_drawing(char32_t point) { return point >= 0x2500 && point <= 0x257F; }

/// Emoji and dingbats.
bool is_emoji(char32_t point) {
  return (point >= 0x1F000 && point <= 0x1FAFF) || (point >= 0x25A0 && point <= 0x27BF) ||
         (point >= 0x2B00 && point <= 0x2BFF) || (point >= 0x23E9 && point <= 0x23FA);
}

/// Carries a pattern on over ` / ` and `|`, given the length of its first row.
std::string_view with_spaced_rows(std::string_view text, std::size_t row) {
  std::size_t end = row;
  for (std::size_t bar = text.find_first_not_of(' ', end);
       bar < text.size() && (text[bar] == '/' || text[bar] == '|'); bar = text.find_first_not_of(' ', end)) {
    const std::size_t next = std::min(text.size(), text.find_first_not_of(' ', bar + 1));
    if (std::min(text.size(), text.find_first_not_of("xXoOnNrRmMtT?._-", next)) != next + row) break;
    end = next + row;
  }
  return text.substr(0, end);
}

struct KnownNames {
  std::span<const std::string> all;
  bool have_signs = std::ranges::any_of(all, has_signs);
};

class LineScanner {
 public:
  LineScanner(const Source& source, const KnownNames& names, Span line, Scan& scan)
      : source_(source),
        names_(names),
        at_(line.begin),
        end_(line.end),
        open_comment_(scan.unclosed_comment),
        commented_(scan.commented) {}

  std::vector<Atom> atoms() && {
    while (at_ < end_) {
      const CodePoint point = first_code_point(rest());
      if (open_comment_) {
        skip_comment();
      } else if (is_number_sign()) {
        ++at_;
      } else if (rest().starts_with("//") || point.value == '#') {
        commented_.push_back({at_, end_});
        break;
      } else if (rest().starts_with("/*")) {
        open_comment_ = Span{at_, at_ + 2};
        commented_.push_back(*open_comment_);
        at_ += 2;
      } else if (const std::size_t name = cell_name_length(); name > 0) {
        add(Atom::Kind::name, name,
            (point.value == cell_mark ? "" : "@") + std::string(rest().substr(0, name)));
      } else if (is_blank(point.value)) {
        at_ += point.bytes;
      } else if (const std::size_t length = pattern_length(); length > 0) {
        add(Atom::Kind::pattern, length, fold(rest().substr(0, length)));
      } else if (is_word_part(point.value)) {
        scan_word();
      } else {
        scan_sign(point);
      }
    }
    return std::move(atoms_);
  }

 private:
  std::string_view rest() const { return source_.text({at_, end_}); }

  void add(Atom::Kind kind, std::size_t length, std::string text) {
    if (!text.empty()) atoms_.push_back({kind, std::move(text), {at_, at_ + length}});
    at_ += length;
  }

  void skip_comment() {
    const auto close = rest().find("*/");
    commented_.push_back({at_, close == std::string_view::npos ? end_ : at_ + close + 2});
    at_ = commented_.back().end;
    if (close != std::string_view::npos) open_comment_.reset();
  }

  /// In `square #5` it starts no comment.
  bool is_number_sign() const {
    constexpr std::string_view numbered[] = {"square",   "cell",  "position", "spot",     "space",
                                             "rule",     "step",  "priority", "casilla",  "celda",
                                             "posicion", "regla", "paso",     "prioridad"};
    return rest().starts_with('#') && is_number(rest().substr(1, 1)) && !atoms_.empty() &&
           std::ranges::count(numbered, atoms_.back().text) > 0;
  }

  /// The length of a marked name, or of a cell's name with signs in it, if one starts here.
  std::size_t cell_name_length() const {
    constexpr std::size_t longest = 48;
    const bool follows_word =
        !atoms_.empty() && atoms_.back().kind == Atom::Kind::word && atoms_.back().span.end == at_;
    const std::size_t mark = rest().starts_with(cell_mark) && !follows_word ? 1 : 0;
    if (mark == 0 && !names_.have_signs) return 0;
    const std::string_view near = rest().substr(mark, longest);
    const std::string_view run = near.substr(0, name_length(near));
    // A closing quote could be part of a name too, so the longest cell's name is taken.
    std::size_t found = 0;
    for (std::size_t end = 0; end < run.size();) {
      const CodePoint last = first_code_point(run.substr(end));
      end += last.bytes;
      if (end < run.size() && is_word_part(last.value) &&
          is_word_part(first_code_point(run.substr(end)).value))
        continue;
      const auto cell = cell_called(names_.all, run.substr(0, end));
      if (cell && (mark > 0 || (has_signs(names_.all[index(*cell)]) && has_signs(run.substr(0, end)))))
        found = mark + end;
    }
    // A drawn board may give names that are not known yet.
    return found > 0 || mark == 0 || run.empty() ? found : mark + run.size();
  }

  bool follows_board_word() const {
    return std::any_of(atoms_.rbegin(), atoms_.rbegin() + std::min<std::ptrdiff_t>(4, std::ssize(atoms_)),
                       [](const Atom& atom) { return atom.text == "tablero" || atom.text == "board"; });
  }

  /// The length of a board pattern such as `XX./???/O??`, if one starts here. Quotes allow spaces in it.
  std::size_t pattern_length() const {
    constexpr std::string_view marks = "xXoOnNrRmMtT?._/- ";
    if (rest().size() < 4 || marks.find(rest()[0]) == std::string_view::npos) return 0;
    const bool quoted = at_ > 0 && (source_.text()[at_ - 1] == '"' || source_.text({0, at_}).ends_with("“"));
    const std::string_view near = rest().substr(0, 256);
    std::string_view run =
        near.substr(0, near.find_first_not_of(marks.substr(0, marks.size() - (quoted ? 0 : 1))));
    if (follows_board_word() && !run.empty()) run = with_spaced_rows(near, run.size());
    if (run.size() < 4) return 0;
    run = run.substr(0, std::min({run.find("//"), near.find("/*"), near.find("->")}));
    if (run.size() < 4 ||
        (run.size() < near.size() && is_word_part(first_code_point(near.substr(run.size())).value)))
      return 0;
    const auto has = [&](std::string_view chars) {
      return run.find_first_of(chars) != std::string_view::npos;
    };
    const std::string_view next = trim(near.substr(run.size()));
    if (follows_board_word() || (atoms_.empty() && (next.starts_with("->") || next.starts_with("→"))))
      return has("?._/-") ? run.size() : 0;
    const bool shaped = (has("/") && has("?.xXoO")) || (run.size() >= 9 && has("?.") && has("xXoO?"));
    return shaped ? run.size() : 0;
  }

  void scan_word() {
    std::string word;
    std::size_t length = 0;
    for (const std::string_view text = rest(); length < text.size();) {
      const CodePoint point = first_code_point(text.substr(length));
      const std::string_view after = text.substr(length + point.bytes);
      const bool inner = point.value == '\'' || point.value == U'’' || point.value == 0xAD;
      if (is_word_part(point.value))
        word += text.substr(length, point.bytes);
      else if (!inner || after.empty() || !is_word_part(first_code_point(after).value))
        break;
      length += point.bytes;
    }
    add(Atom::Kind::word, length, fold(word));
  }

  /// A star that leans on a word, as in `*this*`, and is not the bullet of its line.
  bool is_emphasis() const {
    const bool closes_on_line = rest().find('*', 1) != std::string_view::npos;
    return !atoms_.empty() || (closes_on_line && !is_blank(first_code_point(rest().substr(1)).value));
  }

  void scan_sign(CodePoint point) {
    const auto* known =
        std::ranges::find_if(signs, [&](const auto& sign) { return rest().starts_with(sign.first); });
    if (known != std::end(signs))
      add(Atom::Kind::sign, known->first.size(), std::string(known->second));
    else if (is_emoji(point.value) || (point.value == '*' && is_emphasis()))
      at_ += point.bytes;
    else
      add(Atom::Kind::sign, point.bytes,
          is_box_drawing(point.value) ? "|" : fold(rest().substr(0, point.bytes)));
  }

  const Source& source_;
  const KnownNames& names_;
  std::size_t at_;
  std::size_t end_;
  std::optional<Span>& open_comment_;
  std::vector<Span>& commented_;
  std::vector<Atom> atoms_;
};

int indent_of(std::string_view margin) {
  constexpr int tab_width = 4;
  int width = 0;
  for (; !margin.empty(); margin.remove_prefix(first_code_point(margin).bytes))
    width += margin.front() == '\t' ? tab_width : 1;
  return width;
}

/// Only a short comment can be a heading, or a row of a board.
void add_comment(const Source& source, const KnownNames& names, int number,
                 std::vector<ScannedLine>& comments) {
  constexpr std::size_t longest = 120;
  const Span line = source.line(number);
  const std::string_view text = source.text(line);
  const std::size_t begin = text.find_first_not_of(" \t#/*");
  if (begin == std::string_view::npos || text.size() > longest) return;
  Scan apart;
  const Span words{line.begin + begin, line.begin + text.find_last_not_of(" \t#/*") + 1};
  std::vector<Atom> atoms = LineScanner(source, names, words, apart).atoms();
  if (!atoms.empty()) comments.push_back({number, 0, std::move(atoms)});
}

void add_line(const Source& source, const KnownNames& names, int number, Span line, Hashes hashes,
              Scan& result) {
  const std::string_view text = trim(source.text(line));
  if (text.starts_with("```") && text.find(' ') == std::string_view::npos) return;
  const auto begin = static_cast<std::size_t>(text.data() - source.text().data());
  const bool has_bullet = hashes == Hashes::bullets && text.starts_with("# ") && !result.unclosed_comment;
  std::vector<Atom> atoms =
      LineScanner(source, names, {has_bullet ? begin + 1 : line.begin, line.end}, result).atoms();
  if (atoms.empty()) {
    if (result.comments.size() < limits::statements) add_comment(source, names, number, result.comments);
    return;
  }
  if (has_bullet) atoms.insert(atoms.begin(), {Atom::Kind::sign, "*", {begin, begin + 1}});
  if (result.lines.size() == limits::statements) fail(problems::limit_statements(limits::statements));
  // Stars for bold and the like are not indentation.
  const std::string_view before = source.text({line.begin, atoms[0].span.begin});
  result.lines.push_back(
      {number, indent_of(before.substr(0, before.find_first_of("*_`\"\xF0"))), std::move(atoms)});
}

}  // namespace

Scan scan(const Source& source, std::span<const std::string> names, Hashes hashes) {
  if (source.text().size() > limits::script_bytes)
    fail(problems::file_too_large(std::to_string(limits::script_bytes >> 20) + " MiB"));
  const KnownNames known{names};
  Scan result;
  for (int number = 1; number <= source.lines(); ++number) {
    const Span line = source.line(number);
    if (line.end - line.begin > limits::script_line_bytes)
      fail(located(problems::limit_line(limits::script_line_bytes), {number, 1}));
    const std::optional<Span> open = result.unclosed_comment;
    // A document's paragraph may hold several lines.
    constexpr std::string_view line_break = "\u2028";
    for (Span rest = line;;) {
      const std::size_t length = source.text(rest).find(line_break);
      const bool is_last = length == std::string_view::npos;
      add_line(source, known, number, {rest.begin, is_last ? rest.end : rest.begin + length}, hashes, result);
      if (is_last) break;
      rest.begin += length + line_break.size();
    }
    if (open && open != result.unclosed_comment) result.comment_wraps.push_back({open->begin, line.end});
  }
  return result;
}

}  // namespace tateti
