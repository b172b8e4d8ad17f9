// Sentences and tables about a whole file.
#include <algorithm>

#include "report/words/narration.hpp"
#include "report/words/printable.hpp"
#include "tateti/geometry.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

std::string tally(const Words& words, const FileVerdict& file) {
  std::vector<std::string> counts;
  for (const auto& [severity, key] : {std::pair{Severity::error, "count.errors"},
                                      {Severity::warning, "count.warnings"},
                                      {Severity::note, "count.notes"}})
    if (file.count(severity) > 0) counts.push_back(words(key, file.count(severity)));
  return words.list(counts, "word.and");
}

std::string outcome_word(const Words& words, const FileVerdict& file, Side side) {
  const auto part = std::ranges::find(file.parts, side, &PartVerdict::side);
  if (part == file.parts.end()) return "-";
  if (!part->score.guaranteed) return words(part->complete ? "table.unfinished" : "table.incomplete");
  const Result result = part->score.guaranteed->result;
  return words(result == Result::win    ? "table.always-wins"
               : result == Result::draw ? "table.never-loses"
                                        : "table.can-lose");
}

std::string slide_phrase(const Words& words, const Rules& rules) {
  if (!has_slides(rules)) return words("about.no-slides");
  const auto links_of = [&](bool diagonals) {
    std::vector<CellSet> links(rules.size());
    for (const Path& path : straight_runs(rules, 2, diagonals)) {
      links[index(path[0])].add(path[1]);
      links[index(path[1])].add(path[0]);
    }
    return links;
  };
  if (std::ranges::all_of(rules.links, [&](CellSet links) { return links.size() + 1 == rules.size(); }))
    return words("about.anywhere");
  return words(rules.links == links_of(false)  ? "about.orthogonal"
               : rules.links == links_of(true) ? "about.king"
                                               : "about.lines");
}

std::string cells_phrase(const Words& words, const Rules& rules, CellSet cells) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(rules.names[index(cell)]);
  return words.list(names, "word.or");
}

}  // namespace

bool passes(const FileVerdict& file, bool strict) {
  return file.complete() && file.count(Severity::error) == 0 &&
         !(strict && file.count(Severity::warning) > 0);
}

std::string rules_sentence(const Words& words, const Rules& rules) {
  std::vector<std::string> parts{
      words(rules.start.taken().empty() ? "about.pieces" : "about.pieces-set", rules.pieces),
      slide_phrase(words, rules), words("about.wins", rules.wins[0].size())};
  if (!rules.banned_openings.empty())
    parts.push_back(words("about.banned", cells_phrase(words, rules, rules.banned_openings)));
  if (!rules.closed_while_placing.empty())
    parts.push_back(words("about.closed", cells_phrase(words, rules, rules.closed_while_placing)));
  parts.push_back(words(rules.blocked == Blocked::loses    ? "about.blocked-loses"
                        : rules.blocked == Blocked::passes ? "about.blocked-passes"
                                                           : "about.blocked-draws"));
  return join(parts, "; ");
}

std::string naming_sentence(const Words& words, const Naming& naming) {
  if (naming.scheme == "rules") return words("naming.rules", naming.names.front(), naming.names.back());
  if (naming.scheme == "drawn") return words("naming.drawn");
  return naming.scheme == "option" ? words("naming.option") : words("naming.scheme", naming.scheme);
}

std::string guarantee_sentence(const Words& words, const PartVerdict& part) {
  const std::optional<Value>& guaranteed = part.score.guaranteed;
  if (guaranteed && guaranteed->result == Result::loss)
    return words(part.blameless_losses ? "part.loses-blamelessly" : "part.loses",
                 value_noun(words, *guaranteed));
  if (!part.complete) return words("part.unknown-at-limit");
  if (!guaranteed) return words("part.unknown");
  return words(*guaranteed == part.game_value ? "part.perfect" : "part.guarantees",
               value_noun(words, *guaranteed));
}

