// Published counts, and what must hold for every game.

#include <random>

#include "solver/audit.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

struct Known {
  std::string rules;
  std::uint64_t positions, win, loss, draw;
  Value start;
};

const std::string four_by_four = "board = [\"A B C D\", \"E F G H\", \"I J K L\", \"M N O P\"]\n";

TEST_CASE("the counts are the known ones") {
  const auto win = [](int plies) { return Value{Result::win, plies}; };
  const std::vector<Known> games{
      {"tateti", 5390, 2997, 1185, 1208, win(9)},
      {"tateti-no-centre", 5381, 2988, 1184, 1209, {}},
      {"tateti-orthogonal", 5390, 2877, 1201, 1312, win(9)},
      {"tateti-king", 5390, 2914, 900, 1576, {}},
      {"tateti-free", 5390, 3334, 1084, 972, {}},
      {"tic-tac-toe", 5478, 2836, 1574, 1068, {}},
      {"nine-holes", 5470, 2502, 522, 2446, {}},
      {"achi", 5724, 3535, 2189, 0, win(11)},
      {replaced(std::string(built_in_rules_file("achi")), "passes", "loses"), 5716, 3527, 2189, 0, win(11)},
      {"tant-fant", 3080, 1646, 772, 662, {}},
      {"shisima", 3200, 1552, 624, 1024, {}},
      {"rota", 5230, 3040, 1052, 1138, {}},
      {four_by_four + "pieces = 3\nwins = 3\nmoves = \"orthogonal\"", 363'129, 225'037, 114'304, 23'788,
       win(5)},
      {four_by_four + "pieces = 4\nwins = 4\nmoves = \"king\"", 2'408'997, 346'960, 50'176, 2'011'861, {}},
      {"teeko", 171'875'046, 58'848'040, 16'157'892, 96'869'114, {}},
      {"teeko-advanced", 171'707'466, 85'568'881, 27'355'175, 58'783'410, win(13)}};
  for (const std::string& name : built_in_games()) CHECK(std::ranges::count(games, name, &Known::rules) == 1);
  for (const Known& known : games) {
    CAPTURE(known.rules);
    const Rules rules =
        known.rules.find('=') == std::string::npos ? built_in_rules(known.rules) : parse_rules(known.rules);
    const auto solution = solve(rules);
    const Census& census = solution->census();
    CHECK(std::vector{census.positions, census.win, census.loss, census.draw()} ==
          std::vector{known.positions, known.win, known.loss, known.draw});
    CHECK(solution->value(rules.start) == known.start);
    if (known.rules.starts_with("teeko")) CHECK(census.longest() == (known.rules == "teeko" ? 39 : 60));
  }
}

TEST_CASE("tateti's distances, openings and symmetries") {
  const Rules rules = built_in_rules("tateti");
  const auto solution = solve(rules);
  CHECK(solution->census().by_plies ==
        std::vector<std::uint64_t>{416, 1860, 368, 688, 184, 300, 92, 92, 109, 57, 16});
  CHECK(solution->value(rules.start, Move::place(Cell{0})) == Value{});
  CHECK(solution->value(rules.start, Move::place(Cell{1})) == Value{Result::loss, 8});
  std::size_t moves = 0;
  solution->visit(
      0, 1, [&](const Position& position, std::uint64_t) { moves += legal_moves(rules, position).size(); });
  CHECK(moves == 21'509);
  CHECK(symmetries(rules).size() == 8);
  CHECK(positions_up_to_symmetry(*solution, symmetries(rules)) == 744);
  Rules links_alone = rules;
  links_alone.wins = {};
  CHECK(symmetries(links_alone).size() == 16);
  CHECK(symmetries(built_in_rules("tant-fant")).size() == 2);
  CHECK(
      symmetries(parse_rules(replaced(std::string(built_in_rules_file("tateti")), "[]", "[\"A\"]"))).size() ==
      2);
}

/// What is wrong with a position, if anything.
std::string nonconformity(const Solution& solution, std::span<const Symmetry> group,
                          const Position& position) {
  const Rules& rules = solution.rules();
  const std::vector<Move> moves = legal_moves(rules, position);
  if (parse_position(rules, position_text(rules, position)) != position) return "position text";
  for (const Symmetry& symmetry : group)
    if (solution.value(symmetry(position)) != solution.value(position)) return "symmetry";
  if (moves.empty()) return solution.value(position).plies == 0 ? "" : "ended";
  if (valued_moves(solution, position).front().value != solution.value(position)) return "value";
  for (std::size_t from = 0; from <= rules.size(); ++from) {
    for (const Cell to : rules.cells()) {
      const Move move{from == rules.size() ? Cell::none : cell_at(from), to};
      if (why_illegal(rules, position, move).has_value() == std::ranges::binary_search(moves, move))
        return "legality";
      if (parse_move(rules.names, move_text(rules.names, move)) != move) return "move text";
    }
  }
  return "";
}

TEST_CASE("every built-in game conforms") {
  for (const std::string& name : built_in_games()) {
    CAPTURE(name);
    const Rules rules = built_in_rules(name);
    const auto solution = solve(rules);
    const std::vector<Symmetry> group = symmetries(rules);
    CHECK(rules.name == name);
    if (rules.size() <= 9) CHECK_NOTHROW(audit(*solution, {}));
    std::mt19937 dice(1);
    Position position = rules.start;
    for (int step = 0; step < 150; ++step) {
      REQUIRE(nonconformity(*solution, group, position).empty());
      const std::vector<Move> moves = legal_moves(rules, position);
      position = moves.empty() ? rules.start : after(position, moves[dice() % moves.size()]);
    }
  }
}

TEST_CASE("a game that does not fit is refused with what it needs") {
  CHECK_THAT(failure_of([] { solve(built_in_rules("teeko"), {.memory = 1 << 20}); }),
             has("would need about") && has("the limit here is 1 MiB"));
  std::string board;
  for (int cell = 0; cell < 64; ++cell) board += (cell % 8 == 0 ? "\", \"c" : " c") + std::to_string(cell);
  const std::string large = "board = [" + board.substr(3) + "\"]\nwins = 2\nmoves = \"king\"\npieces = ";
  CHECK_THAT(failure_of([&] { solve(parse_rules(large + "20")); }), has("would need about"));
  CHECK(solve(parse_rules(large + "2"))->value(Position{}) == Value{Result::win, 3});
}

}  // namespace
}  // namespace tateti::test
