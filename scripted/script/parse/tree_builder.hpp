// Adds statements to a script, keeping its sites, nodes and flaws in step.
#pragma once

#include "scripted/script/parse/clauses.hpp"

namespace tateti {

class TreeBuilder {
 public:
  explicit TreeBuilder(const Source& source) : source_(source) {}

  SiteId add(SiteKind kind, SiteId parent, Span span);
  /// Without a side, the part serves both.
  SiteId add_part(std::optional<Side> side, Span heading);
  SiteId add_chain(SiteId parent, Span span, bool selection);
  SiteId add_arm(SiteId chain, Clause& clause);
  SiteId add_broken(SiteId parent, Span span, Stop stop);
  void add_action(SiteId parent, Clause& clause);
  void close(SiteId site, Span closer);

  void flag(SiteId site, Flaw flaw);
  void flag_cut(SiteId site, Span span, bool only_if_reached);
  void flag_unclosed(SiteId chain);

  Script finish() &&;

 private:
  void extend(SiteId site, Span span);
  void note_piece(Piece piece);

  const Source& source_;
  Script script_;
};

}  // namespace tateti
