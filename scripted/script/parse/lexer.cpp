#include "scripted/script/parse/lexer.hpp"

#include <algorithm>

#include "scripted/text/naming.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

constexpr std::size_t most_glued_words = 3;
constexpr std::size_t longest_glued_word = 40;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::count(choices, text) > 0;
}

std::optional<Piece> piece_named(std::string_view text) {
  if (text.size() < 3 || text.size() > 4 || !is_number(text.substr(2))) return std::nullopt;
  const int number = std::stoi(std::string(text.substr(2)));
  if (number < 1 || std::cmp_greater(number, limits::piece_number) ||
      !is_one_of(text.substr(0, 2), {"nf", "rf"}))
    return std::nullopt;
  return Piece{text[0] == 'n' ? Owner::ours : Owner::rivals, static_cast<std::uint8_t>(number)};
}

Word word_of(std::string_view text) {
  const Meaning* meaning = look_up(text);
  return meaning == nullptr ? Word::none : meaning->word;
}

/// The longest phrase that starts with the first atom: its length in atoms, and its text.
std::pair<std::size_t, std::string> phrase_at(std::span<const Atom> atoms) {
  std::pair<std::size_t, std::string> longest{1, atoms[0].text};
  std::string words = atoms[0].text;
  for (std::size_t i = 1; i < atoms.size() && begins_phrase(words); ++i) {
    words.append(" ").append(atoms[i].text);
    if (look_up(words) != nullptr) longest = {i + 1, words};
  }
  return longest;
}

/// `(RF2)` and `(A, C)` are asides, not groups in a condition.
void drop_asides(std::vector<Token>& tokens) {
  const auto is_plain = [](const Token& token) {
    return token.word == Word::piece || token.cell != Cell::none || token.word == Word::comma ||
           token.word == Word::or_;
  };
  std::vector<Token> kept;
  std::optional<std::size_t> opened;
  for (Token& token : tokens) {
    if (token.word == Word::close && opened && *opened + 1 < kept.size()) {
      kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(*opened));
      kept.back().reach = token.reach;
      opened.reset();
      continue;
    }
    if (!is_plain(token)) opened = token.word == Word::open ? std::optional(kept.size()) : std::nullopt;
    kept.push_back(std::move(token));
  }
  tokens = std::move(kept);
}

}  // namespace

Lexer::Lexer(const Naming& naming) : commas_(uses_commas(naming)) {
  for (std::size_t i = 0; i < naming.names.size(); ++i) cells_[fold(naming.names[i])] = cell_at(i);
}

Cell Lexer::cell_named(const std::string& text) const {
  const auto found = cells_.find(text);
  return found == cells_.end() ? Cell::none : found->second;
}

bool Lexer::is_known(const std::string& text) const {
  return look_up(text) != nullptr || cell_named(text) != Cell::none || piece_named(text);
}

/// How many atoms make up a leading `-`, `1.`, `a)` or `Regla 1:`.
std::size_t Lexer::bullet_length(std::span<const Atom> atoms) const {
  const auto text = [&](std::size_t i) { return i < atoms.size() ? std::string_view(atoms[i].text) : ""; };
  if (is_one_of(text(0), {"-", "*", "+"})) return 1;
  std::size_t length =
      is_one_of(text(0), {"regla", "rule", "paso", "step", "prioridad", "priority", "("}) ? 1 : 0;
  const auto is_word = [&](std::size_t i) {
    return i < atoms.size() && atoms[i].kind == Atom::Kind::word && !is_number(text(i));
  };
  if (length == 0 && text(0).size() == 1 && (text(1) == ")" || (is_word(0) && text(1) == "." && is_word(2))))
    return 2;
  const bool ordinal =
      text(length).ends_with('o') && is_number(text(length).substr(0, text(length).size() - 1));
  if (!is_number(text(length)) && !ordinal) return 0;
  const bool could_be_cell = length == 0 && cell_named(atoms[0].text) != Cell::none;
  const std::size_t after_number = ++length;
  if (could_be_cell &&
      (text(1) == ":" || (text(1) == "-" && atoms[0].span.end == atoms[1].span.begin && is_number(text(2)))))
    return 0;
  if (could_be_cell && atoms.size() > 1 && word_of(phrase_at(atoms.subspan(1)).second) == Word::by_symmetry)
    return 0;
  while (text(length) == "." && is_number(text(length + 1)) && length + 2 < atoms.size() &&
         atoms[length].span.end == atoms[length + 1].span.begin &&
         (is_word(length + 2) || text(length + 2) == "."))
    length += 2;  // 1.2
  while (is_one_of(text(length), {".", ")", "-", ":"})) ++length;
  const bool before_word =
      length < atoms.size() && atoms[length].kind == Atom::Kind::word && word_of(text(length)) != Word::or_;
  return length > after_number || before_word ? length : 0;
}

