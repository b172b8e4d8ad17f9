// Reads values out of solved layers.
#include <algorithm>

#include "solver/dense/engine.hpp"

namespace tateti::dense {
namespace {

class DenseSolution final : public Solution {
 public:
  DenseSolution(const Rules& rules, std::unique_ptr<const Layers> solved, Census census)
      : Solution(rules), game_(std::move(solved)), census_(std::move(census)) {}

  Engine engine() const override { return Engine::dense; }
  const Census& census() const override { return census_; }

  std::optional<Value> find(const Position& position) const override {
    const auto layer = std::find_if(
        game_->layers.rbegin(), game_->layers.rend(),
        [shape = game_->plan.shape_of(position)](const Layer& one) { return one.shape == shape; });
    if (layer == game_->layers.rend() || !rules().cells().covers(position.taken())) return std::nullopt;
    const auto [column, symmetry] = layer->rivals->orbits[rank_of(position.waiter())];
    const Rank row = layer->movers->image(symmetry, rank_of(position.mover()));
    const BitMatrix& reached = layer->reached[index(position.to_move)];
    if (!reached.exists() || !reached.has(row, column)) return std::nullopt;
    int code = 0;
    for (std::size_t digit = 0; digit < layer->planes.size(); ++digit)
      code |= (layer->planes[digit].has(row, column) ? 1 : 0) << digit;
    return code == 0 ? Value{} : Value{code % 2 == 0 ? Result::win : Result::loss, code - 1};
  }

  void visit(std::size_t share, std::size_t shares, const Visitor& visitor) const override {
    for (const Layer& layer : game_->layers)
      for (const Side side : both_sides)
        for (std::size_t row = share; row < layer.movers->rows() && layer.reached[index(side)].exists();
             row += shares)
          visit_row(layer, side, row, visitor);
  }

 private:
  static void visit_row(const Layer& layer, Side side, std::size_t row, const Visitor& visitor) {
    Position position{{}, side};
    position.pieces[index(side)] = layer.movers->sets[row];
    const Subsets& rivals = *layer.rivals;
    for (std::size_t column = 0; column < rivals.columns.size(); ++column) {
      if (!layer.reached[index(side)].has(row, column)) continue;
      position.pieces[index(other(side))] = rivals.sets[rivals.columns[column]];
      for (const Panel::Weight& weight : rivals.panels[column / line_bits].weights)
        if (weight.columns.has(column % line_bits)) visitor(position, weight.images);
    }
  }

  std::unique_ptr<const Layers> game_;
  Census census_;
};

}  // namespace

std::shared_ptr<const Solution> solution_of(const Rules& rules, std::unique_ptr<const Layers> solved,
                                            Census census) {
  return std::make_shared<DenseSolution>(rules, std::move(solved), std::move(census));
}

}  // namespace tateti::dense
