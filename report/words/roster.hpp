// The summary of several files, such as a class's: a row for each, and the totals.
#pragma once

#include "report/words/narration.hpp"

namespace tateti {

/// Its text is printable. What is not known of a file is "".
struct RosterRow {
  std::string file;
  CheckResult result = CheckResult::not_checked;
  std::string result_word;  ///< with why the exit status differs, where it does
  std::string rules{};
  std::string errors{};
  std::string warnings{};
  std::array<std::string, 2> sides{};  ///< "never loses"
  std::string first_change{};

  /// Under `roster_headings`.
  std::vector<std::string> cells() const {
    return {file, result_word, rules, errors, warnings, sides[0], sides[1], first_change};
  }
};

RosterRow roster_row(const Words& words, const FileVerdict& file, bool strict);
std::vector<std::string> roster_headings(const Words& words);

/// "faulty", of the file or of one of its sides.
std::string result_word(const Words& words, const FileVerdict& file, CheckResult result);
/// ✓, ✗ or ?, so that colour is never the only difference.
std::string result_sign(CheckResult result);

struct RosterTotal {
  CheckResult result;
  std::string says;  ///< "12 sound"
};
std::vector<RosterTotal> roster_totals(const Words& words, const Verdict& verdict);
/// "40 files: 12 sound, 25 faulty, 3 not checked."
std::string totals_sentence(const Words& words, const Verdict& verdict);

}  // namespace tateti
