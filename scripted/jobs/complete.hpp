// Fixes a strategy and fills its gaps with perfect play.
#pragma once

#include "tateti/language.hpp"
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
/// A file's name decides how it is read back. Throws a `Failure` if this one would be read as another form.
void refuse_misleading_name(const std::string& path, const Completed& completed);

/// A perfect strategy from nothing.
Completed perfect_strategy(Verifier& verifier, Language language);

}  // namespace tateti
