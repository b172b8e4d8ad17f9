#include "scripted/check/witnesses.hpp"

#include <algorithm>

#include "tateti/notation.hpp"

namespace tateti {
namespace {

std::string piece_text(Piece piece) {
  return (piece.owner == Owner::ours ? "NF" : "RF") + std::to_string(piece.number);
}

Problem reason_for_move(Code code, const std::string& move) {
  switch (code) {
    case Code::losing_move: return {"finding.losing-move", {move}};
    case Code::missed_win: return {"finding.missed-win", {move}};
    case Code::never_wins: return {"finding.never-wins", {move}};
    case Code::slow_win: return {"finding.slow-win", {move}};
    default: return {"finding.weak-defence", {move}};
  }
}

/// The rival's moves, from the same position, that run into the same wall.
std::vector<ValuedMove> replies_like(const PlayGraph& graph, Vertex vertex) {
  const PlayNode& node = graph.nodes[vertex];
  std::vector<ValuedMove> replies;
  if (vertex == 0) return replies;
  for (const Step step : graph.steps_from(node.parent))
    if (const PlayNode& sibling = graph.nodes[step.to];
        sibling.refusal.stop == node.refusal.stop && sibling.site == node.site)
      replies.push_back({step.move, sibling.value});
  return replies;
}

}  // namespace

Problem why_not(const Rules& rules, Names names, const Position& position, Move move) {
  const auto name_of = [&](Cell cell) { return cell == Cell::none ? "" : names[index(cell)]; };
  const std::vector details{name_of(move.to), name_of(move.from)};
  switch (why_illegal(rules, position, move).value_or(Illegal::pass)) {
    case Illegal::taken: return {"illegal.taken", details};
    case Illegal::banned: return {"illegal.banned", details};
    case Illegal::closed: return {"illegal.closed", details};
    case Illegal::not_adjacent: return {"illegal.not-adjacent", details};
    case Illegal::not_own: return {"illegal.not-own", details};
    case Illegal::must_place: return {"illegal.must-place"};
    case Illegal::must_slide: return {"illegal.must-slide"};
    case Illegal::pass: break;
  }
  return {"illegal.pass"};
}

Problem reason_for(const Rules& rules, const Outline& outline, const Position& position, SiteId site,
                   const Refusal& refusal) {
  switch (refusal.stop) {
    case Stop::no_arm:
      if (outline.form == Form::table) return {"finding.no-row"};
      return {outline.sites[site].kind == SiteKind::list ? "finding.no-rule" : "finding.no-arm"};
    case Stop::unplaced_piece: return {"finding.unplaced-piece", {piece_text(refusal.piece)}};
    case Stop::cut_off: return {"finding.cut-off"};
    case Stop::unreadable: return {"finding.unreadable"};
    case Stop::illegal: return why_not(rules, outline.naming.names, position, refusal.attempt);
    case Stop::wrong_piece:
      if (refusal.piece.owner == Owner::ours && refusal.piece.number > rules.pieces)
        return {"illegal.no-such-piece", {piece_text(refusal.piece), std::to_string(rules.pieces)}};
      if (refusal.piece.owner == Owner::ours && is_placing(rules, position))
        return {"illegal.out-of-order",
                {piece_text(refusal.piece), "NF" + std::to_string(position.mover().size() + 1)}};
      return {"illegal.wrong-piece", {piece_text(refusal.piece)}};
    case Stop::no_such_move: return {"illegal.no-such-move"};
    case Stop::no_answer: return *refusal.excuse;
    default: return {"finding.ran-out"};
  }
}

Scene scene_at(const Subject& subject, const PlayGraph& graph, Vertex vertex) {
  Scene scene;
  scene.witness = graph.moves_to(vertex);
  scene.moment = scene.witness.size();
  scene.position = graph.position(vertex);
  scene.value = graph.nodes[vertex].value;
  scene.best = best_moves(subject.solution, scene.position);
  return scene;
}

Scene scene_of(const Subject& subject, const Check& check, const Fault& fault) {
  const PlayGraph& graph = check.graph;
  Scene scene = scene_at(subject, graph, fault.vertex);
  scene.shows = fault.code;
  if (const PlayNode& node = graph.nodes[fault.vertex]; node.refusal) {
    scene.trouble = reason_for(subject.rules(), subject.outline(), scene.position, node.site, node.refusal);
    if (is_gap(fault.code) && fault.code != Code::unreadable)
      scene.replies = replies_like(graph, fault.vertex);
    return scene;
  }
  scene.trouble = reason_for_move(fault.code, move_text(subject.outline().naming.names, fault.step.move));
  scene.played = {fault.step.move, graph.value_of(fault.step)};
  scene.witness.push_back(fault.step.move);
  if (fault.code == Code::losing_move) scene.sequel = way_to_loss(graph, check.prospects, fault.step.to);
  if (fault.code == Code::never_wins) {
    const auto& cycle =
        *std::ranges::find_if(check.prospects.idle_cycles, [&](const std::vector<Vertex>& members) {
          return std::ranges::binary_search(members, fault.vertex);
        });
    std::ranges::copy(shortest_way(graph, cycle, fault.step.to, fault.vertex),
                      std::back_inserter(scene.witness));
    scene.repeats_from = scene.moment;
  }
  return scene;
}

}  // namespace tateti