std::vector<std::string> remark_sentences(const Words& words, const FileVerdict& file) {
  std::vector<std::string> sentences;
  for (const Problem& remark : file.remarks) sentences.push_back(words.of(remark));
  for (const PartVerdict& part : file.parts)
    if (!part.complete)
      sentences.push_back(words("remark.limit", side_title(words, part.side), part.situations));
  if (file.accepted > 0) sentences.push_back(words("remark.accepted", file.accepted));
  for (const StaleEntry& entry : file.stale)
    sentences.push_back(words("remark.stale", name(entry.code), words.list(entry.places, "word.and", 3)));
  if (!file.stale.empty()) sentences.push_back(words("remark.prune"));
  return sentences;
}

std::string verdict_sentence(const Words& words, const FileVerdict& file, bool strict) {
  if (file.failure) return words("verdict.unchecked", words.of(*file.failure));
  const std::string counts = tally(words, file);
  if (!file.complete())
    return counts.empty() ? words("verdict.incomplete") : words("verdict.incomplete-with", counts);
  if (file.count(Severity::error) > 0) return words("verdict.faulty", counts);
  if (!passes(file, strict)) return words("verdict.strict", counts);
  const auto falls_short = [](const PartVerdict& part) { return !part.sound; };
  const std::string sentence =
      words(file.accepted > 0 || std::ranges::any_of(file.parts, falls_short) ? "verdict.nothing-new"
            : file.parts.size() == 2                                          ? "verdict.sound"
            : file.parts[0].side == Side::first                               ? "verdict.sound-first"
                                                                              : "verdict.sound-second");
  return counts.empty() ? sentence : sentence + " " + words("verdict.harmless", counts);
}

std::string advice_sentence(const Words& words, const FileVerdict& file) {
  const auto count = [&](auto holds) { return std::ranges::count_if(file.findings, holds); };
  const auto safe = count([](const Finding& finding) { return finding.fix && finding.fix->safe; });
  const auto unsafe = count([](const Finding& finding) { return finding.fix && !finding.fix->safe; });
  const auto rest = count([](const Finding& finding) {
    return !finding.fix && finding.severity == Severity::error && finding.code != Code::unreadable;
  });
  if (std::ranges::count(file.remarks, "remark.tic-tac-toe", &Problem::key) > 0) return {};
  std::vector<std::string> advice;
  if (safe > 0) advice.push_back(words("advice.fix", safe));
  if (unsafe > 0) advice.push_back(words("advice.fix-unsafe", unsafe));
  if (rest > 0 && file.form != Form::program && file.complete()) advice.push_back(words("advice.complete"));
  return join(advice, " ");
}

TextTable files_table(const Words& words, const Verdict& verdict, bool strict) {
  TextTable table{{words("table.file"), words("table.result"), words("table.errors"), words("table.warnings"),
                   words("side.first"), words("side.second")}};
  for (const FileVerdict& file : verdict.files) {
    const char* result = file.failure           ? "table.unchecked"
                         : !file.complete()     ? "table.incomplete"
                         : passes(file, strict) ? "table.passes"
                                                : "table.fails";
    const auto count = [&](Severity severity) {
      return file.failure ? "-" : words.number(file.count(severity));
    };
    table.push_back({printable(file.path), words(result), count(Severity::error), count(Severity::warning),
                     outcome_word(words, file, Side::first), outcome_word(words, file, Side::second)});
  }
  return table;
}

TextTable variants_table(const Words& words, const FileVerdict& file) {
  TextTable table{{words("table.rules")}};
  for (const PartVerdict& part : file.parts) table[0].push_back(side_title(words, part.side));
  for (const VariantVerdict& variant : file.variants) {
    table.push_back({variant.mended ? words("table.mended", variant.rules) : variant.rules});
    for (const PartVerdict& part : variant.parts)
      table.back().push_back(
          words(part.sound ? "table.holds" : "table.breaks", outcome_phrase(words, part.score)));
  }
  return table;
}

}  // namespace tateti
