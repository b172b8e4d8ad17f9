// From a moment of play to the finding that explains it. Where a typo is the cause, that is on another line.
#pragma once

#include <map>

#include "tateti/verdict.hpp"

namespace tateti {

/// The verdict must outlive it.
class Blame {
 public:
  explicit Blame(const FileVerdict& file);

  /// Why the strategy has no legal move in `position`, where play stopped at `line`. Null if no finding says.
  const Finding* for_stop(const Position& position, int line) const { return find(stops_, position, line); }
  /// The same for a move that makes the result worse.
  const Finding* for_mistake(const Position& position, int line) const {
    return find(mistakes_, position, line);
  }

 private:
  using ByPosition = std::multimap<Position, const Finding*>;
  const Finding* find(const ByPosition& findings, const Position& position, int line) const;

  const FileVerdict& file_;
  ByPosition stops_;
  ByPosition mistakes_;
};

}  // namespace tateti
