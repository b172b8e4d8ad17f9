// The rules that a short list may use. Each is a shape, narrowed by some traits:
//
//     shape                      traits                            rule
//     any move                   a corner, blocks                  PLAY A CORNER THAT BLOCKS
//     D-A, however it is turned  E is the rival's, I is empty      IF BOARD = ???/?T?/??. ... MOVE D-A
//
// A rule allows the moves of its shape that have all its traits, so one test of bits serves both kinds.
#pragma once

#include "scripted/repair/short/arena.hpp"
#include "scripted/script/printer.hpp"

namespace tateti {

using Traits = std::uint64_t;

struct ShortRule {
  std::size_t shape = 0;
  Traits traits = 0;

  /// The first shape is any move. The others are those of patterns.
  bool is_exception() const { return shape > 0; }
};

/// One way to see a move as a shape.
struct Instance {
  Traits traits = 0;
  Vertex point = 0;
  MoveSet move = 0;
};

struct RuleShape {
  Action action;
  std::vector<Instance> instances{};    ///< in the order of their points
  std::vector<std::uint32_t> starts{};  ///< by point, and one more

  std::span<const Instance> at(Vertex point) const {
    return std::span(instances).subspan(starts[point], starts[point + 1] - starts[point]);
  }
};

class Vocabulary {
 public:
  Vocabulary(const Rules& rules, const Arena& arena);

  const std::vector<RuleShape>& shapes() const { return shapes_; }
  Firings firings(const ShortRule& rule) const;
  /// The exception that names a point's whole board, and plays a best move there.
  ShortRule whole_board(Vertex point) const;
  std::string text(const ShortRule& rule, const Naming& naming, Language language) const;

 private:
  const Rules& rules_;
  const Arena& arena_;
  bool marks_by_side_;  ///< X and O, rather than ours and the rival's
  std::vector<RuleShape> shapes_;
};

/// How much there is to remember in a rule.
int intricacy(const ShortRule& rule);
/// Whether it is still a sentence that one can follow.
bool is_sayable(const ShortRule& rule);

}  // namespace tateti
