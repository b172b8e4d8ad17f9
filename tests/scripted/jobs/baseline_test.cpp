// A baseline is as strict as `diff`.
#include "scripted/jobs/baseline.hpp"

#include "scripted/check/play_record.hpp"
#include "scripted/jobs/diff.hpp"
#include "scripted/table/writers.hpp"
#include "tests/support/random.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// Through the baseline's text, as between two runs.
FileVerdict against_baseline(const FileVerdict& then, FileVerdict now) {
  const Baseline read = parse_baseline(Source("b.json", baseline_text({{{"s", record(then)}}})));
  apply_baseline("b.json", read.files.at("s"), now);
  return now;
}

struct Tally {
  std::size_t worse = 0;
  std::size_t only_by_play = 0;  ///< of those, the ones without a fault at any new position
};

void check_edit(Verifier& verifier, const Source& one, const Source& other, Tally& tally) {
  CAPTURE(one.text(), other.text());
  for (const auto& [before, after] : {std::pair(&one, &other), std::pair(&other, &one)}) {
    const Comparison comparison = compare(verifier, *before, *after);
    const FileVerdict judged = against_baseline(comparison.before, comparison.after);
    const auto regressions =
        static_cast<std::size_t>(std::ranges::count(judged.findings, Code::regression, &Finding::code));
    if (comparison.is_regression()) CHECK_FALSE(passes(judged));
    if (regressions > 0) CHECK(comparison.count(Change::worse) > 0);
    CHECK(result_of(judged) == result_of(comparison.after));
    CHECK(passes(against_baseline(comparison.after, comparison.after), true));
    tally.worse += comparison.is_regression() ? 1U : 0U;
    tally.only_by_play += regressions > 0 && regressions == judged.count(Severity::error) ? 1U : 0U;
  }
}

/// Rows for most of the positions that it can meet, some with a choice of moves.
TableRows random_table(Dice& dice, const Rules& rules, Side side, const TableRows& model, unsigned changes) {
  const std::map<Position, std::vector<Move>> known(model.begin(), model.end());
  TableRows rows;
  Numbering<Position> reached;
  reached.add(rules.start);
  for (Vertex next = 0; next < reached.size(); ++next) {
    const Position position = reached[next];
    std::vector<Move> moves = legal_moves(rules, position);
    if (position.to_move == side && !moves.empty() && !moves[0].is_pass()) {
      if (known.contains(position) && dice() % model.size() >= changes) {
        moves = known.at(position);
      } else {
        const std::set<Move> chosen{moves[dice() % moves.size()],
                                    moves[dice() % 3 == 0 ? 0 : moves.size() - 1]};
        moves.assign(chosen.begin(), dice() % 2 == 0 ? chosen.end() : std::next(chosen.begin()));
        if (rows.size() > 8 && dice() % 40 == 0) continue;
      }
      rows.emplace_back(position, moves);
    }
    for (const Move move : moves) reached.add(after(position, move));
  }
  return rows;
}

TEST_CASE("whatever diff calls worse fails a baseline: scripts under random rules") {
  Tally tally;
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(7000 + seed);
    const std::string rules_text = random_rules(dice);
    const Rules rules = parse_rules(rules_text, "random");
    const Side side = both_sides[dice() % 2];
    std::vector<RandomStatement> script = random_script(dice, rules, side);
    if (script.empty()) continue;
    const auto text = [&] {
      return Source("s.txt", script_text(rules, side, script, drawn_symmetries(rules)[0]));
    };
    const Source before = text();
    RandomStatement& edited = script[dice() % script.size()];
    edited.to = cell_at(dice() % rules.size());
    if (!edited.branches.empty()) edited.branches[0].cells.add(edited.to);
    CAPTURE(seed, rules_text);
    Verifier verifier({.rules = rules, .keep_play = true});
    check_edit(verifier, before, text(), tally);
  }
  CHECK(tally.worse > 15);
}

