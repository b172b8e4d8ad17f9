// Inputs that are not part of the project. Skipped unless a folder named shared stands beside it.
#include <iostream>
#include <nlohmann/json.hpp>

#include "scripted/jobs/complete.hpp"
#include "scripted/jobs/diff.hpp"
#include "scripted/jobs/fix.hpp"
#include "scripted/jobs/load.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

const std::string shared_folder = PROJECT_FOLDER "/../shared/";

bool inputs_are_here() {
  const bool here = std::filesystem::exists(shared_folder + "strategies/algoritmo-tateti.txt");
  if (!here) std::cout << "SKIPPED: the original strategy and the public tables are not here\n";
  return here;
}

TEST_CASE("a baseline fails an edit that loses one more game by another order of moves") {
  if (!inputs_are_here()) return;
  const std::string route = "tateti verify '" + shared_folder + "cases/faults/route-";
  const Ran ran =
      Scratch().run(route + "old.txt' --write-baseline b.json && " + route + "new.txt' --baseline b.json");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, has("error[regression]") && has("E H A G B I"));
}

TEST_CASE("the original, read as it is, gets the verdict of its transcription") {
  if (!inputs_are_here()) return;
  Verifier verifier;
  const Source original = read_source(shared_folder + "strategies/algoritmo-tateti.txt");
  const Comparison comparison = compare(verifier, original, Source("bundled", bundled("original.txt")));
  CHECK(comparison.plays_the_same());
  CHECK(outline_of(comparison.before) ==
        Strings{"impossible-cell@105", "impossible-cell@127", "impossible-cell@155", "impossible-cell@179",
                "typo@188", "impossible-cell@203", "asymmetric@214", "unhandled-reply@221",
                "unhandled-reply@225", "unfinished@231", "typo@238", "cut-off@244"});
  CHECK(std::ranges::equal(comparison.before.findings, comparison.after.findings, {}, &Finding::occurrences,
                           &Finding::occurrences));
  const Source completed = complete(verifier, original).text;
  CHECK(passes(verifier.verify(completed), true));
  CHECK(completed.lines() - original.lines() <= 150);
}

TEST_CASE("a cell lost from a list of the original comes back") {
  if (!inputs_are_here()) return;
  Verifier verifier;
  const std::string text = read_file(shared_folder + "strategies/algoritmo-tateti.txt");
  const Source mistyped("slip.txt", replaced(text, "A,C,D,G,H,I,F", "A,A,D,G,H,I,F"));
  CHECK(fix(verifier, mistyped, Fixes::safe).text.text() ==
        fix(verifier, {"s.txt", text}, Fixes::safe).text.text());
}

TEST_CASE("strategies in other people's words, and tables as they are kept") {
  if (!inputs_are_here()) return;
  const std::string folder = shared_folder + GENERATE("cases/texts/", "cases/tables/");
  const auto cases = nlohmann::json::parse(read_file(folder + "expected.json"));
  for (const auto& [file_name, expected] : cases.items()) {
    CAPTURE(file_name);
    Strings args = expected.value("args", Strings{});
    for (const std::string& flag : expected.value("may_ask", Strings{})) args.push_back(flag);
    const Ran ran =
        Scratch().run("tateti verify --format json '" + folder + file_name + "' " + join(args, " "));
    if (expected.value("refused", false)) {
      CHECK(ran.status == 2);
      continue;
    }
    if (expected.value("never_passes", false)) {
      CHECK(ran.status != 0);
      continue;
    }
    const auto file = nlohmann::json::parse(ran.out)["files"][0];
    CHECK(file["result"] != "not-checked");
    for (const auto& part : file["parts"]) {
      const auto& games = part["games"];
      if (const std::string side = part["side"]; expected.contains(side))
        CHECK(nlohmann::json{games["won"], games["drawn"], games["lost"]} == expected[side]);
    }
  }
}

TEST_CASE("the public tables") {
  if (!inputs_are_here()) return;
  VerifyOptions options = under("tic-tac-toe");
  const auto checked = [&](const std::string& name) {
    return Verifier(options).verify(read_source(shared_folder + "outside/" + name));
  };
  CHECK(games_of(checked("lookup-table.json")) == Strings{"378/79/0/0"});
  CHECK(games_of(checked("all-best-moves.csv")) == Strings{"99/2/0/0", "498/183/0/0"});
  options.marks = "1,5,9";
  options.cells = "8 7 6 5 4 3 2 1 0";
  const FileVerdict faulty = checked("faulty-table.json");
  CHECK(games_of(faulty) == Strings{"481/178/4/0"});
  Strings boards;
  for (const Finding& finding : faulty.findings)
    if (finding.code == Code::losing_move)
      boards.push_back(board_text(*faulty.rules, finding.occurrences.at(0).position));
  CHECK(boards == Strings{"........X", "..X.OX...", "....O.XX."});
}

TEST_CASE("the solver agrees with a public table of all value-keeping moves") {
  if (!inputs_are_here()) return;
  const auto game = solve(built_in_rules("tic-tac-toe"));
  const Source source = read_source(shared_folder + "outside/all-best-moves.csv");
  const Subject table = load(source, *game, {.column = "best_moves_all"});
  std::size_t agreeing = 0;
  game->visit(0, 1, [&](const Position& position, std::uint64_t) {
    std::vector<Move> moves = legal_moves(game->rules(), position);
    std::erase_if(
        moves, [&](Move move) { return game->value(position, move).result != game->value(position).result; });
    if (!moves.empty() && ask(*table.strategy, game->rules(), {position, {}, {}}).moves == moves) ++agreeing;
  });
  CHECK(agreeing == 4520);
}

}  // namespace
}  // namespace tateti::test
