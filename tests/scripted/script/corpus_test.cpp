// A rule in everyday words plays like its plain form, or is reported. It is never read as something else.
#include "scripted/script/grammar/corpus.hpp"

#include <random>

#include "scripted/script/grammar/meaning.hpp"
#include "scripted/script/parse/reader.hpp"
#include "scripted/script/printer.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// A list in which every position can arise, so that any difference between two rules shows.
Source list_with(std::string_view rule) {
  std::string text = "- " + std::string(rule) + "\n- Anywhere\n";
  while (text.find("\\n") != std::string::npos) text = replaced(text, "\\n", "\n");
  return {"test.txt", text};
}

struct Read {
  std::string plain;
  std::string set_aside;
  bool is_understood = false;
};

Read read_rule(std::string_view rule, std::string_view game) {
  const Source source = list_with(rule);
  const Rules rules = built_in_rules(game);
  Script script = read_script(source, rules, {}).at(0);
  script.language = Language::english;
  Read read{plain_script(source, rules, script), "", script.outline.parse_errors.empty()};
  for (const Span span : script.set_aside) read.set_aside += source.text(span);
  return read;
}

bool play_alike(std::string_view a, std::string_view b, std::string_view game) {
  return plays_alike(std::string(list_with(a).text()), std::string(list_with(b).text()), std::string(game));
}

TEST_CASE("each wording of the corpus means what it stands under") {
  for (const Wording& wording : corpus()) {
    if (wording.meaning.empty()) continue;
    const Read read = read_rule(wording.text, wording.rules);
    const Read meant = read_rule(wording.meaning, wording.rules);
    CAPTURE(wording.text, wording.meaning, read.plain);
    CHECK((read.is_understood && meant.is_understood &&
           (read.plain == meant.plain || play_alike(wording.meaning, wording.text, wording.rules))));
  }
}

TEST_CASE("the meanings of the corpus show in play") {
  std::set<std::pair<std::string_view, std::string_view>> meanings;
  for (const Wording& wording : corpus()) meanings.emplace(wording.meaning, wording.rules);
  CHECK(meanings.size() > 80);
  for (const auto& [meaning, game] : meanings) {
    if (meaning.empty() || meaning == "PLAY ANY CELL" || meaning == "JUGAR EN CUALQUIER CASILLA") continue;
    CAPTURE(meaning);
    CHECK_FALSE(play_alike("Anywhere", meaning, game));
  }
}

TEST_CASE("each near miss of the corpus is refused, once") {
  for (const Wording& wording : corpus()) {
    if (!wording.meaning.empty()) continue;
    CAPTURE(wording.text);
    const FileVerdict file = verdict_of("Rules: " + std::string(wording.rules) + "\n" +
                                        std::string(list_with(wording.text).text()));
    CHECK(outline_of(file, Severity::error) == Strings{"unreadable@2"});
  }
}

TEST_CASE("each wording of the corpus reads back from its plain form, in both languages") {
  for (const Wording& wording : corpus()) {
    if (wording.meaning.empty()) continue;
    const Source source = list_with(wording.text);
    const Rules rules = built_in_rules(wording.rules);
    Script script = read_script(source, rules, {}).at(0);
    for (const Language language : {Language::english, Language::spanish}) {
      script.language = language;
      const Source plain("plain.txt", plain_script(source, rules, script));
      CAPTURE(wording.text, plain.text());
      Script again = read_script(plain, rules, {}).at(0);
      again.language = language;
      CHECK(
          (again.outline.parse_errors.empty() &&
           (plain_script(plain, rules, again) == plain.text() ||
            plays_alike(std::string(source.text()), std::string(plain.text()), std::string(wording.rules)))));
    }
  }
}

struct Insertions {
  Strings negations, exceptions, unknown;
};

const Insertions& insertions_for(Language language) {
  static const Insertions english{{"not", "never", "don't"},
                                  {"except", "except on Sundays", "unless", "(but not always)"},
                                  {"zork", "grudgingly"}};
  static const Insertions spanish{{"no", "nunca", "jamás"},
                                  {"excepto", "salvo los domingos", "menos", "(pero no siempre)"},
                                  {"zork", "desganadamente"}};
  return language == Language::english ? english : spanish;
}

std::string with_word(std::string_view text, std::size_t place, const std::string& word) {
  Strings words = split(text, " ");
  words.insert(words.begin() + static_cast<std::ptrdiff_t>(place), word);
  return join(words, " ");
}

bool is_in_corpus(const std::string& text) { return std::ranges::count(corpus(), text, &Wording::text) > 0; }

TEST_CASE("a negation, wherever it is inserted, changes the meaning or is not understood") {
  Strings unchanged;
  for (const Wording& wording : corpus()) {
    if (wording.meaning.empty()) continue;
    const std::string plain = read_rule(wording.text, wording.rules).plain;
    for (const std::string& negation : insertions_for(wording.language).negations) {
      for (std::size_t place = 0; place <= split(wording.text, " ").size(); ++place) {
        const std::string changed = with_word(wording.text, place, negation);
        const Read read = read_rule(changed, wording.rules);
        if (read.is_understood && read.plain == plain && !is_in_corpus(changed)) unchanged.push_back(changed);
      }
    }
  }
  // Here it is read, and makes a condition on the next move: "a corner, if it is not taken"; "if you cannot,
  // block".
  CHECK(unchanged == Strings{"Tomar el centro; si no está ocupado, una esquina",
                             "Gana si no puede, si no bloquea, si no toma el centro"});
}

TEST_CASE("an inserted exception or unknown word never leaves the meaning the same unnoticed") {
  constexpr int trials = 2;
  std::mt19937 dice(11);
  for (const Wording& wording : corpus()) {
    if (wording.meaning.empty()) continue;
    const std::string plain = read_rule(wording.text, wording.rules).plain;
    const Insertions& kinds = insertions_for(wording.language);
    for (const Strings* kind : {&kinds.exceptions, &kinds.unknown}) {
      for (int trial = 0; trial < trials; ++trial) {
        const std::string& inserted = (*kind)[dice() % kind->size()];
        const std::string changed =
            with_word(wording.text, dice() % (split(wording.text, " ").size() + 1), inserted);
        if (is_in_corpus(changed)) continue;
        CAPTURE(changed);
        const Read read = read_rule(changed, wording.rules);
        // A name or a reason may have any word that could not bear on play, and the report shows it.
        const bool is_shown = kind == &kinds.unknown && read.set_aside.find(inserted) != std::string::npos;
        CHECK((!read.is_understood || read.plain != plain || is_shown));
      }
    }
  }
}

TEST_CASE("each meaning has one name") {
  CHECK(split(head_names).size() == static_cast<std::size_t>(Head::slogan) + 1);
}

}  // namespace
}  // namespace tateti::test
