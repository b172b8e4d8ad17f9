// Searches for the shortest sound list, by simulated annealing. It proves nothing about lists that it missed.
#pragma once

#include <functional>

#include "scripted/repair/short/rehearsal.hpp"

namespace tateti {

struct Annealing {
  std::size_t rounds = 1;   ///< each is a fixed amount of work, so the result depends on no clock
  std::size_t threads = 0;  ///< nor does it depend on these
  /// By rule of the author's, how many added rules it is worth to keep it in use.
  std::vector<int> worth{};
  /// Is told, after each round, how many rules the best list so far adds.
  std::function<void(std::size_t round, std::size_t added)> on_round{};
};

/// The author's rules are all in it, in their order; those that it has no use for are struck out.
/// More rounds never give a longer list.
Draft shortest_found(const Arena& arena, const Vocabulary& vocabulary, const Annealing& annealing);

}  // namespace tateti
