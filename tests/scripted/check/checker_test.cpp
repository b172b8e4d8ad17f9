// The checker against a naive recursive player, and what each kind of fault is called.

#include "scripted/script/parse/reader.hpp"
#include "scripted/script/script_strategy.hpp"
#include "tests/support/random.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// Plays every game of a script, one at a time, with no graph and none of the product's interpreter.
struct NaivePlayer {
  struct Game {
    Position position;
    std::array<std::vector<Cell>, 2> pieces;
    std::vector<const RandomStatement*> todo;  // the next statement is last
    int plies = 0;
  };

  static void push(Game& game, const std::vector<RandomStatement>& block) {
    for (auto statement = block.rbegin(); statement != block.rend(); ++statement)
      game.todo.push_back(&*statement);
  }

  std::optional<Move> next_move(Game& game) const {
    while (!game.todo.empty()) {
      const RandomStatement& statement = *game.todo.back();
      game.todo.pop_back();
      const std::vector<Cell>& ours = game.pieces[index(side)];
      if (statement.piece > 0 && !statement.slides)
        return statement.piece == ours.size() + 1 ? std::optional(Move::place(statement.to)) : std::nullopt;
      if (statement.piece > 0)
        return statement.piece <= ours.size() ? std::optional(Move{ours[statement.piece - 1], statement.to})
                                              : std::nullopt;
      for (const RandomStatement::Branch& branch : statement.branches) {
        const std::vector<Cell>& asked = game.pieces[index(branch.about_rival ? other(side) : side)];
        if (branch.piece > asked.size()) return std::nullopt;
        if (branch.piece > 0 && branch.cells.has(asked[branch.piece - 1]) == branch.negated) continue;
        push(game, branch.body);
        break;
      }
    }
    return std::nullopt;
  }

  void play(Game game) {
    std::vector<Move> moves = legal_moves(rules, game.position);
    if (moves.empty()) {
      const auto won = winner(rules, game.position);
      ++(!won ? games.drawn : won == side ? games.won : games.lost);
      if (won == side) slowest_win = std::max(slowest_win, game.plies);
      if (won == other(side)) quickest_loss = std::min(quickest_loss, game.plies);
    } else if (game.position.to_move == side) {
      const auto move = next_move(game);
      std::erase_if(moves, [&](Move legal) { return legal != move; });
      games.unfinished += moves.empty() ? 1 : 0;
    }
    for (const Move move : moves) {
      Game next = game;
      std::vector<Cell>& own = next.pieces[index(game.position.to_move)];
      if (!move.is_slide()) own.push_back(Cell::none);
      std::ranges::replace(own, move.from, move.to);
      next.position = after(game.position, move);
      ++next.plies;
      play(next);
    }
  }

  std::optional<Value> guaranteed() const {
    if (games.lost > 0) return Value{Result::loss, quickest_loss};
    if (games.unfinished > 0) return std::nullopt;
    return games.drawn > 0 ? Value{} : Value{Result::win, slowest_win};
  }

  const Rules& rules;
  Side side;
  Games games{};
  int slowest_win = 0;
  int quickest_loss = 1000;
};

TEST_CASE("the checker counts the games that a naive player plays") {
  std::uint64_t ended = 0;
  for (unsigned seed = 0; seed < 120; ++seed) {
    Dice dice(seed);
    const std::string rules_text =
        seed % 2 == 0 ? random_rules(dice) : std::string(built_in_rules_file(built_in_games()[seed / 2 % 6]));
    const Rules rules = parse_rules(rules_text);
    const Side side = both_sides[dice() % 2];
    const std::vector<RandomStatement> script = random_script(dice, rules, side);
    if (script.empty() || rules.blocked == Blocked::passes) continue;
    const std::string text = script_text(rules, side, script, drawn_symmetries(rules)[0]);
    CAPTURE(seed, rules_text, text);
    NaivePlayer naive{rules, side};
    NaivePlayer::Game game{rules.start, {}, {}};
    for (const Side owner : both_sides)
      for (const Cell cell : rules.start.of(owner)) game.pieces[index(owner)].push_back(cell);
    NaivePlayer::push(game, script);
    naive.play(game);
    const FileVerdict file = verdict_of(text, {.rules = rules});
    CHECK(file.parts[0].score.games == naive.games);
    CHECK(file.parts[0].score.guaranteed == naive.guaranteed());
    if (naive.games.unfinished > 0) CHECK_FALSE(passes(file));
    ended += naive.games.total() - naive.games.unfinished;
  }
  CHECK(ended > 1000);
}

