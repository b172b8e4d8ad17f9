// Work shared among threads.
#include <stdexcept>

#include "solver/support/thread_pool.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

TEST_CASE("every task runs once, job after job, also after one has thrown") {
  for (const std::size_t threads : {0U, 1U, 2U, 7U}) {
    ThreadPool pool(threads);
    for (const std::size_t count : {0U, 1U, 3U, 1000U}) {
      CAPTURE(threads, count);
      std::vector<int> runs(count);
      pool.for_each(count, [&](std::size_t task) { ++runs[task]; });
      pool.for_ranges(count, 64, [&](std::size_t begin, std::size_t end) {
        for (; begin < end; ++begin) ++runs[begin];
      });
      CHECK(runs == std::vector<int>(count, 2));
      const auto fail_last = [](std::size_t task) {
        if (task == 99) throw std::range_error("the last task");
      };
      CHECK_THROWS_AS(pool.for_each(100, fail_last), std::range_error);
    }
  }
}

}  // namespace

}  // namespace tateti::test
