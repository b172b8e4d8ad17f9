// The random changes that the search tries on a list.
#pragma once

#include "scripted/repair/short/rehearsal.hpp"

namespace tateti {

/// The standard distributions differ from one library to another, and the same list must come of all.
class SeededDice {
 public:
  explicit SeededDice(std::uint64_t seed) : seed_(seed) {}

  std::uint64_t word() { return mix(mix(mix(seed_, ++thrown_), seed_), 0); }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>((word() >> 32) * count >> 32); }
  bool one_in(std::size_t count) { return below(count) == 0; }
  /// One of the bits of a word that has some.
  Traits bit_of(Traits bits);

 private:
  std::uint64_t seed_;
  std::uint64_t thrown_ = 0;
};

/// Each change returns false if it found nothing to do.
class Proposer {
 public:
  Proposer(const Arena& arena, const Vocabulary& vocabulary, std::uint64_t seed)
      : dice(seed), arena_(arena), vocabulary_(vocabulary) {}

  /// Adds a rule that is right at one of the rehearsal's faults, and at as many others as chance finds.
  bool invent(Draft& draft, const Rehearsal& rehearsal);
  /// Drops an added rule; strikes out one of the author's, or brings it back.
  bool drop(Draft& draft);
  bool reorder(Draft& draft);
  /// Takes a trait from a rule, gives it one, or both.
  bool reword(Draft& draft, const Rehearsal& rehearsal);

  ListLine line_of(const ShortRule& rule);

  SeededDice dice;
  std::size_t work = 0;

 private:
  /// A sensible move at a point, as some shape sees it, with all its traits.
  std::optional<ShortRule> some_right_move(Vertex point);
  std::size_t harm_of(Traits traits);

  const Arena& arena_;
  const Vocabulary& vocabulary_;
  std::vector<Traits> harmful_;
  std::vector<Traits> helpful_;
};

}  // namespace tateti
