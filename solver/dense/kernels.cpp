#include "solver/dense/kernels.hpp"

#include <algorithm>

namespace tateti::dense {
namespace {

bool any(const Line& line) {
  std::uint64_t bits = 0;
  for (std::size_t word = 0; word < line_words; ++word) bits |= line[word];
  return bits != 0;
}

/// The positions that a line stands for.
std::uint64_t weigh(const Panel& panel, const Line& line) {
  std::uint64_t total = 0;
  for (const Panel::Weight& weight : panel.weights) {
    const Line part = line & weight.columns.line;
    int bits = 0;
    for (std::size_t word = 0; word < line_words; ++word) bits += std::popcount(part[word]);
    total += weight.images * static_cast<std::uint64_t>(bits);
  }
  return total;
}

/// The same, once for each side that reaches them.
std::uint64_t weigh_turns(const Layer& layer, std::size_t panel, std::size_t row, const Line& line) {
  std::uint64_t total = 0;
  for (const BitMatrix& reached : layer.reached)
    if (reached.exists()) total += weigh(layer.rivals->panels[panel], line & reached.panel(panel)[row].line);
  return total;
}

Bits union_of(const Bits* panel, std::span<const Rank> rows) {
  Bits all;
  for (const Rank row : rows) all.line |= panel[row].line;
  return all;
}

/// The rivals that stand on every cell to which this row could move.
Bits blockers(const Layer& layer, const Panel& panel, std::size_t row) {
  if (layer.targets[row].size() > layer.shape.rivals) return {};
  Bits all = panel.used;
  for (const Cell cell : layer.targets[row]) all.line &= panel.holds[index(cell)].line;
  return all;
}

/// Trades the off-diagonal quarters of every square of side 2 * `Half`, in each of the eight words.
template <std::size_t Half, std::size_t Count>
void trade_quarters(std::array<Bits, Count>& lines, std::size_t apart) {
  constexpr std::uint64_t low = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < Count; ++i) {
    if ((i & apart) != 0) continue;
    const Line differing = (lines[i].line >> Half ^ lines[i + apart].line) & low;
    lines[i].line ^= differing << Half;
    lines[i + apart].line ^= differing;
  }
}

/// Three of the six rounds of a 64 x 64 bit transposition, on eight lines that stay in registers.
template <std::size_t Stride>
void transpose_rounds(std::array<Bits, line_words>& lines) {
  trade_quarters<4 * Stride>(lines, 4);
  trade_quarters<2 * Stride>(lines, 2);
  trade_quarters<Stride>(lines, 1);
}

void transpose_words(std::array<Bits, line_words>& lines) {
  const auto interleave = [&] {
    const std::array<Bits, line_words> old = lines;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < line_words / 2; ++i) {
      lines[2 * i].line = __builtin_shufflevector(old[i].line, old[i + 4].line, 0, 8, 1, 9, 2, 10, 3, 11);
      lines[2 * i + 1].line =
          __builtin_shufflevector(old[i].line, old[i + 4].line, 4, 12, 5, 13, 6, 14, 7, 15);
    }
  };
  interleave();
  interleave();
  interleave();
}

template <class Source>
std::array<Bits, line_words> eight(Source source) {
  return {source(0), source(1), source(2), source(3), source(4), source(5), source(6), source(7)};
}

/// With x = g(c) for a column c, `from[r][x]` is stored as `from[g^-1(r)][c]`. So for each symmetry g,
/// gathering the rows g^-1(r) and transposing them gives the rows g(c).
void work(const Turn& job, std::size_t from_panel, std::size_t to_panel) {
  const auto share = [](const Subsets& sets, std::size_t panel) {
    return std::span(sets.columns)
        .subspan(panel * line_bits, std::min(line_bits, sets.columns.size() - panel * line_bits));
  };
  const std::span<const Rank> gathered = share(job.rows, to_panel);
  const std::span<const Rank> scattered = share(job.columns, from_panel);
  const Bits* from = job.from.panel(from_panel);
  Bits* to = job.to.panel(to_panel);
  std::array<Bits, line_bits> block{};
  for (std::size_t symmetry = 0; symmetry < job.inverses.size(); ++symmetry) {
    for (std::size_t top = 0; top < gathered.size(); top += word_bits) {
      for (std::size_t first = top; first < top + line_words; ++first) {
        auto lines = eight([&](std::size_t i) {
          const std::size_t at = first + line_words * i;
          return at < gathered.size() ? from[job.rows.image(job.inverses[symmetry], gathered[at])] : Bits{};
        });
        transpose_rounds<line_words>(lines);
        for (std::size_t i = 0; i < line_words; ++i) block[first + line_words * i] = lines[i];
      }
      for (std::size_t first = top; first < top + word_bits; first += line_words) {
        auto lines = eight([&](std::size_t i) { return block[first + i]; });
        transpose_rounds<1>(lines);
        for (std::size_t i = 0; i < line_words; ++i) block[first + i] = lines[i];
      }
    }
    for (std::size_t bit = 0; bit < std::min(word_bits, scattered.size()); ++bit) {
      auto lines = eight([&](std::size_t i) { return block[word_bits * i + bit]; });
      transpose_words(lines);
      for (std::size_t i = 0; i < line_words; ++i)
        if (const std::size_t at = word_bits * i + bit; at < scattered.size())
          to[job.columns.image(symmetry, scattered[at])] = lines[i];
    }
  }
}

