#include "scripted/script/parse/reader.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "scripted/script/parse/nesting.hpp"
#include "scripted/script/parse/preamble.hpp"
#include "scripted/script/problems.hpp"
#include "scripted/strategy/problems.hpp"
#include "scripted/text/naming.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

using Kind = Clause::Kind;

struct Reading {
  Naming naming;
  Language language = Language::spanish;
  std::vector<Clause> clauses;
  std::vector<int> prose;  ///< the lines taken as title and legend
  std::size_t unreadable = 0;
  bool has_instruction = false;
};

Reading read_clauses(const Source& source, const Rules& rules, const Layout& layout, Naming naming) {
  Lexer lexer(naming);
  Reading reading{std::move(naming), {}, {}, {}};
  std::vector<ReadLine> lines = read_lines(source, rules, layout, lexer);
  const std::size_t preamble = preamble_length(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i < preamble || is_legend(lines[i].line)) {
      reading.prose.push_back(lines[i].line.number);
      continue;
    }
    for (Clause& clause : lines[i].clauses) {
      reading.unreadable += clause.error ? 1U : 0U;
      reading.has_instruction =
          reading.has_instruction || clause.kind == Kind::action || mentions(lines[i].line, {Word::piece}) ||
          (clause.kind == Kind::broken && clause.near_miss && lines[i].line.tokens.size() > 1);
      reading.clauses.push_back(std::move(clause));
    }
  }
  reading.language = lexer.language();
  return reading;
}

/// The readings with the fewest unreadable clauses. Namings that are mirror images of each other read alike.
std::vector<Reading> best_readings(const Source& source, const Rules& rules, const Layout& layout) {
  std::vector<Reading> best;
  best.push_back(read_clauses(source, rules, layout, own_naming(rules)));
  if (best[0].unreadable == 0 && best[0].has_instruction) return best;
  // Extra title lines count as unreadable, or a wrong naming could win by turning instructions into titles.
  const auto cost = [titles = best[0].prose.size()](const Reading& reading) {
    return std::pair(!reading.has_instruction, reading.unreadable + std::max(reading.prose.size(), titles));
  };
  std::set<std::string_view> written;
  for (const ScannedLine& line : layout.lines)
    for (const Atom& atom : line.atoms) written.insert(atom.text);
  const auto is_written = [&](const std::string& name) {
    return written.contains(lower_case(name.substr(0, name.find(','))));
  };
  for (Naming& naming : usual_namings(rules)) {
    if (std::ranges::none_of(naming.names, is_written)) continue;
    if (naming.names == rules.names || naming.scheme == "numpad" || naming.scheme.starts_with("a1-"))
      continue;
    Reading reading = read_clauses(source, rules, layout, std::move(naming));
    // "2,2" also reads as a list of two cells, but nobody writes every cell in a pair by chance.
    const bool is_likelier =
        uses_commas(reading.naming) && !uses_commas(best[0].naming) && best[0].naming.scheme != "rules";
    if (cost(reading) < cost(best[0]) || (cost(reading) == cost(best[0]) && is_likelier)) best.clear();
    if (best.empty() || (cost(reading) == cost(best[0]) && best[0].naming.scheme != "rules"))
      best.push_back(std::move(reading));
  }
  return best;
}

/// "1-12, 30".
std::string ranges_text(const Layout& layout, const std::vector<int>& numbers) {
  std::string text;
  auto line = layout.lines.begin();
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::size_t first = i;
    line = std::ranges::find(line, layout.lines.end(), numbers[i], &ScannedLine::number);
    while (i + 1 < numbers.size() && (++line)->number == numbers[i + 1]) ++i;
    text += (first == 0 ? "" : ", ") + std::to_string(numbers[first]) +
            (i > first ? "-" + std::to_string(numbers[i]) : "");
  }
  return text;
}

}  // namespace

std::vector<Script> read_script(const Source& source, const Rules& rules,
                                const std::optional<Naming>& chosen) {
  const Layout layout = lay_out(source, rules, scan(source));
  std::vector<Reading> readings;
  if (const auto& naming = chosen ? chosen : layout.drawn)
    readings.push_back(read_clauses(source, rules, layout, *naming));
  else
    readings = best_readings(source, rules, layout);
  if (!readings[0].has_instruction) fail(problems::file_no_instruction());

  std::vector<Script> scripts;
  for (Reading& reading : readings) {
    Script& script = scripts.emplace_back(build_script(source, std::move(reading.clauses)));
    script.language = reading.language;
    script.outline.naming = std::move(reading.naming);
    std::ranges::copy(layout.parse_errors, std::back_inserter(script.outline.parse_errors));
    if (!reading.prose.empty())
      script.outline.remarks.push_back(
          problems::remark_prose(ranges_text(layout, reading.prose), reading.prose.size()));
  }
  return scripts;
}

}  // namespace tateti
