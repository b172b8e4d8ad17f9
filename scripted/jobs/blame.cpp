#include "scripted/jobs/blame.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "scripted/check/faults.hpp"

namespace tateti {

Blame::Blame(const FileVerdict& file) : file_(file) {
  for (const Finding& finding : file.findings) {
    if (!finding.scene) continue;
    for (const Occurrence& at : finding.occurrences) {
      if (is_gap(at.code) || at.code == Code::illegal_move) stops_.emplace(at.position, &finding);
      if (at.code == Code::losing_move || at.code == Code::missed_win)
        mistakes_.emplace(at.position, &finding);
    }
  }
}

const Finding* Blame::find(const ByPosition& findings, const Position& position, int line) const {
  // A script can come to one position by several ways, and go wrong differently on each.
  const auto distance = [&](const ByPosition::value_type& entry) {
    const int its_line = file_.source->locate(entry.second->span.begin).line;
    return std::tuple(its_line != line, entry.second->code != Code::typo, std::abs(its_line - line));
  };
  const auto [begin, end] = findings.equal_range(position);
  return begin == end ? nullptr : std::ranges::min_element(begin, end, {}, distance)->second;
}

}  // namespace tateti
