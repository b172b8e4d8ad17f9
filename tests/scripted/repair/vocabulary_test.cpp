// The search plays lists by a model of its own. These hold that model against the interpreter and the
// checker.
#include "scripted/repair/short/proposals.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

const ScriptStrategy& script_in(const Subject& subject) {
  return dynamic_cast<const ScriptStrategy&>(*subject.strategy);
}

/// The arena of a list that has no rule yet, for the first `sides` of second and first.
Arena empty_arena(const Solution& game, bool both_sides) {
  const Source source("test.txt", "EACH TURN\nWIN\n");
  std::vector<Situation> entries;
  if (both_sides) entries.push_back({game.rules().start});
  for (const Move move : legal_moves(game.rules(), game.rules().start))
    entries.push_back({after(game.rules().start, move)});
  return arena_of(game, script_in(load(source, game, {})), entries, {});
}

/// Some of the traits of a move that exists, so that the rule has a use.
ShortRule random_rule(const Vocabulary& vocabulary, SeededDice& dice) {
  const std::size_t shape = dice.one_in(4) ? dice.below(vocabulary.shapes().size()) : 0;
  const auto& instances = vocabulary.shapes()[shape].instances;
  const Traits all = instances[dice.below(instances.size())].traits;
  ShortRule rule{shape};
  for (std::size_t count = dice.below(5); count > 0 && all != 0; --count) rule.traits |= dice.bit_of(all);
  return rule;
}

TEST_CASE("each rule of the vocabulary is read back as the moves that the search gave it") {
  Verifier verifier;
  SeededDice dice(7);
  for (const std::string name : {"tateti", "tic-tac-toe", "tant-fant"}) {
    const Solution& game = verifier.built_in_game(name);
    const Arena arena = empty_arena(game, name != "tic-tac-toe");
    const Vocabulary vocabulary(game.rules(), arena);
    for (int round = 0; round < 120; ++round) {
      const ShortRule rule = random_rule(vocabulary, dice);
      const Language language = round % 2 == 0 ? Language::english : Language::spanish;
      const Source source("test.txt",
                          "EACH TURN\n  " + vocabulary.text(rule, {"rules", game.rules().names}, language));
      CAPTURE(name, source.text());
      const Subject subject = load(source, game, {});
      CHECK(subject.outline().parse_errors.empty());
      std::vector<MoveSet> meant(arena.points.size()), read(arena.points.size());
      for (const Firing& firing : vocabulary.firings(rule)) meant[firing.point] = firing.moves;
      for (std::size_t point = 0; point < read.size(); ++point) {
        const std::vector<Move>& moves = arena.points[point].moves;
        for (const Move move : ask(*subject.strategy, game.rules(), {arena.points[point].position}).moves)
          read[point] |= MoveSet{1} << (std::ranges::find(moves, move) - moves.begin());
      }
      CHECK((read == meant));
    }
  }
}

TEST_CASE("a rehearsal finds a fault in the author's list exactly when the checker does") {
  Verifier verifier;
  const std::string short_list = bundled("short.txt");
  const Strings rules = split(short_list.substr(short_list.rfind("CADA TURNO") + 10), "\n");
  std::set<bool> seen;
  for (std::size_t left_out = 0; left_out <= rules.size(); ++left_out) {
    std::string text = "Jugando segundo:\nCADA TURNO\n";
    for (std::size_t rule = 0; rule < rules.size(); ++rule)
      text += rule == left_out ? "" : rules[rule] + "\n";
    const Source source("test.txt", text);
    const Subject subject = load(source, verifier);
    std::vector<Situation> entries;
    for (const Move move : legal_moves(subject.rules(), subject.rules().start))
      entries.push_back({after(subject.rules().start, move)});
    const Arena arena = arena_of(subject.solution, script_in(subject), entries,
                                 script_in(subject).script().nodes[1].children);
    CHECK(arena.points.size() < 400);
    Draft draft;
    for (const Firings& firings : arena.written)
      draft.push_back({{}, std::make_shared<Firings>(firings), draft.size()});
    Rehearsal rehearsal(arena);
    CAPTURE(text);
    CHECK(rehearsal.play(draft, 0) == analyse(subject).is_clean());
    seen.insert(rehearsal.faults().empty());
  }
  CHECK(seen.size() == 2);
}

}  // namespace
}  // namespace tateti::test
