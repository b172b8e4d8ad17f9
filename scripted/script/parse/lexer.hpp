// Gives the atoms of a line their meaning: keywords, cells and pieces, with glued words taken apart.
#pragma once

#include <unordered_map>

#include "scripted/script/parse/scanner.hpp"
#include "scripted/script/parse/vocabulary.hpp"
#include "scripted/strategy/strategy.hpp"
#include "tateti/language.hpp"

namespace tateti {

/// A token can be both a word and a cell (`A`, `I`, `O`); the grammar picks one.
struct Token {
  Word word = Word::none;
  Cell cell = Cell::none;
  Piece piece{};
  Span span{};
  std::size_t reach = 0;  ///< the end of the filler words after it, which are no tokens themselves
  std::string text{};
  Voice voice = Voice::unsaid;
  Word aside = Word::none;  ///< `noun` or `later`, if one is among those filler words
};

/// A word that is not in the language.
struct UnknownWord {
  Span span;
  std::string suggestion;
};

struct Line {
  int number = 0;
  int indent = 0;
  bool bulleted = false;
  Span span;
  /// A misspelt word is lexed as its suggestion, so that the structure around it survives.
  std::vector<Token> tokens;
  std::vector<UnknownWord> unknown_words;
};

class Lexer {
 public:
  explicit Lexer(const Naming& naming);

  Line lex(const ScannedLine& scanned);
  /// The language of most keywords so far.
  Language language() const { return english_ > spanish_ ? Language::english : Language::spanish; }

 private:
  Cell cell_named(const std::string& text) const;
  bool is_known(const std::string& text) const;
  std::size_t bullet_length(std::span<const Atom> atoms) const;
  std::vector<Atom> join_names(std::span<const Atom> atoms) const;
  bool unglue(std::string_view text, Language language, std::size_t most,
              std::vector<std::string>& parts) const;
  std::vector<std::string> glued_words(std::string_view text) const;
  std::vector<Atom> split_glued_words(std::span<const Atom> atoms, std::vector<UnknownWord>& unknown_words);
  void add_token(Line& line, const std::string& text, Span span);

  std::unordered_map<std::string, Cell> cells_;
  bool commas_;
  std::size_t suggestions_left_ = 1000;
  std::size_t spanish_ = 0;
  std::size_t english_ = 0;
};

}  // namespace tateti
