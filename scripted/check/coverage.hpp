// Which statements and rows the games reach, and what follows for those that they never do.
#pragma once

#include <map>

#include "scripted/check/play_graph.hpp"

namespace tateti {

class Coverage final : public GraphObserver {
 public:
  struct Use {
    bool tested = false;
    bool taken = false;
    Vertex first = 0;  ///< where it was first tested
    SiteId shadow = no_site;
  };
  struct Listing {
    SiteId site = no_site;
    CellRef cell;
    bool possible = false;
  };

  explicit Coverage(std::size_t sites) : uses(sites) {}

  void tested(SiteId site) override {
    ++tests;
    if (!std::exchange(uses[site].tested, true)) uses[site].first = vertex;
  }
  void taken(SiteId site) override { uses[site].taken = true; }
  void shadowed(SiteId site, SiteId earlier) override { uses[site].shadow = earlier; }
  void listed(SiteId site, CellRef cell, bool possible) override;
  /// Adds what the other side's games reached.
  void include(const Coverage& other);

  std::vector<Use> uses;
  std::map<Span, Listing> listings;
};

/// A `dead-branch` or an `impossible-cell`.
struct Lint {
  Code code = Code::dead_branch;
  SiteId site = no_site;
  SiteId shadow = no_site;       ///< the earlier arm or row that takes its games
  std::vector<CellRef> cells{};  ///< those that are always taken
};

/// In source order. `coverage` is that of all the `graphs` together.
std::vector<Lint> find_lints(const Outline& outline, const Coverage& coverage,
                             std::span<const PlayGraph* const> graphs);

}  // namespace tateti
