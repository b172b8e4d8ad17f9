// How the play of one strategy differs from another's. Like a verdict, it is plain data.
#pragma once

#include "tateti/verify.hpp"

namespace tateti {

enum class Change : std::uint8_t { worse, better, harmless };

/// What one of the two does where their moves differ.
struct Choice {
  std::optional<Span> span;
  std::vector<ValuedMove> moves;
  Problem why_no_move;  ///< if it has no move
  Score score;
  std::optional<std::size_t> cause{};  ///< which of the file's findings explains a stop or a mistake here
};

struct Difference {
  Change change = Change::harmless;
  Side side = Side::first;
  std::vector<Move> route;  ///< to the first position at which these two statements differ
  Position position;
  Value value;
  Choice before;
  Choice after;
  std::vector<Move> witness;  ///< the route, and on to where the weaker of the two loses or stops
  bool slower = false;
  std::size_t positions = 1;
};

struct Comparison {
  FileVerdict before;
  FileVerdict after;
  std::vector<Difference> differences{};  ///< what broke, what was fixed, then the rest
  std::vector<Finding> new_errors{};      ///< of `after`
  std::vector<Finding> gone_errors{};     ///< of `before`
  bool is_new = false;  ///< there was no old text, so `before` is empty and every error is new
  /// The `gone_errors`, less those that no longer show only because their game now breaks earlier.
  std::vector<Finding> mended_errors{};

  std::size_t count(Change change) const;
  bool is_regression() const { return count(Change::worse) > 0 || !new_errors.empty(); }
  bool plays_the_same() const { return !is_new && differences.empty() && new_errors.empty(); }
};

Comparison compare(Verifier& verifier, const Source& before, const Source& after);
/// For a file that has no old text.
Comparison check_alone(Verifier& verifier, const Source& source);

}  // namespace tateti