TEST_CASE("the blame for a missing move") {
  CHECK(outline_of(verdict_of("PONER NF1 EN E\n")) == Strings{"unfinished@1"});
  CHECK(outline_of(verdict_of("PONER NF1 EN E\nSI RF2 = A ENTONCES\nPONER NF2 EN B\nFIN SI\n"),
                   Severity::error) == Strings{"unfinished@2"});
  const std::string falls_through =
      "PONER NF1 EN E\nSI RF1 = A ENTONCES\nPONER NF2 EN H\nFIN SI\nSI RF2 <> B ENTONCES\nPONER NF3 EN "
      "B\nFIN SI\n";
  CHECK(outline_of(verdict_of(falls_through)) == Strings{"unhandled-reply@2", "unhandled-reply@5"});
}

TEST_CASE("play that stays won for ever is found, with its loop") {
  const FileVerdict file =
      verdict_of("Going first:\n1. Win\n2. Block\n3. Take the centre\n4. Play anywhere\n");
  const Finding& finding = first_of(file, Code::never_wins);
  CHECK(finding.severity == Severity::error);
  CHECK(finding.scene.value_or(Scene{}).repeats_from);
  CHECK(games_of(file) == Strings{"endless"});
}

TEST_CASE("a missed win is an error only for a side that can force a win") {
  CHECK(first_of(verdict_of("PLACE NF1 ON A\n"), Code::missed_win).severity == Severity::error);
  CHECK(first_of(verdict_of(bundled("common-list.txt")), Code::missed_win).severity == Severity::warning);
}

TEST_CASE("a loss from a lost position is not the strategy's fault") {
  const FileVerdict file = verdict_of(bundled("completed.txt"));
  CHECK(file.parts[1].score.guaranteed == Value{Result::loss, 9});
  CHECK(file.parts[1].blameless_losses);
  CHECK_THAT(render({"tateti", {file}}), has("not its fault"));
}

TEST_CASE("telling apart only the pieces that a text names makes the graph smaller, and play the same") {
  const std::string rule = GENERATE(as<std::string>{}, "If the opponent opens in the centre, take a corner",
                                    "If the opponent's second piece is on a corner, take an edge",
                                    "Play opposite my first piece", "Move my second piece to the centre");
  CAPTURE(rule);
  const Source source("test.txt", "1. Win\n2. Block\n3. " + rule + "\n4. Take the first free cell\n");
  Verifier games;
  const Solution& game = games.built_in_game("tateti");
  Script script = read_script(source, game.rules(), std::nullopt).front();
  REQUIRE(script.outline.parse_errors.empty());
  const ScriptStrategy named(source, game.rules(), script);
  script.outline.numbered_pieces = limits::piece_number;
  const ScriptStrategy all(source, game.rules(), script);
  const SideCheck small = check(named, game, Side::second, 1'000'000);
  const SideCheck large = check(all, game, Side::second, 1'000'000);
  CHECK(divergences(small, large).empty());
  CHECK(small.score().guaranteed == large.score().guaranteed);
  CHECK(small.graph.size() <= large.graph.size());
  // With two of three pieces known, so is the last.
  if (named.outline().numbered_pieces == 1) CHECK(small.graph.size() < large.graph.size());
}

TEST_CASE("a check that reaches its limit never passes") {
  const FileVerdict file = verdict_of(bundled("never-loses.txt"), {.most_situations = 50});
  CHECK(file.findings.empty());
  CHECK_FALSE(passes(file));
  CHECK_FALSE(file.parts[0].score.guaranteed);
  CHECK_THAT(render({"tateti", {file}}), has("incomplete"));
}

}  // namespace
}  // namespace tateti::test
