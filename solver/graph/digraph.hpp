// The Boost graph behind both the state graph and the play graph.
#pragma once

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <span>

#include "solver/graph/numbering.hpp"

namespace tateti {

using Digraph = boost::compressed_sparse_row_graph<boost::bidirectionalS, boost::no_property,
                                                   boost::no_property, boost::no_property, Vertex, Vertex>;
using Arc = std::pair<Vertex, Vertex>;

inline Digraph make_digraph(std::span<const Arc> arcs, Vertex vertices) {
  return {boost::edges_are_unsorted_multi_pass, arcs.begin(), arcs.end(), vertices};
}

}  // namespace tateti