/// Makes one atom of `NF 1`, and of `2, 3` or `fila 2 columna 3` where cells are named so.
std::vector<Atom> Lexer::join_names(std::span<const Atom> atoms) const {
  std::vector<Atom> joined;
  const auto text = [&](std::size_t i) { return i < atoms.size() ? atoms[i].text : ""; };
  while (!atoms.empty()) {
    Atom atom = atoms[0];
    std::size_t length = 1;
    const std::size_t column = text(2) == "," ? 3 : 2;
    if (atom.text.size() == 2 && piece_named(atom.text + text(1))) {
      atom.text += text(length++);
    } else if (commas_ && is_number(atom.text) && text(1) == "," && is_number(text(2))) {
      atom.text += "," + text(2);
      length = 3;
    } else if (commas_ && is_one_of(atom.text, {"fila", "row"}) &&
               is_one_of(text(column), {"columna", "column", "col"}) && is_number(text(column + 1))) {
      atom.text = text(1) + "," + text(column + 1);
      length = column + 2;
    }
    atom.span.end = atoms[length - 1].span.end;
    joined.push_back(std::move(atom));
    atoms = atoms.subspan(length);
  }
  return joined;
}

/// Splits `text` into known words of one language. Almost any word could be split into single letters ("cada"
/// is four cells), so a cell counts only before a keyword that starts a statement (`CSino`) or after a
/// preposition (`enC`). Pronouns do the same ("suyo", "amigo"), so they are never glued.
bool Lexer::unglue(std::string_view text, Language language, std::size_t most,
                   std::vector<std::string>& parts) const {
  if (text.empty()) return true;
  if (parts.size() == most) return false;
  const Word before = parts.empty() ? Word::none : word_of(parts.back());
  const bool after_cell = !parts.empty() && cell_named(parts.back()) != Cell::none;
  for (std::size_t length = text.size(); length > 0; --length) {
    const std::string part(text.substr(0, length));
    const Meaning* meaning = length > 1 ? look_up(part) : nullptr;
    bool fits = meaning != nullptr && meaning->language.value_or(language) == language;
    fits = fits && meaning->word != Word::we;
    if (after_cell)
      fits = fits && meaning->word >= Word::if_ && meaning->word <= Word::play &&
             (length > 2 || meaning->word == Word::if_);
    if (!after_cell && piece_named(part)) fits = true;
    if (cell_named(part) != Cell::none)
      fits = parts.empty() || before == Word::at || before == Word::to || before == Word::is ||
             before == Word::case_;
    if (!fits) continue;
    parts.push_back(part);
    if (unglue(text.substr(length), language, most, parts)) return true;
    parts.pop_back();
  }
  return false;
}

/// The fewest words that make up `text`: `ESino` is `E sino`, not `es I no`.
std::vector<std::string> Lexer::glued_words(std::string_view text) const {
  std::vector<std::string> parts;
  for (std::size_t most = 2; most <= most_glued_words && text.size() <= longest_glued_word; ++most)
    if (unglue(text, Language::spanish, most, parts) || unglue(text, Language::english, most, parts)) break;
  return parts;
}

