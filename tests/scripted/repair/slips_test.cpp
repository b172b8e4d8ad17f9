// The typo search, on the one-letter slips of the bundled strategy.

#include "tests/support/slips.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("every harmful slip is an error, nearly always at its own line") {
  const SlipScore score = score_single_slips(1, false);
  CHECK(score.files == 1016);
  CHECK(score.harmful == 968);
  CHECK(score.harmful_with_error == score.harmful);
  CHECK(100 * score.at_own_line >= 99 * score.harmful);
  CHECK(score.harmless_with_error == 0);
}

TEST_CASE("fixes undo a sample of the slips, alone and in threes") {
  const SlipScore singles = score_single_slips(13, true);
  CHECK(100 * singles.fixed >= 99 * singles.harmful);
  const SlipScore triples = score_triple_slips(30);
  CHECK(100 * triples.fixed >= 95 * triples.harmful);
  CHECK(singles.made_worse + triples.made_worse == 0);
}

}  // namespace
}  // namespace tateti::test
