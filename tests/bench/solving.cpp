#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "tests/bench/measure.hpp"
#include "tests/support/scratch.hpp"

namespace tateti::bench {
namespace {

/// King steps, and four in a row; with squares, Teeko's rules.
std::string king_game(const test::Scratch& scratch, int side, int pieces, bool squares) {
  std::string text = "board = [";
  for (int cell = 0; cell < side * side; ++cell)
    text +=
        (cell % side == 0 ? "\"c" : " c") + std::to_string(cell) + (cell % side == side - 1 ? "\", " : "");
  const std::string name = std::to_string(side) + "-" + std::to_string(pieces) + ".toml";
  scratch.write(name, text + "]\nwins = 4\nmoves = \"king\"\npieces = " + std::to_string(pieces) +
                          (squares ? "\nsquares = \"small\"\n" : "\n"));
  return (scratch.path / name).string();
}

}  // namespace

void bench_solving() {
  const test::Scratch scratch;
  const auto solving = [&](const std::string& rules, const std::string& threads) {
    return tateti({"solve", "--rules", rules, "--threads", threads});
  };
  std::vector<Command> commands{solving("teeko", "2"), solving("teeko", "1")};
  if (scratch
          .run("g++ -std=c++20 -O3 -march=native -fopenmp \"$PROJECT/../shared/baselines/teeko_probe.cpp\" "
               "-o probe")
          .status == 0)
    commands.push_back({"/usr/bin/env", "OMP_NUM_THREADS=2", (scratch.path / "probe").string()});
  const std::vector<Cost> teeko = measure(commands, 11);
  show("teeko, 2 threads", teeko[0]);
  show("teeko, 1 thread", teeko[1]);
  show_ratio("speed of two threads over one", teeko[1].seconds / teeko[0].seconds, "target: 1.6 or more");
  if (teeko.size() > 2) {
    show("bit-matrix probe, sliding phase only, 2 threads", teeko[2]);
    show_ratio("teeko over the probe", teeko[0].seconds / teeko[2].seconds, "target: 1 or less, then 0.33");
  }

  const std::string small = king_game(scratch, 4, 4, false);
  const std::vector<Cost> engines = measure({tateti({"solve", "--rules", small, "--engine", "dense"}),
                                             tateti({"solve", "--rules", small, "--engine", "graph"})},
                                            3);
  show("4x4 with 4, dense", engines[0]);
  show("4x4 with 4, graph", engines[1]);
  show_ratio("speed of dense over graph", engines[1].seconds / engines[0].seconds, "target: 20 or more");

  const auto size_of = [&](const std::string& rules) {
    const auto json =
        nlohmann::json::parse(scratch.run("tateti solve --format json --rules '" + rules + "'").out);
    return std::pair(json["positions"].get<double>(), json["longest"].get<double>());
  };
  const auto [teeko_positions, teeko_plies] = size_of("teeko");
  for (const auto& [side, pieces] : {std::pair{5, 5}, {6, 4}}) {
    const std::string rules = king_game(scratch, side, pieces, true);
    const auto [positions, plies] = size_of(rules);
    const Cost cost = measure({solving(rules, "2")}, 3)[0];
    show(std::to_string(side) + "x" + std::to_string(side) + " with " + std::to_string(pieces) + ": " +
             std::to_string(std::llround(positions)) + " positions, " + std::to_string(std::llround(plies)) +
             " plies",
         cost);
    show_ratio("bytes per position", cost.mebibytes * (1 << 20) / positions, "target: 2 or less");
    show_ratio("cost per position and ply over teeko's",
               cost.seconds / positions / plies / (teeko[0].seconds / teeko_positions / teeko_plies),
               "target: 2 or less");
  }
}

}  // namespace tateti::bench
