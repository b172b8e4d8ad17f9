#include "tests/support/slips.hpp"

#include <algorithm>
#include <cctype>
#include <random>

#include "scripted/jobs/complete.hpp"
#include "scripted/jobs/diff.hpp"
#include "scripted/jobs/fix.hpp"
#include "tests/support/scratch.hpp"

namespace tateti::test {
namespace {

bool is_harmed(const FileVerdict& sound, const FileVerdict& slipped) {
  return !std::ranges::equal(sound.parts, slipped.parts, [](const PartVerdict& then, const PartVerdict& now) {
    return now.score.guaranteed && now.score.guaranteed->result == then.score.guaranteed.value().result;
  });
}

void score_fixes(Verifier& verifier, const Source& sound, const Source& source, SlipScore& score) {
  const auto is_restored = [&](const Source& text) {
    return text.text() == sound.text() || compare(verifier, sound, text).plays_the_same();
  };
  const Fixed safely = fix(verifier, source, Fixes::safe);
  const Source wholly = safely.unsafe_left > 0 ? fix(verifier, source, Fixes::all).text : safely.text;
  if (!safely.applied.empty()) {
    score.made_worse += compare(verifier, source, safely.text).count(Change::worse) > 0 ? 1 : 0;
    ++(is_restored(safely.text) ? score.restored_safely : score.other_play);
  }
  score.restored += is_restored(wholly) ? 1 : 0;
  score.same_text += wholly.text() == sound.text() ? 1 : 0;
}

}  // namespace

std::string mended_first_part() {
  static const std::string part = [] {
    const std::string text =
        replaced(bundled("original.txt"), "SINO SI RF3 = D ENTONCES\n      MOVER NF2 A I",
                 "SINO SI RF3 = G ENTONCES\n      MOVER NF2 A I");
    return text.substr(0, text.find("Jugando segundo"));
  }();
  return part;
}

Source perfect_list(const std::string& game, std::optional<Side> side) {
  Verifier verifier({.rules = built_in_rules(game), .side = side});
  return {"slip.txt", perfect_strategy(verifier, Language::english).text.text()};
}

std::vector<PlantedTypo> one_letter_slips(const Source& sound) {
  const std::string& text = sound.text();
  const std::size_t heading = text.find("Jugando primero");  // The board is drawn above it.
  std::vector<PlantedTypo> slips;
  int case_number = 0;
  for (std::size_t at = heading == std::string::npos ? 2 : heading; at + 1 < text.size(); ++at) {
    case_number += text.compare(at, 4, "CASO") == 0 ? 1 : 0;
    if (text[at] < 'A' || text[at] > 'I') continue;
    const bool is_alone = std::string_view(" ,-").find(text[at - 1]) != std::string_view::npos &&
                          std::isalnum(static_cast<unsigned char>(text[at + 1])) == 0;
    const bool is_preposition = text[at - 2] >= '0' && text[at - 2] <= '9';
    for (char letter = 'A'; letter <= 'I' && is_alone && !is_preposition; ++letter)
      if (letter != text[at]) slips.push_back({at, letter, sound.locate(at).line, case_number});
  }
  return slips;
}

Source with_slips(std::span<const PlantedTypo> slips, const Source& sound) {
  std::string text = sound.text();
  for (const PlantedTypo& slip : slips) text[slip.offset] = slip.letter;
  return {sound.path(), text};
}

SlipScore score_single_slips(const Source& sound, std::size_t stride, bool with_fixes) {
  Verifier verifier;
  SlipScore score;
  const std::vector<PlantedTypo> slips = one_letter_slips(sound);
  const FileVerdict as_meant = verifier.verify(sound);
  for (std::size_t i = 0; i < slips.size(); i += stride, ++score.files) {
    const Source source = with_slips({&slips[i], 1}, sound);
    const FileVerdict verdict = verifier.verify(source);
    const std::size_t has_error = verdict.count(Severity::error) > 0 ? 1 : 0;
    if (!is_harmed(as_meant, verdict)) {
      score.harmless_with_error += has_error;
      continue;
    }
    ++score.harmful;
    score.harmful_with_error += has_error;
    const auto at_slip = [&](const Finding& finding) {
      return finding.severity == Severity::error && source.locate(finding.span.begin).line == slips[i].line;
    };
    score.at_own_line += std::ranges::any_of(verdict.findings, at_slip) ? 1 : 0;
    if (with_fixes) score_fixes(verifier, sound, source, score);
  }
  return score;
}

SlipScore score_triple_slips(std::size_t files) {
  Verifier verifier;
  SlipScore score;
  const std::vector<PlantedTypo> slips = one_letter_slips();
  const FileVerdict as_meant = verifier.verify(with_slips({}));
  for (std::mt19937 dice(3); score.files < files; ++score.files, ++score.harmful) {
    std::vector<PlantedTypo> three;
    while (three.size() < 3) {
      const PlantedTypo slip = slips[dice() % slips.size()];
      const bool is_apart =
          slip.case_number > 0 && std::ranges::count(three, slip.case_number, &PlantedTypo::case_number) == 0;
      if (is_apart && is_harmed(as_meant, verifier.verify(with_slips({&slip, 1})))) three.push_back(slip);
    }
    score_fixes(verifier, with_slips({}), with_slips(three), score);
  }
  return score;
}

}  // namespace tateti::test