TEST_CASE("whatever diff calls worse fails a baseline: tables with open choices") {
  Tally tally;
  Verifier verifier({.rules = parse_rules("board = [\"A B C\", \"D E F\"]\npieces = 2\nmoves = \"king\"\n"
                                          "wins = [\"A F\", \"C D\", \"A C\"]\n",
                                          "small"),
                     .keep_play = true});
  const Rules& rules = verifier.default_game().rules();
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(8000 + seed);
    const Side side = both_sides[seed % 2];
    const TableRows table = random_table(dice, rules, side, {}, 0);
    CAPTURE(seed);
    check_edit(verifier, Source("t.csv", table_csv(rules, table)),
               Source("t.csv", table_csv(rules, random_table(dice, rules, side, table, 2))), tally);
  }
  CHECK(tally.worse > 15);
  CHECK(tally.only_by_play > 0);
}

/// It plays `move` if the rival's first two pieces are among those cells, and otherwise by a list.
std::string by_route(const std::string& firsts, const std::string& seconds, const std::string& move) {
  return "Rules: tic-tac-toe\nGoing first:\nPLAY E\nFIRST FREE OF I, G\nIF RF1 = " + firsts +
         " AND RF2 = " + seconds + " THEN\n  PLAY " + move +
         "\nEND IF\nEACH TURN\n  WIN\n  BLOCK\n  PLAY ANYWHERE\n";
}

TEST_CASE("whatever diff calls worse fails a baseline: one position by two routes") {
  Tally tally;
  Verifier verifier({.keep_play = true});
  for (unsigned seed = 0; seed < 12; ++seed) {
    Dice dice(9000 + seed);
    Strings cells = split("A B C D F G H");
    for (std::size_t i = 0; i < 3; ++i) std::swap(cells[i], cells[i + dice() % (cells.size() - i)]);
    const std::string both = cells[0] + ", " + cells[1];
    check_edit(verifier, Source("s.txt", by_route(cells[0], cells[1], cells[2])),
               Source("s.txt", by_route(both, both, cells[2])), tally);
  }
  CHECK(tally.only_by_play > 3);
}

TEST_CASE("a regression has the game that got worse, and the move that the baseline had") {
  Verifier verifier({.keep_play = true});
  const FileVerdict judged =
      against_baseline(verifier.verify(Source("s.txt", by_route("A", "B", "H"))),
                       verifier.verify(Source("s.txt", by_route("A, B", "A, B", "H"))));
  CHECK(outline_of(judged, Severity::error) == Strings{"regression@6"});
  CHECK(witness_of(judged, first_of(judged, Code::regression)) == "E B I A H");
  CHECK_THAT(render({"", {judged}}), has("worse than the baseline, which has C here"));
}

TEST_CASE("the record of the play does not depend on the text") {
  Verifier verifier({.keep_play = true});
  const auto play_of = [&](const std::string& text) {
    return record(verifier.verify(Source("s.txt", text))).play;
  };
  const std::string list =
      "Rules: tic-tac-toe\nGoing first:\nPLAY E\nFIRST FREE OF I, G\nEACH TURN\n  WIN\n  BLOCK\n  PLAY "
      "ANYWHERE\n";
  CHECK(play_of(list) == play_of(replaced(list, "  BLOCK\n", "  IF RF1 = A THEN BLOCK\n  BLOCK\n")));
  CHECK_THAT(join(play_of(list).at(Side::first), "\n"), has(".../.../... X: E") && !has("#"));
}

TEST_CASE("a damaged record of the play is refused") {
  Verifier verifier;
  const Solution& game = verifier.built_in_game("tic-tac-toe");
  const std::string start = ".../.../... X:";
  CHECK(replay(game, Side::first, {start}));
  for (const PlayRecord& record : std::vector<PlayRecord>{{},
                                                          {""},
                                                          {start, start},
                                                          {start + " E"},
                                                          {start + " Z"},
                                                          {start + " E#"},
                                                          {start, "O../.X./... X: B"}})
    CHECK_FALSE(replay(game, Side::first, record));
}

}  // namespace
}  // namespace tateti::test
