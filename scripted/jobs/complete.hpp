// Fixes a strategy and fills its gaps with perfect play.
#pragma once

#include "tateti/language.hpp"
#include "tateti/verify.hpp"

namespace tateti {

struct ShortProgress {
  std::optional<Side> side{};  ///< nothing for a list that serves both
  std::size_t round = 0;
  std::size_t added = 0;  ///< by the best list so far
};

/// Asks for the fewest rules that keep the game's value, in place of the fastest play.
struct Shortening {
  /// Rounds of search for each list. A round is a fixed amount of work, about a second's.
  std::size_t budget = 4;
  static constexpr std::size_t most_budget = 100'000;
  std::function<void(const ShortProgress&)> on_progress{};
};

struct ListLength {
  std::optional<Side> side{};
  std::size_t rules = 0;
  std::size_t added = 0;
};

struct Completed {
  Source text;
  std::size_t fixes = 0;
  /// The author's text could not be worked around. A script is kept as comments, and a table is written anew.
  bool rewritten = false;
  bool is_table = false;
  std::size_t changed_rows = 0;
  std::size_t added_rows = 0;
  std::size_t removed_rows = 0;
  std::vector<Problem> remarks{};   ///< on how a table was read
  bool changed_other_side = false;  ///< one side was asked for, but its text serves both
  std::vector<ListLength> lists{};  ///< of a shortened script
};

/// The result has been checked, and has no error or warning.
Completed complete(Verifier& verifier, const Source& source,
                   const std::optional<Shortening>& shortening = {});
/// A file's name decides how it is read back. This is the problem if that would be as another form.
std::optional<Problem> misleading_name(const std::string& path, const Completed& completed);

/// A perfect strategy from nothing.
Completed perfect_strategy(Verifier& verifier, Language language,
                           const std::optional<Shortening>& shortening = {});

}  // namespace tateti
