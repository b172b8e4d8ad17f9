#include "solver/dense/subsets.hpp"

#include <algorithm>

#include "solver/dense/tuning.hpp"

namespace tateti::dense {
namespace {

constexpr auto pascal = [] {
  std::array<std::array<std::uint64_t, max_cells + 1>, max_cells + 1> table{};  // [k][n]
  for (std::size_t n = 0; n <= max_cells; ++n) {
    table[0][n] = 1;
    for (std::size_t k = 1; k <= n; ++k) table[k][n] = table[k - 1][n - 1] + table[k][n - 1];
  }
  return table;
}();

/// The next larger number with as many bits set.
CellSet next_set(CellSet set) {
  if (set.empty()) return set;
  const std::uint64_t carried = set.bits + (set.bits & -set.bits);
  return {carried | (carried ^ set.bits) >> 2 >> std::countr_zero(set.bits)};
}

void add_column(const Rules& rules, CellSet set, std::uint64_t images, std::size_t bit, Panel& panel) {
  panel.used.add(bit);
  for (const Side side : both_sides)
    if (has_won(rules, side, set)) panel.won[index(side)].add(bit);
  for (const Cell cell : set) panel.holds[index(cell)].add(bit);
  if (panel.weights.empty() || panel.weights.back().images != images) panel.weights.push_back({{}, images});
  panel.weights.back().columns.add(bit);
}

}  // namespace

double binomial(std::size_t n, std::size_t k) { return static_cast<double>(pascal[k][n]); }

// Burnside's lemma: the mean number of sets that a symmetry leaves alone. Those are unions of its cycles.
double orbit_count(std::span<const Symmetry> group, std::size_t cells, std::size_t size) {
  double fixed = 0;
  for (const Symmetry& symmetry : group) {
    std::vector<double> ways(size + 1);
    ways[0] = 1;
    for (CellSet left = CellSet::first(cells); !left.empty();) {
      std::size_t length = 0;
      for (Cell cell = *left.begin(); left.has(cell); cell = symmetry(cell), ++length)
        left = left.without(cell);
      for (std::size_t total = size; total >= length; --total) ways[total] += ways[total - length];
    }
    fixed += ways[size];
  }
  return fixed / static_cast<double>(group.size());
}

Rank rank_of(CellSet set) {
  std::uint64_t rank = 0;
  for (std::size_t k = 0; const Cell cell : set) rank += pascal[++k][index(cell)];
  return static_cast<Rank>(rank);
}

Subsets::Subsets(const Rules& rules, std::span<const Symmetry> group, std::size_t size, ThreadPool& pool)
    : symmetries(group.size()),
      sets(static_cast<std::size_t>(pascal[size][rules.size()])),
      images(sets.size() * symmetries),
      orbits(sets.size()) {
  for (CellSet next = CellSet::first(size); CellSet & set : sets) set = std::exchange(next, next_set(next));

  std::vector<std::uint32_t> orbit_sizes(rows());
  pool.for_ranges(rows(), tuning::rows_per_task, [&](std::size_t begin, std::size_t end) {
    for (std::size_t row = begin; row < end; ++row) {
      const auto mine = std::span(images).subspan(row * symmetries, symmetries);
      std::ranges::transform(group, mine.begin(),
                             [&](const Symmetry& symmetry) { return rank_of(symmetry(sets[row])); });
      orbits[row].symmetry = static_cast<std::uint32_t>(std::ranges::min_element(mine) - mine.begin());
      orbit_sizes[row] =
          static_cast<std::uint32_t>(symmetries / static_cast<std::size_t>(std::ranges::count(mine, row)));
    }
  });
  for (Rank row = 0; row < rows(); ++row)
    if (image(orbits[row].symmetry, row) == row) columns.push_back(row);
  // Columns of equal weight side by side are counted together.
  std::ranges::stable_sort(columns, std::greater{}, [&](Rank row) { return orbit_sizes[row]; });
  for (Rank column = 0; column < columns.size(); ++column)
    for (std::size_t symmetry = 0; symmetry < symmetries; ++symmetry)
      orbits[image(symmetry, columns[column])].column = column;

  panels.resize(panels_for(columns.size()));
  pool.for_ranges(columns.size(), line_bits, [&](std::size_t begin, std::size_t end) {
    Panel& panel = panels[begin / line_bits];
    panel.holds.resize(rules.size());
    for (std::size_t column = begin; column < end; ++column)
      add_column(rules, sets[columns[column]], orbit_sizes[columns[column]], column - begin, panel);
  });
}

}  // namespace tateti::dense
