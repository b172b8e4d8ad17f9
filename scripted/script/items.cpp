#include "scripted/script/items.hpp"

#include <algorithm>
#include <utility>

#include "tateti/unicode.hpp"

namespace tateti {
namespace {

Span lines_around(const Source& source, Span span) {
  return {source.line(source.locate(span.begin).line).begin,
          std::max(span.end, source.line(source.locate(span.end - 1).line).end)};
}

std::size_t indentation_of(const Source& source, Span lines) {
  return source.text(lines).find_first_not_of(" \t");
}

/// Whether an aside that starts a line of its own is one item with these lines.
bool hangs_on(const Source& source, Span aside, Span lines) {
  const Span own = lines_around(source, aside);
  const std::string_view before = source.text({own.begin, aside.begin});
  if (source.locate(own.end).line + 1 == source.locate(lines.begin).line)
    return before.find_first_of("0123456789-)") != std::string_view::npos &&
           indentation_of(source, own) < indentation_of(source, lines);
  return source.locate(own.begin).line == source.locate(lines.end).line + 1 &&
         before.find_first_not_of(" \t*_(") == std::string_view::npos &&
         indentation_of(source, own) > indentation_of(source, lines);
}

/// From a statement's label to the end of its lines, if no other statement is on them.
std::optional<Span> item_of(const Source& source, const Script& script, StatementId id) {
  const std::vector<Statement>& statements = script.outline.statements;
  const Span lines = whole_lines(source, script, statements[id].extent);
  for (StatementId inner = id, outer = statements[id].parent; outer != no_statement;
       inner = std::exchange(outer, statements[outer].parent)) {
    const Block& block = script.nodes[outer].children;
    const auto at = std::ranges::lower_bound(block, inner);
    if (overlap(script.nodes[outer].closer, lines) ||
        (at != block.begin() && overlap(statements[at[-1]].extent, lines)) ||
        (at + 1 != block.end() && overlap(statements[at[1]].extent, lines)))
      return std::nullopt;
  }
  Span item{statements[id].extent.begin, lines.end};
  for (const Span aside : script.set_aside)
    if (overlap(aside, lines)) item.begin = std::min(item.begin, aside.begin);
  while (item.begin > lines.begin &&
         std::string_view("*_`(").find(source.text()[item.begin - 1]) != std::string_view::npos)
    --item.begin;
  return item;
}

}  // namespace

Span whole_lines(const Source& source, const Script& script, Span span) {
  for (Span last{}; last != span;) {
    last = span;
    span = lines_around(source, span);
    // Only the asides within a line of it can join it.
    const std::size_t from = source.line(std::max(1, source.locate(span.begin).line - 1)).begin;
    const std::size_t to = source.line(std::min(source.lines(), source.locate(span.end).line + 1)).end;
    for (const Span aside : script.set_aside)
      if (overlap(aside, {from, to}) && (overlap(aside, span) || hangs_on(source, aside, span)))
        span = lines_around(source, {std::min(span.begin, aside.begin), std::max(span.end, aside.end)});
    for (const Span sentence : script.wrapped)
      if (overlap(sentence, span))
        span = {std::min(span.begin, sentence.begin), std::max(span.end, sentence.end)};
  }
  return span;
}

std::optional<std::array<Span, 2>> swapped_text(const Source& source, const Script& script, StatementId one,
                                                StatementId next) {
  const std::array extents{script.outline.statements[one].extent, script.outline.statements[next].extent};
  const std::optional<Span> first = item_of(source, script, one);
  const std::optional<Span> second = item_of(source, script, next);
  if (first && second) {
    const auto says_more = [&](Span item, Span extent) {
      return item.begin < extent.begin ||
             source.text({extent.end, item.end}).find_first_not_of(" \t.,;") != std::string_view::npos;
    };
    return says_more(*first, extents[0]) || says_more(*second, extents[1]) ? std::array{*first, *second}
                                                                           : extents;
  }
  // In running prose, the start of one sentence cannot stand in the middle of another.
  const auto opens_sentence = [&](Span extent) {
    return is_capital(first_code_point(source.text(extent)).value);
  };
  const auto is_one_word = [&](Span extent) {
    return source.text(extent).find(' ') == std::string_view::npos;
  };
  if (opens_sentence(extents[0]) == opens_sentence(extents[1]) || std::ranges::all_of(extents, is_one_word))
    return extents;
  return std::nullopt;
}

}  // namespace tateti
