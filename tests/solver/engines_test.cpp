// Both engines against a naive value iteration, on seeded random rules.
#include <map>

#include "solver/audit.hpp"
#include "solver/dense/engine.hpp"
#include "tests/support/random.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// After n rounds, it knows the positions that are decided within n plies.
std::map<Position, Value> iterate_values(const Rules& rules) {
  std::map<Position, std::size_t> numbers{{rules.start, 0}};
  std::vector<Position> positions{rules.start};
  std::vector<std::vector<std::size_t>> next;
  std::vector<Value> values;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Position position = positions[i];
    next.emplace_back();
    for (const Move move : legal_moves(rules, position)) {
      const auto [entry, is_new] = numbers.emplace(after(position, move), positions.size());
      if (is_new) positions.push_back(entry->first);
      next[i].push_back(entry->second);
    }
    values.push_back(next[i].empty() && winner(rules, position) ? Value{Result::loss, 0} : Value{});
  }
  for (std::vector<Value> old; old != values;) {
    old = values;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!next[i].empty()) values[i] = {Result::loss, 0};
      for (const std::size_t j : next[i])
        if (is_better(one_ply_earlier(old[j]), values[i])) values[i] = one_ply_earlier(old[j]);
    }
  }
  std::map<Position, Value> found;
  for (const auto& [position, number] : numbers) found[position] = values[number];
  return found;
}

TEST_CASE("both engines agree with value iteration on every position") {
  for (unsigned seed = 0; seed < 120; ++seed) {
    Dice dice(seed);
    const std::string text = random_rules(dice);
    CAPTURE(seed, text);
    const Rules rules = parse_rules(text);
    const auto expected = iterate_values(rules);
    const auto vectors = std::min(dense::best_vectors(), static_cast<dense::Vectors>(seed % 3));
    const auto graph = solve(rules, {Engine::graph});
    const auto bits = dense::solve_dense(rules, {.threads = 1 + seed % 4}, vectors);
    CHECK(graph->census().positions == expected.size());
    CHECK(bits->census() == graph->census());
    CHECK(std::ranges::all_of(expected, [&](const auto& one) {
      return graph->find(one.first) == one.second && bits->find(one.first) == one.second;
    }));
    CHECK_NOTHROW(audit(*bits, {}));
  }
}

TEST_CASE("the engines agree where a matrix has several panels and tasks") {
  const std::string board =
      "board = [\"A B C D\", \"E F G H\", \"I J K L\", \"M N . .\"]\nwins = 3\nmoves = "
      "\"orthogonal\"\nblocked = \"passes\"\n";
  const Rules rules =
      parse_rules(board + "pieces = 5\nstart = { first = \"A B E F\", second = \"G K L N\" }");
  const auto graph = solve(rules, {Engine::graph});
  for (const std::size_t threads : {1U, 2U, 5U}) {
    const auto bits =
        dense::solve_dense(rules, {.threads = threads},
                           std::min(dense::best_vectors(), static_cast<dense::Vectors>(threads % 3)));
    CHECK(bits->census() == graph->census());
    std::size_t differing = 0;
    graph->visit(threads, 7, [&](const Position& position, std::uint64_t) {
      differing += bits->find(position) != graph->find(position) ? 1 : 0;
    });
    CHECK(differing == 0);
  }
}

/// A solution with one wrong distance.
class Tampered final : public Solution {
 public:
  explicit Tampered(const Solution& honest) : Solution(honest.rules()), honest_(honest) {}
  Engine engine() const override { return honest_.engine(); }
  const Census& census() const override { return honest_.census(); }
  std::optional<Value> find(const Position& position) const override {
    return position == rules().start ? Value{Result::win, 7} : honest_.find(position);
  }
  void visit(std::size_t share, std::size_t shares, const Visitor& visitor) const override {
    honest_.visit(share, shares, visitor);
  }

 private:
  const Solution& honest_;
};

TEST_CASE("the audit notices one wrong value") {
  const auto honest = solve(built_in_rules("tateti"));
  CHECK_THAT(failure_of([&] { audit(Tampered(*honest), {}); }), has("the value of `......... X`"));
}

}  // namespace
}  // namespace tateti::test
