#include "scripted/script/parse/lexer.hpp"

#include <utility>

#include "scripted/script/cell_names.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/strings.hpp"
#include "tateti/unicode.hpp"

namespace tateti {
namespace {

constexpr std::size_t most_glued_words = 3;
constexpr std::size_t longest_glued_word = 30;
/// Past this many different unknown words, a file is no strategy, and the rest are left whole.
constexpr std::size_t most_unglued = 2000;
/// In one line. Each may cost a parse of it.
constexpr std::size_t most_wordy_names = 64;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::count(choices, text) > 0;
}

}  // namespace

Lexer::Lexer(const Source& source, const Naming& naming)
    : source_(source), names_(naming.names), commas_(uses_commas(naming)) {
  for (std::size_t i = 0; i < names_.size(); ++i) cells_[fold(names_[i])].add(cell_at(i));
  has_wordy_names_ = std::ranges::any_of(cells_, [](const auto& entry) { return is_also_word(entry.first); });
}

/// `N` and `Ñ` fold alike, so there the spelling decides.
Cell Lexer::cell_for(const std::string& word, Span span) const {
  const auto found = cells_.find(word);
  if (found == cells_.end()) return Cell::none;
  if (found->second.size() == 1 || span.empty()) return *found->second.begin();
  return cell_called(names_, source_.text(span)).value_or(Cell::none);
}

Lexeme& Lexer::lexeme(const std::string& word, bool capitalised, Cell cell) {
  const std::string key = cell == Cell::none ? word : word + ' ' + static_cast<char>(cell);
  const auto [entry, is_new] = lexemes_[capitalised ? 1 : 0].try_emplace(key, Lexeme{word});
  Lexeme& lexeme = entry->second;
  if (!is_new) return lexeme;
  lexeme.symbols = grammar().symbols_for(word);
  if (cell != Cell::none) {
    if (lexeme.symbols.empty() || is_number(word) || (capitalised && word != "i")) lexeme.add(Category::name);
    lexeme.add(Category::cell);
    lexeme.cell = cell;
  }
  if (const auto piece = piece_named(word)) {
    lexeme.add(Category::piece);
    lexeme.piece = *piece;
    for (const Symbol symbol : grammar().symbols_for(word.substr(0, 2))) lexeme.symbols.push_back(symbol);
  }
  if (is_number(word) && word.size() <= 4) {
    lexeme.add(Category::number);
    lexeme.number = std::stoi(word);
  }
  if (lexeme.symbols.empty()) lexeme.add(Category::unknown);
  if (word.size() == 1 && word[0] >= 'a' && word[0] <= 'z') lexeme.add(Category::letter);
  if (capitalised) lexeme.add(Category::capitalised);
  finish(lexeme);
  return lexeme;
}

void Lexer::finish(Lexeme& lexeme) {
  const auto [entry, is_new] = starts_.try_emplace(lexeme.symbols);
  if (is_new) entry->second = grammar().started_by(lexeme.symbols);
  lexeme.starts = &entry->second;
}

Token Lexer::token(const std::string& word, Span span) {
  const bool capitalised = !span.empty() && is_capital(first_code_point(source_.text(span)).value);
  return {&lexeme(word, capitalised, cell_for(word, span)), span};
}

/// A cell, and nothing else: no word of the grammar starts with the mark.
Token Lexer::only_cell(std::string_view name, Span span) {
  return {&lexeme(cell_mark + fold(name), true, cell_called(names_, name).value_or(Cell::none)), span};
}

void Lexer::prefer_words(std::vector<Token>& line) {
  if (!has_wordy_names_) return;
  std::vector<Token> words = line;
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view written = source_.text(line[i].span);
    if (!line[i].lexeme->is(Category::cell) || !is_also_word(line[i].text()) ||
        written != upper_case(written))
      continue;
    words[i].lexeme = &lexeme(line[i].text(), true, Cell::none);
    changed.push_back(i);
  }
  if (changed.empty() || changed.size() > most_wordy_names || !matcher_.matches("any-statement", words))
    return;
  // In `PLAY SIDE` either could be meant, so its author is asked.
  for (const std::size_t i : changed) {
    if (i == 0 || !matcher_.matches("before-cell-or-word", Tokens(words).subspan(i - 1, 1))) continue;
    std::vector<Token> trial = words;
    trial[i] = only_cell(source_.text(line[i].span), line[i].span);
    if (matcher_.matches("any-statement", trial)) return;
  }
  line = std::move(words);
}

/// Takes one atom, or makes one of `NF 1`, and of `2, 3` or `fila 2 columna 3` where cells are named so.
Atom Lexer::joined_name(std::span<const Atom>& atoms) const {
  const auto text = [&](std::size_t i) { return i < atoms.size() ? atoms[i].text : ""; };
  Atom atom = atoms[0];
  std::size_t length = 1;
  if (atom.text.size() == 2 && piece_named(atom.text + text(1))) {
    atom.text += text(length++);
  } else if (commas_ && is_number(atom.text) && text(1) == "," && is_number(text(2))) {
    atom.text += "," + text(2);
    length = 3;
  } else if (commas_ && is_one_of(atom.text, {"fila", "row"})) {
    const std::size_t column = text(2) == "," ? 3 : 2;
    if (is_one_of(text(column), {"columna", "column", "col"}) && is_number(text(column + 1))) {
      atom.text = text(1) + "," + text(column + 1);
      length = column + 2;
    }
  }
  atom.span.end = atoms[length - 1].span.end;
  atoms = atoms.subspan(length);
  return atom;
}