std::uint64_t work(const Spread& job, Tile tile) {
  const Links& links = job.route.backward.starts.empty() ? job.route.forward : job.route.backward;
  const Panel& panel = job.layer.rivals->panels[tile.panel];
  for (std::size_t row = tile.begin; row < tile.end; ++row) {
    Bits moved = union_of(job.frontier.panel(tile.panel), links.of(row));
    if (job.route.passage.kind == MoveKind::pass) moved.line &= blockers(job.layer, panel, row).line;
    job.moved.panel(tile.panel)[row] = moved;
  }
  return 0;
}

std::uint64_t work(const Arrive& job, Tile tile) {
  const Panel& panel = job.layer.rivals->panels[tile.panel];
  Bits* reached = job.layer.reached[index(job.side)].panel(tile.panel);
  std::uint64_t count = 0;
  for (std::size_t row = tile.begin; row < tile.end; ++row) {
    Line fresh = job.candidates.panel(tile.panel)[row].line & ~reached[row].line;
    for (const Cell cell : job.layer.movers->sets[row]) fresh &= ~panel.holds[index(cell)].line;
    if (!any(fresh)) continue;
    reached[row].line |= fresh;
    job.frontier.panel(tile.panel)[row].line |= fresh & ~panel.won[index(other(job.side))].line;
    count += weigh(panel, fresh);
  }
  return count;
}

std::uint64_t work(const Begin& job, Tile tile) {
  const Layer& layer = job.layer;
  const Panel& panel = layer.rivals->panels[tile.panel];
  std::uint64_t count = 0;
  for (std::size_t row = tile.begin; row < tile.end; ++row) {
    Line reached{};
    for (const BitMatrix& by_side : layer.reached)
      if (by_side.exists()) reached |= by_side.panel(tile.panel)[row].line;
    const Line going = reached & ~panel.won[index(other(layer.shape.side))].line;
    const Line stuck = going & blockers(layer, panel, row).line;
    Line lost = reached & ~going;
    if (job.blocked == Blocked::loses) lost |= stuck;
    if (job.moving != nullptr) job.moving->panel(tile.panel)[row].line = going & ~stuck;
    if (job.passing != nullptr) job.passing->panel(tile.panel)[row].line = stuck;
    layer.unwon.panel(tile.panel)[row].line = reached;
    layer.lost.panel(tile.panel)[row].line = layer.planes[0].panel(tile.panel)[row].line = lost;
    if (any(lost)) count += weigh_turns(layer, tile.panel, row, lost);
  }
  return count;
}

/// A position is won if some move reaches a lost one, and lost if no move reaches one that is not won.
/// A move onto the rival's piece reaches nothing, since no overlap is ever marked as reached.
std::uint64_t work(const Sweep& job, Tile tile) {
  const Layer& layer = job.layer;
  const bool winning = job.ply % 2 == 1;
  const Bits* next = job.next.panel(tile.panel);
  Bits* open = job.route.open.panel(tile.panel);
  Bits* known = (winning ? layer.unwon : layer.lost).panel(tile.panel);
  std::uint64_t count = 0;
  for (std::size_t row = tile.begin; row < tile.end; ++row) {
    if (!any(open[row].line)) continue;
    const Line reaches = union_of(next, job.route.forward.of(row)).line;
    const Line fresh = open[row].line & (winning ? reaches : ~reaches);
    if (!any(fresh)) continue;
    open[row].line ^= fresh;
    known[row].line ^= fresh;
    for (unsigned digits = job.ply + 1; digits != 0; digits &= digits - 1)
      layer.planes[static_cast<std::size_t>(std::countr_zero(digits))].panel(tile.panel)[row].line |= fresh;
    count += weigh_turns(layer, tile.panel, row, fresh);
  }
  return count;
}

// `flatten` inlines all of `work` into each wrapper, where it is compiled for that wrapper's instructions.
#ifdef __x86_64__
template <class... Arguments>
[[gnu::target("avx512f,avx512vl,bmi,popcnt"), gnu::flatten]] auto with_avx512(const Arguments&... arguments) {
  return work(arguments...);
}
template <class... Arguments>
[[gnu::target("avx2,bmi,popcnt"), gnu::flatten]] auto with_avx2(const Arguments&... arguments) {
  return work(arguments...);
}
#endif

template <class... Arguments>
auto dispatch([[maybe_unused]] Vectors vectors, const Arguments&... arguments) {
#ifdef __x86_64__
  if (vectors == Vectors::avx512) return with_avx512(arguments...);
  if (vectors == Vectors::avx2) return with_avx2(arguments...);
#endif
  return work(arguments...);
}

}  // namespace

Vectors best_vectors() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt"))
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") ? Vectors::avx512
                                                                                   : Vectors::avx2;
#endif
  return Vectors::baseline;
}

void run(Vectors vectors, const Turn& job, std::size_t from_panel, std::size_t to_panel) {
  dispatch(vectors, job, from_panel, to_panel);
}
std::uint64_t run(Vectors vectors, const Spread& job, Tile tile) { return dispatch(vectors, job, tile); }
std::uint64_t run(Vectors vectors, const Arrive& job, Tile tile) { return dispatch(vectors, job, tile); }
std::uint64_t run(Vectors vectors, const Begin& job, Tile tile) { return dispatch(vectors, job, tile); }
std::uint64_t run(Vectors vectors, const Sweep& job, Tile tile) { return dispatch(vectors, job, tile); }

}  // namespace tateti::dense
