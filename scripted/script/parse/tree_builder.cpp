#include "scripted/script/parse/tree_builder.hpp"

#include <algorithm>

#include "scripted/script/problems.hpp"
#include "scripted/strategy/problems.hpp"

namespace tateti {

SiteId TreeBuilder::add(SiteKind kind, SiteId parent, Span span) {
  std::vector<Site>& sites = script_.outline.sites;
  const auto id = static_cast<SiteId>(sites.size());
  Site site{kind, span, span, span, parent};
  if (parent != no_site) {
    site.side = sites[parent].side;
    site.turns = sites[parent].turns;
    site.in_list = sites[parent].in_list || sites[parent].kind == SiteKind::list;
    script_.nodes[parent].children.push_back(id);
    extend(parent, span);
  }
  sites.push_back(site);
  script_.nodes.emplace_back();
  return id;
}

void TreeBuilder::extend(SiteId site, Span span) {
  for (; site != no_site; site = script_.outline.sites[site].parent) {
    Span& extent = script_.outline.sites[site].extent;
    extent = {std::min(extent.begin, span.begin), std::max(extent.end, span.end)};
  }
}

SiteId TreeBuilder::add_part(std::optional<Side> side, Span heading) {
  const SiteId part = add(SiteKind::part, no_site, heading);
  script_.outline.sites[part].side = side;
  if (!side) {
    script_.parts = {part, part};
  } else if (script_.parts[index(*side)] == no_site) {
    script_.parts[index(*side)] = part;
    script_.outline.sides.push_back(*side);
    std::ranges::sort(script_.outline.sides);
  } else {
    flag(part, {Code::unreadable, part, heading, problems::read_second_heading()});
  }
  return part;
}

SiteId TreeBuilder::add_chain(SiteId parent, Span span, bool selection) {
  const SiteId chain = add(SiteKind::chain, parent, span);
  script_.nodes[chain].content = Chain{selection};
  return chain;
}

SiteId TreeBuilder::add_arm(SiteId chain, Clause& clause) {
  const SiteId site = add(SiteKind::arm, chain, clause.span);
  if (clause.by_symmetry) script_.outline.sites[site].turns = true;
  Arm arm{std::move(clause.condition), clause.by_symmetry};
  if (clause.kind == Clause::Kind::else_ || clause.kind == Clause::Kind::default_)
    arm = {Condition{}, false, true};
  if (clause.flaw) {
    arm = {};
    flag(site, *clause.flaw);
  }
  if (arm.condition)
    for_each_test(*arm.condition, [&](const Condition& condition) {
      if (const auto* test = std::get_if<PieceOn>(&condition.test); test != nullptr && test->piece)
        note_piece(test->piece->piece);
    });
  if (!clause.focus.empty()) script_.outline.sites[site].focus = clause.focus;
  script_.nodes[site].content = std::move(arm);
  script_.nodes[site].keyword = clause.keyword;
  return site;
}

SiteId TreeBuilder::add_broken(SiteId parent, Span span, Stop stop) {
  const SiteId site = add(SiteKind::broken, parent, span);
  script_.nodes[site].stop = stop;
  return site;
}

void TreeBuilder::add_action(SiteId parent, Clause& clause) {
  const Action& action = clause.action;
  if (action.piece) note_piece(action.piece->piece);
  const auto slides = [](const Option& option) { return option.from.cell != Cell::none; };
  if ((action.verb == Verb::slide && action.piece) || action.from.cell != Cell::none ||
      std::ranges::any_of(action.options, slides))
    script_.outline.names_slides = true;
  const SiteId site = add(SiteKind::action, parent, clause.span);
  const Tactic tactic = action.options.front().tactic;
  if (!script_.outline.sites[site].in_list && (tactic == Tactic::win || tactic == Tactic::block))
    script_.outline.reads_like_list = true;
  script_.nodes[site].content = std::move(clause.action);
}

void TreeBuilder::note_piece(Piece piece) {
  (piece.number == Piece::last_moved ? script_.outline.recalls_last_move : script_.outline.numbers_pieces) =
      true;
}

void TreeBuilder::close(SiteId site, Span closer) {
  script_.nodes[site].closer = closer;
  extend(site, closer);
}

void TreeBuilder::flag(SiteId site, Flaw flaw) {
  flaw.site = site;
  script_.outline.flaws.push_back(std::move(flaw));
}

void TreeBuilder::flag_cut(SiteId site, Span span, bool only_if_reached) {
  flag(site,
       {Code::cut_off, site, span,
        only_if_reached ? problems::finding_cut_after() : problems::finding_cut_off(), only_if_reached});
  for (SiteId open = site; open != no_site; open = script_.outline.sites[open].parent)
    script_.outline.sites[open].open_at_cut = true;
}

void TreeBuilder::flag_unclosed(SiteId chain) {
  const Site& site = script_.outline.sites[chain];
  std::get<Chain>(script_.nodes[chain].content).left_open = true;
  const int last_line = source_.locate(site.extent.end - 1).line;
  if (!site.open_at_cut)
    flag(no_site, {Code::unclosed, no_site, site.span, problems::finding_unclosed(last_line)});
}

Script TreeBuilder::finish() && {
  // A bare list has no header of its own, so findings about it point at its first rule.
  for (SiteId id = static_cast<SiteId>(script_.nodes.size()); id-- > 0;) {
    Site& site = script_.outline.sites[id];
    const Block& children = script_.nodes[id].children;
    if (site.span.empty() && !children.empty()) site.focus = script_.outline.sites[children.front()].span;
    if (site.span.empty()) site.span = site.focus;
  }
  return std::move(script_);
}

}  // namespace tateti
