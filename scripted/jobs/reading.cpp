#include "scripted/jobs/reading.hpp"

#include <algorithm>
#include <iterator>

#include "scripted/script/printer.hpp"
#include "scripted/script/script_strategy.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

std::string without_markup(std::string_view text) {
  std::string plain;
  std::ranges::copy_if(text, std::back_inserter(plain), [](char c) { return c != '*' && c != '`'; });
  return plain;
}

/// Joins the spans that only spaces and markup keep apart.
std::vector<Span> stretches(const Source& source, std::span<const Span> sorted) {
  std::vector<Span> joined;
  for (const Span span : sorted) {
    if (!joined.empty() && source.text().find_first_not_of(" *`", joined.back().end) >= span.begin)
      joined.back().end = std::max(joined.back().end, span.end);
    else
      joined.push_back(span);
  }
  return joined;
}

}  // namespace

void add_reading(const Source& source, const Subject& subject, FileVerdict& verdict) {
  const auto* strategy = dynamic_cast<const ScriptStrategy*>(subject.strategy.get());
  if (strategy == nullptr) return;
  const Script& script = strategy->script();
  for (const PlainLine& plain : plain_lines(subject.rules(), script)) {
    if (plain.statement == no_statement) continue;
    const Statement& statement = script.outline.statements[plain.statement];
    const bool is_list = statement.kind == StatementKind::list;
    const Block& rules = script.nodes[plain.statement].children;
    const bool is_unwritten = is_list && plain.statement == statement.parent + 1 && !rules.empty() &&
                              statement.span == script.outline.statements[rules[0]].span;
    const bool is_cut = script.nodes[plain.statement].stop_reason == StopReason::cut_off;
    verdict.reading.push_back(
        {is_unwritten ? 0 : line_of(source, script.outline, plain.statement), is_cut ? "..." : plain.text});
    verdict.was_inferred = verdict.was_inferred || is_list;
  }
  verdict.was_inferred = verdict.was_inferred || script.turns_counted > 0;
  verdict.skipped = stretches(source, script.set_aside);
  for (const Span span : verdict.skipped)
    verdict.set_aside.push_back(
        {source.locate(span.begin).line, join(split(without_markup(source.text(span))), " ")});
  std::ranges::copy(script.commented, std::back_inserter(verdict.skipped));
}

}  // namespace tateti
