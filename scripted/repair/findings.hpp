// All the findings on a strategy, once the search has had its say about their causes.
#pragma once

#include "scripted/check/findings.hpp"
#include "scripted/repair/search.hpp"

namespace tateti {

/// In source order.
std::vector<Finding> findings_of(const Evidence& evidence, const SearchResult& found);

Finding typo_finding(const Evidence& evidence, const ProvedFix& proved);

}  // namespace tateti
