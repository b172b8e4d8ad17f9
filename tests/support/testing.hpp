// Catch2, version 2 or 3, and the short cuts that most tests use.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <algorithm>

#include "scripted/check/divergences.hpp"
#include "scripted/jobs/load.hpp"
#include "tateti/notation.hpp"
#include "tateti/report.hpp"
#include "tateti/strings.hpp"
#include "tateti/verify.hpp"
#include "tests/support/scratch.hpp"

namespace tateti::test {

using Strings = std::vector<std::string>;

inline VerifyOptions under(const std::string& game) { return {.rules = built_in_rules(game)}; }

inline FileVerdict verdict_of(const std::string& text, const std::string& path = "test.txt") {
  static Verifier verifier;
  return verifier.verify(Source(path, text));
}

inline FileVerdict verdict_of(const std::string& text, const VerifyOptions& options,
                              const std::string& path = "test.txt") {
  return Verifier(options).verify(Source(path, text));
}

/// "typo@99" for each finding at least that grave.
inline Strings outline_of(const FileVerdict& file, Severity least = Severity::note) {
  Strings found;
  for (const Finding& finding : file.findings)
    if (finding.severity >= least)
      found.push_back(std::string(name(finding.code)) + "@" +
                      std::to_string(file.source->locate(finding.span.begin).line));
  return found;
}

/// "won/drawn/lost/unfinished" for each part.
inline Strings games_of(std::span<const PartVerdict> parts) {
  Strings found;
  for (const PartVerdict& part : parts) {
    const auto& games = part.score.games;
    found.push_back(!games ? "endless"
                           : std::to_string(games->won) + "/" + std::to_string(games->drawn) + "/" +
                                 std::to_string(games->lost) + "/" + std::to_string(games->unfinished));
  }
  return found;
}
inline Strings games_of(const FileVerdict& file) { return games_of(file.parts); }

inline const Finding& first_of(const FileVerdict& file, Code code) {
  const auto found = std::ranges::find(file.findings, code, &Finding::code);
  REQUIRE(found != file.findings.end());
  return *found;
}

inline std::string witness_of(const FileVerdict& file, const Finding& finding) {
  return join(move_texts(file.naming.names, finding.scene.value_or(Scene{}).witness), " ");
}

/// Whether `b` is readable, and makes the moves of `a` in every game.
inline bool plays_alike(const std::string& a, const std::string& b, const std::string& game = "tateti") {
  static Verifier games;
  const Source old_text("a", a), new_text("b", b);
  const Subject then = load(old_text, games.built_in_game(game), {});
  const Subject now = load(new_text, games.built_in_game(game), {});
  return std::ranges::count(now.outline().parse_errors, Code::unreadable, &ParseError::code) == 0 &&
         then.sides == now.sides &&
         std::ranges::equal(analyse(then).checks, analyse(now).checks,
                            [](const auto& x, const auto& y) { return divergences(*x, *y).empty(); });
}

/// What the job's `Failure` says; "no failure" if it has none.
template <class Job>
std::string failure_of(Job job) {
  try {
    job();
  } catch (const Failure& failure) {
    return describe(failure.problem);
  }
  return "no failure";
}

inline auto has(const std::string& part) {
#if __has_include(<catch2/catch_all.hpp>)
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

}  // namespace tateti::test
