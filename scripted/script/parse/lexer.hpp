// Turns the atoms of a line into tokens: it finds cells and pieces, and takes glued words apart.
#pragma once

#include <map>
#include <unordered_map>

#include "scripted/script/grammar/matcher.hpp"
#include "scripted/script/parse/scanner.hpp"

namespace tateti {

class Lexer {
 public:
  /// The tokens point into the lexer, so it must outlive them.
  Lexer(const Source& source, const Naming& naming);

  std::vector<Token> lex(std::span<const Atom> atoms);
  /// A token for a folded word.
  Token token(const std::string& word, Span span);
  /// Capitals are the language's words rather than cells so named, if the line reads that way.
  /// So the plain form means the same on any board.
  void prefer_words(std::vector<Token>& line);

 private:
  Cell cell_for(const std::string& word, Span span) const;
  Token only_cell(std::string_view name, Span span);
  Lexeme& lexeme(const std::string& word, bool capitalised, Cell cell);
  void finish(Lexeme& lexeme);
  Token token_of_kind(const Atom& atom, std::initializer_list<Category> categories);
  bool names_code(Span word);
  Atom joined_name(std::span<const Atom>& atoms) const;
  const std::vector<std::string>& glued_words(const std::string& word);
  bool unglue(std::string_view rest, std::size_t most, std::vector<std::string>& parts);

  const Source& source_;
  Matcher matcher_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, CellSet> cells_;  ///< by folded name
  bool has_wordy_names_ = false;
  bool commas_;
  std::array<std::unordered_map<std::string, Lexeme>, 2> lexemes_;  ///< plain and capitalised
  std::unordered_map<std::string, std::vector<std::string>> glued_;
  std::map<std::vector<Symbol>, PhraseSet> starts_;
};

/// How many more of the words are English than Spanish.
std::ptrdiff_t english_lead(Tokens tokens);

}  // namespace tateti