bool Lexer::unglue(std::string_view rest, std::size_t most, std::vector<std::string>& parts) {
  if (rest.empty()) {
    std::vector<Token> tokens;
    for (const std::string& part : parts) tokens.push_back(token(part, {}));
    return matcher_.matches("with-pronoun", tokens) || matcher_.matches("glued", tokens);
  }
  const std::size_t shortest = parts.size() + 1 == most ? rest.size() : 1;
  for (std::size_t length = rest.size(); length >= shortest; --length) {
    const std::string part(rest.substr(0, length));
    // A title may be one word: `Algoritmotateti`.
    const bool ends_title = parts.size() == 1 && parts[0].size() >= 8 && length == rest.size() && length > 3;
    if (!ends_title && !cells_.contains(part) && !piece_named(part) && grammar().symbols_for(part).empty())
      continue;
    parts.push_back(part);
    if (unglue(rest.substr(length), most, parts)) return true;
    parts.pop_back();
  }
  return false;
}

/// The fewest words that make it up: `ESino` is `E sino`, not `es I no`. None if it does not come apart.
const std::vector<std::string>& Lexer::glued_words(const std::string& word) {
  const auto [entry, is_new] = glued_.try_emplace(word);
  if (is_new && word.size() <= longest_glued_word && glued_.size() <= most_unglued)
    for (std::size_t most = 2; most <= most_glued_words && !unglue(word, most, entry->second);) ++most;
  return entry->second;
}

/// `findWin` or `random()`, but not `onlySometimes`.
bool Lexer::names_code(Span word) {
  const std::string_view text = source_.text(word);
  std::vector<Token> parts;
  for (std::size_t begin = 0, end = 1; end <= text.size(); ++end) {
    const bool is_hump = end < text.size() && text[end - 1] >= 'a' && text[end - 1] <= 'z' &&
                         text[end] >= 'A' && text[end] <= 'Z';
    if (is_hump || end == text.size()) parts.push_back(token(fold(text.substr(begin, end - begin)), {}));
    if (is_hump) begin = end;
  }
  return (parts.size() > 1 || source_.text().substr(word.end).starts_with("()")) &&
         matcher_.prefix("has-doubt", parts).length == 0;
}

Token Lexer::token_of_kind(const Atom& atom, std::initializer_list<Category> categories) {
  const auto [entry, is_new] = lexemes_[0].try_emplace(" " + atom.text, Lexeme{atom.text});
  if (is_new) {
    for (const Category category : categories) entry->second.add(category);
    finish(entry->second);
  }
  return {&entry->second, atom.span};
}

std::vector<Token> Lexer::lex(std::span<const Atom> atoms) {
  std::vector<Token> tokens;
  tokens.reserve(atoms.size());
  while (!atoms.empty()) {
    const Atom atom = joined_name(atoms);
    if (atom.kind == Atom::Kind::pattern) {
      tokens.push_back(token_of_kind(atom, {Category::pattern}));
      continue;
    }
    if (atom.kind == Atom::Kind::name) {
      tokens.push_back(only_cell(atom.text.substr(1), atom.span));
      continue;
    }
    const Token whole = token(atom.text, atom.span);
    const bool is_unknown = whole.lexeme->is(Category::unknown);
    if (!is_unknown || glued_words(atom.text).empty()) {
      tokens.push_back(is_unknown && names_code(atom.span)
                           ? token_of_kind(atom, {Category::code, Category::unknown})
                           : whole);
      continue;
    }
    // The parts are plain letters, so each has as many characters as it was written with.
    std::size_t begin = atom.span.begin;
    for (const std::string& part : glued_words(atom.text)) {
      std::size_t end = begin;
      for (std::size_t letters = 0; letters < part.size() && end < atom.span.end;) {
        const std::size_t bytes = first_code_point(source_.text({end, atom.span.end})).bytes;
        letters += fold(source_.text({end, end + bytes})).size();
        end += bytes;
      }
      tokens.push_back(token(part, {std::exchange(begin, end), end}));
    }
    tokens.back().span.end = atom.span.end;
  }
  return tokens;
}

std::ptrdiff_t english_lead(Tokens tokens) {
  std::ptrdiff_t lead = 0;
  for (const Token& token : tokens) {
    std::array<bool, 2> in_language{};
    for (const Symbol symbol : token.lexeme->symbols)
      for (const std::size_t i : {0U, 1U}) in_language[i] |= grammar().words[symbol].in_language[i];
    if (token.text().size() > 1 && in_language[0] != in_language[1]) lead += in_language[0] ? 1 : -1;
  }
  return lead;
}

}  // namespace tateti