/// Takes glued words apart, and notes each word that is still unknown.
std::vector<Atom> Lexer::split_glued_words(std::span<const Atom> atoms,
                                           std::vector<UnknownWord>& unknown_words) {
  std::vector<Atom> words;
  while (!atoms.empty()) {
    const Atom& atom = atoms[0];
    const std::size_t length = phrase_at(atoms).first;
    if (length > 1 || atom.kind == Atom::Kind::pattern || is_known(atom.text)) {
      words.insert(words.end(), atoms.begin(), atoms.begin() + static_cast<std::ptrdiff_t>(length));
    } else if (const std::vector<std::string> parts = glued_words(atom.text); !parts.empty()) {
      // Folding drops accents, so only the ends of the word are sure to line up with the source.
      std::size_t begin = atom.span.begin;
      for (const std::string& part : parts) {
        const bool last = &part == &parts.back();
        const std::size_t width = std::min(part.size(), atom.span.end - begin);
        const Span span = last ? Span{atom.span.end - width, atom.span.end} : Span{begin, begin + width};
        words.push_back({Atom::Kind::word, part, span});
        begin = span.end;
      }
    } else {
      words.push_back(atom);
      unknown_words.push_back({atom.span, {}});
    }
    atoms = atoms.subspan(length);
  }
  return words;
}

void Lexer::add_token(Line& line, const std::string& text, Span span) {
  const Meaning* known = look_up(text);
  const Meaning meaning = known != nullptr ? *known : Meaning{};
  Token token{meaning.word, cell_named(text), {}, span, span.end, text, meaning.voice};
  if (const auto piece = piece_named(text)) token = {Word::piece, Cell::none, *piece, span, span.end, text};
  if (token.cell == Cell::none && meaning.language)
    ++(meaning.language == Language::english ? english_ : spanish_);
  if (token.word >= Word::filler && token.word <= Word::later && token.cell == Cell::none) {
    if (line.tokens.empty()) return;
    Token& last = line.tokens.back();
    last.reach = span.end;
    if (token.word != Word::filler && last.aside == Word::none) last.aside = token.word;
    return;
  }
  line.tokens.push_back(std::move(token));
  if (meaning.then != Word::none) line.tokens.push_back({meaning.then, Cell::none, {}, span, span.end, text});
}

Line Lexer::lex(const ScannedLine& scanned) {
  std::span<const Atom> written = scanned.atoms;
  Line line{
      scanned.number, scanned.indent, false, {written.front().span.begin, written.back().span.end}, {}, {}};
  const std::size_t bullet = bullet_length(written);
  line.bulleted = bullet > 0;
  written = written.subspan(bullet);
  while (!written.empty() && written.back().text == "!") written = written.first(written.size() - 1);

  std::vector<Atom> atoms = split_glued_words(join_names(written), line.unknown_words);
  for (UnknownWord& unknown : line.unknown_words) {
    if (suggestions_left_ == 0) break;
    --suggestions_left_;
    Atom& atom = *std::ranges::find(atoms, unknown.span, &Atom::span);
    unknown.suggestion = closest_spelling(atom.text, known_words());
    if (unknown.suggestion == atom.text) unknown.suggestion.clear();
    if (!unknown.suggestion.empty()) atom.text = unknown.suggestion;
  }
  for (std::span<const Atom> rest = atoms; !rest.empty();) {
    const auto [length, text] = phrase_at(rest);
    const Span span{rest[0].span.begin, rest[length - 1].span.end};
    if (rest[0].kind == Atom::Kind::pattern)
      line.tokens.push_back({Word::pattern, Cell::none, {}, span, span.end, text});
    else
      add_token(line, text, span);
    rest = rest.subspan(length);
  }
  drop_asides(line.tokens);
  return line;
}

}  // namespace tateti
