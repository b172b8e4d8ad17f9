// Each place in a play graph where the strategy falls short of the solved game.
#pragma once

#include "scripted/check/outcomes.hpp"

namespace tateti {

struct Fault {
  Code code = Code::typo;
  StatementId statement = no_statement;
  Vertex vertex = 0;
  Step step{};  ///< the move at fault, if one is made
};

/// In breadth-first order, so the first fault of any group has its shortest witness.
std::vector<Fault> find_faults(const PlayGraph& graph, const Outcomes& outcomes);

/// A missing row has no line to point at, so the row that led there is blamed.
StatementId blamed_statement(const PlayGraph& graph, Vertex vertex);
/// What is wrong with a move worth `played` in a position worth `best`, if anything.
std::optional<Code> judge_move(Value best, Value played);
/// The plainest first.
enum class Blunder : std::uint8_t { misses_block, misses_win, subtle };
Blunder blunder_of(Value best, Value played);
Code code_for(StopReason reason);
Severity severity_of(Code code, const PlayGraph& graph);

/// The game stops for want of an instruction, not because of a wrong one.
constexpr bool is_gap(Code code) {
  return code == Code::unhandled_reply || code == Code::unfinished || code == Code::cut_off ||
         code == Code::unreadable;
}

}  // namespace tateti
