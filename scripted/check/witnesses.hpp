// The evidence for a fault: its shortest game, and what goes wrong at the end of it.
#pragma once

#include "scripted/check/analysis.hpp"
#include "tateti/notation.hpp"

namespace tateti {

/// The position at a vertex, with nothing said about any fault.
Scene scene_at(const Subject& subject, const PlayGraph& graph, Vertex vertex);
Scene scene_of(const Subject& subject, const SideCheck& check, const Fault& fault);

/// Why a move is illegal.
Problem explain_illegal(const Rules& rules, Names names, const Position& position, Move move);
/// Why the strategy has no move.
Problem reason_for(const Rules& rules, const Outline& outline, const Position& position,
                   StatementId statement, const Stop& stop);

}  // namespace tateti
