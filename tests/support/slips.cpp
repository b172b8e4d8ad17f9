#include "tests/support/slips.hpp"

#include <algorithm>
#include <cctype>
#include <random>

#include "scripted/jobs/diff.hpp"
#include "scripted/jobs/fix.hpp"
#include "tests/support/scratch.hpp"

namespace tateti::test {
namespace {

void score_fixes(Verifier& verifier, const Source& source, SlipScore& score) {
  const Source safely = fix(verifier, source, Fixes::safe).text;
  score.made_worse += compare(verifier, source, safely).count(Change::worse) > 0 ? 1 : 0;
  score.fixed_safely += wins_every_game(verifier.verify(safely)) ? 1 : 0;
  score.fixed += wins_every_game(verifier.verify(fix(verifier, source, Fixes::all).text)) ? 1 : 0;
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

std::vector<PlantedTypo> one_letter_slips() {
  const std::string text = mended_first_part();
  const Source source("", text);
  std::vector<PlantedTypo> slips;
  int case_number = 0;
  for (std::size_t at = text.find("PONER"); at + 2 < text.size(); ++at) {
    case_number += text.compare(at, 4, "CASO") == 0 ? 1 : 0;
    const bool is_letter =
        text[at] >= 'A' && text[at] <= 'I' && text[at - 1] == ' ' && std::isalnum(text[at + 1]) == 0;
    const bool is_preposition = std::isdigit(text[at - 2]) != 0;
    for (char letter = 'A'; letter <= 'I' && is_letter && !is_preposition; ++letter)
      if (letter != text[at]) slips.push_back({at, letter, source.locate(at).line, case_number});
  }
  return slips;
}

Source with_slips(std::span<const PlantedTypo> slips) {
  std::string text = mended_first_part();
  for (const PlantedTypo& slip : slips) text[slip.offset] = slip.letter;
  return {"slip.txt", text};
}

bool wins_every_game(const FileVerdict& verdict) {
  const auto& games = verdict.parts[0].score.games;
  return games && games->won == games->total();
}

SlipScore score_single_slips(std::size_t stride, bool with_fixes) {
  Verifier verifier;
  SlipScore score;
  const std::vector<PlantedTypo> slips = one_letter_slips();
  for (std::size_t i = 0; i < slips.size(); i += stride, ++score.files) {
    const Source source = with_slips({&slips[i], 1});
    const FileVerdict verdict = verifier.verify(source);
    const std::size_t has_error = verdict.count(Severity::error) > 0 ? 1 : 0;
    if (wins_every_game(verdict)) {
      score.harmless_with_error += has_error;
      continue;
    }
    ++score.harmful;
    score.harmful_with_error += has_error;
    const auto at_slip = [&](const Finding& finding) {
      return finding.severity == Severity::error && source.locate(finding.span.begin).line == slips[i].line;
    };
    score.at_own_line += std::ranges::any_of(verdict.findings, at_slip) ? 1 : 0;
    if (with_fixes) score_fixes(verifier, source, score);
  }
  return score;
}

SlipScore score_triple_slips(std::size_t files) {
  Verifier verifier;
  SlipScore score;
  const std::vector<PlantedTypo> slips = one_letter_slips();
  for (std::mt19937 dice(3); score.files < files; ++score.files, ++score.harmful) {
    std::vector<PlantedTypo> three;
    while (three.size() < 3) {
      const PlantedTypo slip = slips[dice() % slips.size()];
      const bool is_apart =
          slip.case_number > 0 && std::ranges::count(three, slip.case_number, &PlantedTypo::case_number) == 0;
      if (is_apart && !wins_every_game(verifier.verify(with_slips({&slip, 1})))) three.push_back(slip);
    }
    score_fixes(verifier, with_slips(three), score);
  }
  return score;
}

}  // namespace tateti::test
