// Graphs for other tools, through Boost.Graph's writers.
#pragma once

#include "report/words/narration.hpp"
#include "scripted/jobs/graph.hpp"

namespace tateti {

std::string graph_dot(const Words& words, const Rules& rules, Names names, const GraphExcerpt& excerpt);
std::string graph_graphml(const Rules& rules, Names names, const GraphExcerpt& excerpt);

}  // namespace tateti
