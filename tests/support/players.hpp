// The parts from which tests put together players in Python and JavaScript.
#pragma once

#include "tests/support/testing.hpp"

namespace tateti::test {

/// `think(cells, me, you)` takes nine of "X", "O" and anything else. It never loses, and is quick going
/// second.
inline const std::string python_brain =
    R"(LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def worth(c, me, you):
    for i, j, k in LINES:
        if c[i] == c[j] == c[k] == you: return -1 - c.count(".")
    return max([-worth(c[:i] + [me] + c[i + 1:], you, me) for i in range(9) if c[i] == "."] or [0])
def think(cells, me, you):
    c = [one if one in (me, you) else "." for one in cells]
    if c.count(".") > 7: return 4 if c[4] == "." else 0
    return min((worth(c[:i] + [me] + c[i + 1:], you, me), i) for i in range(9) if c[i] == ".")[1]
)";

/// The same player.
inline const std::string javascript_brain =
    R"(const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const gaps = (c) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((i) => c[i] === ".");
const plus = (c, i, mark) => c.map((one, at) => (at === i ? mark : one));
function worth(c, me, you) {
  if (LINES.some((line) => line.every((i) => c[i] === you))) return -1 - gaps(c).length;
  return gaps(c).length ? Math.max(...gaps(c).map((i) => -worth(plus(c, i, me), you, me))) : 0;
}
function think(cells, me, you) {
  const c = cells.map((one) => (one === me || one === you ? one : "."));
  if (gaps(c).length > 7) return c[4] === "." ? 4 : 0;
  const worths = gaps(c).map((i) => worth(plus(c, i, me), you, me));
  return gaps(c)[worths.indexOf(Math.min(...worths))];
}
)";

inline VerifyOptions running(std::optional<Side> side = Side::second) {
  VerifyOptions options = under("tic-tac-toe");
  options.run_programs = true;
  options.side = side;
  return options;
}

inline std::string text_of(const FileVerdict& file) { return render({"", {file}}); }

}  // namespace tateti::test
