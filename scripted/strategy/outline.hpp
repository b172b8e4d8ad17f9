// What the checker knows of the text of a strategy, whatever its form.
#pragma once

#include "tateti/verdict.hpp"

namespace tateti {

/// The number of a statement, arm or row, in source order.
using SiteId = std::uint32_t;
inline constexpr SiteId no_site = ~SiteId{0};

enum class SiteKind : std::uint8_t { part, action, chain, arm, list, jump, row, broken };

struct Site {
  SiteKind kind = SiteKind::action;
  Span span{};    ///< what a finding points at
  Span focus{};   ///< an arm's condition; a row's move
  Span extent{};  ///< with everything nested in it
  SiteId parent = no_site;
  std::optional<Side> side{};  ///< nothing if it serves both
  bool in_list = false;
  bool open_at_cut = false;  ///< the file ends inside it
  bool turns = false;        ///< under a `POR SIMETRIA`
};

/// Something that reading found, before any game is played.
struct Flaw {
  Code code = Code::unreadable;
  SiteId site = no_site;
  Span span{};
  Problem reason{};
  bool only_if_reached = false;
};

struct Outline {
  Form form = Form::script;
  std::vector<Site> sites;
  std::vector<Flaw> flaws;
  std::vector<Side> sides;  ///< empty if the strategy does not say
  std::vector<Problem> remarks;
  Naming naming;
  // What it never asks about is not tracked, which keeps the play graph small.
  bool numbers_pieces = false;
  bool recalls_last_move = false;
  bool names_slides = false;
  bool reads_like_list = false;  ///< it says "win" or "block" outside any list
};

/// The built-in game that a strategy says it is for.
struct NamedRules {
  std::string name;
  int line = 0;
};

inline std::optional<Span> span_of(const Outline& outline, SiteId site) {
  return site == no_site ? std::nullopt : std::optional(outline.sites[site].span);
}

/// 0 for `no_site`.
inline int line_of(const Source& source, const Outline& outline, SiteId site) {
  return site == no_site ? 0 : source.locate(outline.sites[site].span.begin).line;
}

}  // namespace tateti
