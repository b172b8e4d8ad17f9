// What the user says about a table, instead of leaving it to be inferred.
#pragma once

#include "tateti/verify.hpp"

namespace tateti::tables {

struct TableOptions {
  std::optional<Naming> naming{};
  std::string marks{};
  std::string column{};
  bool marks_by_turn = false;
  bool by_symmetry = false;
  std::optional<BestValue> best_value{};
  bool minimax_values = false;
};

}  // namespace tateti::tables
