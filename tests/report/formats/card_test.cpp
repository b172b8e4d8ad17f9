// export --to card.
#include "scripted/jobs/card.hpp"

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

std::string card_text(const std::string& text, const std::string& flags = "") {
  const Scratch scratch;
  scratch.write("mine/s.txt", text);
  const Ran ran = scratch.run("tateti export $PWD/mine/s.txt --to card " + flags);
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, !has(scratch.path.string()));
  return ran.out;
}

TEST_CASE("each example on a card is a move of its own rule, with its true value") {
  Verifier verifier;
  const LoadedFile file = load_file(verifier, read_source(PROJECT_FOLDER "/scripted/strategies/short.txt"));
  const Outline& outline = file.subject->outline();
  const Card card = card_of(file, Language::english);
  std::size_t examples = 0;
  for (const CardSection& section : card.sections) {
    int last_line = 0;
    for (const CardRule& rule : section.lists.at(0).rules) {
      if (rule.lines.empty()) continue;
      ++examples;
      REQUIRE(rule.example);
      const CardExample example = rule.example.value_or(CardExample{});
      const Answer answer = ask(*file.subject->strategy, file.solution.rules(), {example.position});
      CHECK(answer.moves == example.moves);
      CHECK(line_of(*file.source, outline, answer.statement) > last_line);
      last_line = line_of(*file.source, outline, answer.statement);
      CHECK(file.solution.value(example.position, example.moves[0]) == example.value);
      const ValuedMove other = example.other.value_or(ValuedMove{example.moves[0], example.value});
      CHECK(file.solution.value(example.position, other.move) == other.value);
      CHECK(other.value.result < example.value.result);
    }
  }
  CHECK(examples >= 10);
}

TEST_CASE("a card says what is guaranteed against each opening, in either language") {
  CHECK_THAT(card_text(bundled("short.txt")),
             has("guarantees a win in 5 moves") &&
                 has("Against a side, a win in 4 moves; against a corner, at least "
                     "a draw; against the centre, no defence") &&
                 has("Force a win next turn") && has("Opening: "));
  CHECK_THAT(card_text(bundled("short.txt"), "--lang es"), has("en el próximo turno") && has("Apertura: "));
}

TEST_CASE("a card never passes a faulty or an unread strategy for a sound one") {
  CHECK_THAT(card_text(bundled("common-list.txt")),
             has("is faulty") && has("✗ Play a corner") && has("C or G loses in 2 moves; B draws"));
  const std::string unread =
      card_text("Rules: tic-tac-toe\n1. Win\n2. Take the centre\n3. Play <b>frob</b>\n4. Anywhere\n");
  CHECK_THAT(unread, has("not checked") && has("???") && !has("<b>frob") && !has("at least a draw"));
  CHECK_THAT(unread, has("some of the text was not understood") && !has("No game uses"));
}

TEST_CASE("a strategy that stops before its first move is sent to verify") {
  const Scratch scratch;
  scratch.write("s.txt", "1. Win\n2. Play frob\n3. Anywhere\n");
  const Ran ran = scratch.run("tateti export s.txt --to card");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("as far as it was understood") && has("`tateti verify` says why"));
}

TEST_CASE("a reason names only the moves that have its value") {
  const Scratch scratch;
  std::size_t mixed = 0;
  for (const char* game : {"tateti", "achi", "nine-holes", "rota"}) {
    VerifyOptions options = under(game);
    options.side = Side::first;
    Verifier verifier(options);
    scratch.write("s.txt",
                  "1. Win\n2. Block\n3. On the first turn, take a corner\n4. Take the centre\n"
                  "5. On the second turn, take a corner\n6. Anywhere\n");
    const LoadedFile file = load_file(verifier, read_source((scratch.path / "s.txt").string()));
    const Card card = card_of(file, Language::english);
    for (const CardRule& rule : card.sections.at(0).lists.at(0).rules) {
      if (!rule.example) continue;
      const CardExample& example = *rule.example;
      mixed += example.worst.size() < example.moves.size() ? 1U : 0U;
      for (const Move move : example.moves)
        CHECK((file.solution.value(example.position, move) == example.value) ==
              (std::ranges::count(example.worst, move) == 1));
    }
  }
  CHECK(mixed > 0);
}

TEST_CASE("a card allows only the turns of a board that keep the game") {
  const std::string text = "EACH TURN\nIF BOARD = ???/?.?/??? BY SYMMETRY THEN PLAY E\nAnywhere\n";
  CHECK_THAT(card_text(text), has("also fits turned or flipped."));
  CHECK_THAT(card_text(text, "--rules tant-fant"),
             has("also fits flipped left to right, but in no other way."));
}

TEST_CASE("each rule under a heading has its own number and example") {
  CHECK_THAT(card_text("While placing:\n1. Win\n2. Anywhere\nWhen sliding:\n1. Win\n2. Anywhere\n"),
             has("If I am sliding, win") && has("<b>4</b><svg"));
}

TEST_CASE("a turn-by-turn script's boards stand for their images only where it plays them alike") {
  const std::string symmetric = card_text(bundled("by-symmetry.txt"));
  CHECK_THAT(symmetric, has("Reply: a corner") && has("Win at once") && !has("only as drawn"));
  CHECK_THAT(card_text(bundled("original.txt"), "--side first"), has("only as drawn"));
}

TEST_CASE("names of cells stay text on a card, and one too large to learn is refused") {
  CHECK_THAT(card_text("1. Win\n2. Block\n3. Anywhere\n", "--cells '<i> & c d e f g h j'"),
             has("&lt;i&gt;") && !has("<i><"));
  const Scratch scratch;
  scratch.write("any.txt", "Rules: tic-tac-toe\nEACH TURN\nAnywhere\n");
  const Ran ran = scratch.run("tateti export any.txt -o t.csv && tateti export t.csv -o card.html");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("nobody can learn"));
}

}  // namespace
}  // namespace tateti::test
