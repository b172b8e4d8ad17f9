// What each step of `complete` looks at.
#pragma once

#include "scripted/check/analysis.hpp"
#include "scripted/script/items.hpp"
#include "scripted/script/writer.hpp"

namespace tateti {

struct CheckedScript {
  const Source& source;
  const Subject& subject;
  const Script& script;
  const Analysis& analysis;
  ScriptWriter writer;

  const Statement& statement(StatementId id) const { return script.outline.statements[id]; }
  const Block& children(StatementId id) const { return script.nodes[id].children; }
  Span lines_of(Span span) const { return whole_lines(source, script, span); }
  /// `no_statement` if it is in none, and is none itself.
  StatementId list_around(StatementId id) const {
    while (id != no_statement && statement(id).kind != StatementKind::list) id = statement(id).parent;
    return id;
  }
};

using Edits = std::vector<TextEdit>;

}  // namespace tateti
