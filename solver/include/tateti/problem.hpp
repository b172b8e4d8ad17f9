// Why something could not be read or done, as data. `describe` in <tateti/report.hpp> puts it into words.
#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace tateti {

/// A line and a column, both from 1; columns count code points. Line 0 is "nowhere in particular".
struct Location {
  int line = 0;
  int column = 0;
  bool operator==(const Location&) const = default;
};

struct Problem {
  std::string key{};                   ///< names a message of the catalogue, such as "rules.unknown-cell"
  std::vector<std::string> details{};  ///< what fills that message's blanks; more may follow
  std::string suggestion{};            ///< the word that was probably meant
  std::string file{};
  Location location{};
};

/// The one exception that the libraries throw on bad input or at a limit.
class Failure : public std::exception {
 public:
  explicit Failure(Problem cause) : problem(std::move(cause)) {}
  const char* what() const noexcept override { return problem.key.c_str(); }

  Problem problem;
};

[[noreturn]] inline void fail(std::string key, std::vector<std::string> details = {}) {
  throw Failure({std::move(key), std::move(details)});
}

}  // namespace tateti
