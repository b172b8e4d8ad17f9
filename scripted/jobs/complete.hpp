// Mends a strategy and fills its gaps with perfect play.
#pragma once

#include "scripted/script/parse/vocabulary.hpp"
#include "tateti/verify.hpp"

namespace tateti {

struct Completed {
  Source text;
  std::size_t fixes = 0;
  bool rewritten = false;  ///< the author's text could not be worked around, and is kept only as comments
  bool is_table = false;   ///< and so written anew, without the columns and rows that play does not need
};

/// The result has been checked, and has no error or warning.
Completed complete(Verifier& verifier, const Source& source);
/// A perfect strategy from nothing.
Completed perfect_strategy(Verifier& verifier, Tongue tongue);

}  // namespace tateti
