#include "scripted/check/coverage.hpp"

#include <algorithm>

namespace tateti {
namespace {

/// The sites that more games might reach if an error before them were mended. Nothing is claimed about those.
std::vector<bool> doubtful_sites(const Outline& outline, std::span<const PlayGraph* const> graphs) {
  const std::vector<Site>& sites = outline.sites;
  std::vector<bool> stops(sites.size());
  std::vector<bool> undecided(sites.size());
  for (const PlayGraph* graph : graphs) {
    for (const PlayNode& node : graph->nodes) {
      if (!node.refusal || node.site == no_site) continue;
      if (sites[node.site].kind == SiteKind::arm) undecided[sites[node.site].parent] = true;
      for (SiteId site = node.site; site != no_site && !stops[site]; site = sites[site].parent)
        stops[site] = true;
    }
  }
  std::vector<bool> doubtful(sites.size());
  std::vector<bool> stopped_in_block(sites.size());
  for (SiteId id = 0; id < sites.size(); ++id) {
    const SiteId parent = sites[id].parent;
    if (parent == no_site) continue;
    doubtful[id] =
        doubtful[parent] || (sites[id].kind == SiteKind::arm ? undecided[parent] : stopped_in_block[parent]);
    // A list comes round again, so a game that stops in it might have gone on to use any of its rules.
    if (sites[parent].kind == SiteKind::list && stops[parent]) doubtful[id] = true;
    if (stops[id]) stopped_in_block[parent] = true;
  }
  return doubtful;
}

}  // namespace

void Coverage::listed(SiteId site, CellRef cell, bool possible) {
  if (cell.span.empty()) return;
  Listing& listing = listings[cell.span];
  listing = {site, cell, listing.possible || possible};
}

void Coverage::include(const Coverage& other) {
  for (std::size_t site = 0; site < uses.size(); ++site) {
    const Use& more = other.uses[site];
    uses[site] = {uses[site].tested || more.tested, uses[site].taken || more.taken, uses[site].first,
                  std::min(uses[site].shadow, more.shadow)};
  }
  for (const auto& [span, listing] : other.listings) listed(listing.site, listing.cell, listing.possible);
}

std::vector<Lint> find_lints(const Outline& outline, const Coverage& coverage,
                             std::span<const PlayGraph* const> graphs) {
  if (!std::ranges::all_of(graphs, &PlayGraph::complete)) return {};
  const std::vector<Site>& sites = outline.sites;
  const std::vector<bool> doubtful = doubtful_sites(outline, graphs);
  std::map<SiteId, std::vector<CellRef>> impossible;
  for (const auto& [span, listing] : coverage.listings)
    if (!listing.possible) impossible[listing.site].push_back(listing.cell);
  std::vector<bool> flawed(sites.size());
  for (const Flaw& flaw : outline.flaws)
    for (SiteId site = flaw.site; site != no_site && !flawed[site]; site = sites[site].parent)
      flawed[site] = true;

  std::vector<Lint> lints;
  std::vector<bool> run_reported(sites.size());
  for (SiteId id = 0; id < sites.size(); ++id) {
    const Site& site = sites[id];
    const Coverage::Use& use = coverage.uses[id];
    const auto is_for_side = [&](const PlayGraph* graph) { return !site.side || site.side == graph->side; };
    if (doubtful[id] || site.kind == SiteKind::part || std::ranges::none_of(graphs, is_for_side)) continue;
    const auto cells = impossible.find(id);
    Lint lint{Code::impossible_cell, id, use.shadow,
              cells == impossible.end() ? std::vector<CellRef>{} : cells->second};
    if (use.taken) {
      if (!lint.cells.empty()) lints.push_back(std::move(lint));
      continue;
    }
    // Only the outermost dead site is reported, and only the first of a run of dead statements.
    if ((site.parent != no_site && !coverage.uses[site.parent].taken) ||
        (flawed[id] && site.kind != SiteKind::arm))
      continue;
    if (flawed[id] && use.shadow == no_site && lint.cells.empty()) continue;
    if (site.parent != no_site && site.kind != SiteKind::arm && !site.in_list) {
      if (run_reported[site.parent]) continue;
      run_reported[site.parent] = true;
    }
    lint.code = Code::dead_branch;
    lints.push_back(std::move(lint));
  }
  return lints;
}

}  // namespace tateti
