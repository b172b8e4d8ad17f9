// What a person needs to learn a strategy: its rules with an example each, and the boards that it knows by
// heart.
#pragma once

#include "scripted/jobs/inputs.hpp"
#include "tateti/geometry.hpp"
#include "tateti/language.hpp"

namespace tateti {

/// A position from one of the strategy's games, in which a rule makes a difference if it ever does.
struct CardExample {
  Position position;
  std::vector<Move> moves;
  std::vector<Move> worst;            ///< of those, all of one value
  Value value;                        ///< of the worst, under perfect play
  std::optional<ValuedMove> other{};  ///< a better move, or else the best of those that do worse
};

struct CardRule {
  std::size_t number = 0;
  std::vector<std::string> lines;  ///< in words; none for an exception, which has a board with its number
  std::optional<CardExample> example{};  ///< nothing for an exception, or if no game uses it
  bool is_faulty = false;
};

struct CardList {
  std::vector<Move> route;  ///< of the first game that comes to it
  std::vector<CardRule> rules;
};

/// An exception of a list, or a move of a table, a program or a turn-by-turn script.
struct CardBoard {
  std::size_t number = 0;  ///< of the exception; else 0
  Position position;       ///< with the strategy to move
  CellSet ignored;         ///< cells that may hold anything
  std::vector<Move> moves;
  std::string words;          ///< for the moves of an exception
  std::vector<Move> route{};  ///< only where the same board has other moves after another game
  bool turns = true;          ///< it may be turned or flipped
  bool is_faulty = false;
};

struct CardGroup {
  std::vector<Move> openings;     ///< the rival's first moves that can lead to its boards
  std::vector<CardBoard> boards;  ///< all exceptions, or none
};

struct CardSection {
  std::vector<Side> sides;
  std::vector<Move> openings;  ///< all the first moves that the rival has
  bool takes_wins = false;     ///< outside its lists it wins at once whenever it can, so no board shows that
  std::vector<CardList> lists;
  std::vector<CardGroup> groups;
};

/// What the strategy makes sure of after each first move of a rival who starts.
struct CardOpening {
  Move move;
  Value best;
  std::optional<Value> guaranteed;
};

/// The words in its rules that a newcomer may not know.
struct CardTerms {
  bool block = false;
  bool force = false;
  bool knight = false;
};

struct Card {
  std::vector<CardSection> sections;
  std::vector<CardOpening> openings;
  CardTerms terms;
  std::vector<BoardTurn> turns;  ///< those that keep the game, `BoardTurn::none` first
};

inline constexpr std::size_t most_on_card = 200;  ///< rules and boards, for one side

/// Throws a `Failure` if the strategy makes no move, or needs more than `most_on_card`.
Card card_of(const LoadedFile& file, Language language);

}  // namespace tateti
