#include "solver/dense/kernels.hpp"

#include <algorithm>

#include "solver/dense/registers.hpp"

namespace tateti::dense {
namespace {

template <std::size_t Width>
using Registers = std::array<Register<Width>, Register<Width>::per_line>;

template <std::size_t Width>
Registers<Width> load(const Bits& bits) {
  return gather<Register<Width>::per_line>(
      [&](std::size_t part) { return Register<Width>::load(bits, part); });
}

template <std::size_t Width>
Bits joined(const Registers<Width>& parts) {
  Bits bits;
#pragma GCC unroll 4
  for (std::size_t part = 0; part < parts.size(); ++part) parts[part].store(bits, part);
  return bits;
}

bool any(const Line& line) {
  std::uint64_t bits = 0;
  for (std::size_t word = 0; word < line_words; ++word) bits |= line[word];
  return bits != 0;
}

template <std::size_t Width>
bool any(const Registers<Width>& parts) {
  Register<Width> all;
#pragma GCC unroll 4
  for (const Register<Width>& part : parts) all.words |= part.words;
  std::uint64_t bits = 0;
#pragma GCC unroll 8
  for (std::size_t word = 0; word < Width; ++word) bits |= all.words[word];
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

template <std::size_t Width>
Registers<Width> union_of(const Bits* panel, std::span<const Rank> rows) {
  Registers<Width> all;
  for (const Rank row : rows)
#pragma GCC unroll 4
    for (std::size_t part = 0; part < all.size(); ++part)
      all[part].words |= Register<Width>::load(panel[row], part).words;
  return all;
}

/// The rivals that stand on every cell to which this row could move.
Bits blockers(const Layer& layer, const Panel& panel, std::size_t row) {
  if (layer.targets[row].size() > layer.shape.rivals) return {};
  Bits all = panel.used;
  for (const Cell cell : layer.targets[row]) all.line &= panel.holds[index(cell)].line;
  return all;
}

/// With x = g(c) for a column c, `from[r][x]` is stored as `from[g^-1(r)][c]`. So for each symmetry g,
/// gathering the rows g^-1(r) and transposing them gives the rows g(c).
template <std::size_t Width>
void work(const Transpose& job, std::size_t from_panel, std::size_t to_panel) {
  const auto share = [](const Subsets& sets, std::size_t panel) {
    return std::span(sets.columns)
        .subspan(panel * line_bits, std::min(line_bits, sets.columns.size() - panel * line_bits));
  };
  const std::span<const Rank> gathered = share(job.rows, to_panel);
  const std::span<const Rank> scattered = share(job.columns, from_panel);
  const Bits* from = job.from.panel(from_panel);
  Bits* to = job.to.panel(to_panel);
  using Part = Register<Width>;
  static constexpr Bits blank;
  std::array<Bits, line_bits> block{};
  for (std::size_t symmetry = 0; symmetry < job.inverses.size(); ++symmetry) {
    for (std::size_t top = 0; top < gathered.size(); top += word_bits) {
      for (std::size_t first = top; first < top + 8; ++first) {
        const auto sources = gather<8>([&](std::size_t i) {
          const std::size_t at = first + 8 * i;
          return at < gathered.size() ? &from[job.rows.image(job.inverses[symmetry], gathered[at])] : &blank;
        });
        for (std::size_t part = 0; part < Part::per_line; ++part) {
          auto rows = gather<8>([&](std::size_t i) { return Part::load(*sources[i], part); });
          transpose_rounds<8>(rows);
#pragma GCC unroll 8
          for (std::size_t i = 0; i < 8; ++i) rows[i].store(block[first + 8 * i], part);
        }
      }
      for (std::size_t first = top; first < top + word_bits; first += 8) {
        for (std::size_t part = 0; part < Part::per_line; ++part) {
          auto rows = gather<8>([&](std::size_t i) { return Part::load(block[first + i], part); });
          transpose_rounds<1>(rows);
#pragma GCC unroll 8
          for (std::size_t i = 0; i < 8; ++i) rows[i].store(block[first + i], part);
        }
      }
    }
    for (std::size_t bit = 0; bit < word_bits; ++bit) {
      for (std::size_t across = 0;
           across < Part::per_line && word_bits * Width * across + bit < scattered.size(); ++across) {
        const auto squares = gather<Part::per_line>([&](std::size_t down) {
          auto rows = gather<Width>(
              [&](std::size_t i) { return Part::load(block[word_bits * (Width * down + i) + bit], across); });
          transpose_words(rows);
          return rows;
        });
#pragma GCC unroll 8
        for (std::size_t i = 0; i < Width; ++i) {
          const std::size_t at = word_bits * (Width * across + i) + bit;
          if (at >= scattered.size()) break;
          Bits& target = to[job.columns.image(symmetry, scattered[at])];
#pragma GCC unroll 4
          for (std::size_t down = 0; down < Part::per_line; ++down) squares[down][i].store(target, down);
        }
      }
    }
  }
}

template <std::size_t Width>
std::uint64_t work(const Spread& job, Tile tile) {
  const Links& links = job.route.backward.starts.empty() ? job.route.forward : job.route.backward;
  const Panel& panel = job.layer.rivals->panels[tile.panel];
  for (std::size_t row = tile.begin; row < tile.end; ++row) {
    Bits moved = joined<Width>(union_of<Width>(job.frontier.panel(tile.panel), links.of(row)));
    if (job.route.passage.kind == MoveKind::pass)
      moved.line = moved.line & blockers(job.layer, panel, row).line;
    job.moved.panel(tile.panel)[row] = moved;
  }
  return 0;
}

template <std::size_t Width>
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

template <std::size_t Width>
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
template <std::size_t Width>
std::uint64_t work(const Sweep& job, Tile tile) {
  const Layer& layer = job.layer;
  const bool winning = job.ply % 2 == 1;
  const std::uint64_t flip = winning ? 0 : ~std::uint64_t{0};
  const Bits* next = job.next.panel(tile.panel);
  Bits* open = job.route.open.panel(tile.panel);
  Bits* known = (winning ? layer.unwon : layer.lost).panel(tile.panel);
  std::uint64_t count = 0;
  for (std::size_t row = tile.begin; row < tile.end; ++row) {
    Registers<Width> decided = load<Width>(open[row]);
    if (!any<Width>(decided)) continue;
    const Registers<Width> reaches = union_of<Width>(next, job.route.forward.of(row));
#pragma GCC unroll 4
    for (std::size_t part = 0; part < decided.size(); ++part)
      decided[part].words &= reaches[part].words ^ flip;
    if (!any<Width>(decided)) continue;
    const Line fresh = joined<Width>(decided).line;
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
  return work<8>(arguments...);
}
template <class... Arguments>
[[gnu::target("avx2,bmi,popcnt"), gnu::flatten]] auto with_avx2(const Arguments&... arguments) {
  return work<4>(arguments...);
}
#endif

template <class... Arguments>
auto dispatch([[maybe_unused]] Vectors vectors, const Arguments&... arguments) {
#ifdef __x86_64__
  if (vectors == Vectors::avx512) return with_avx512(arguments...);
  if (vectors == Vectors::avx2) return with_avx2(arguments...);
#endif
  return work<2>(arguments...);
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

void run(Vectors vectors, const Transpose& job, std::size_t from_panel, std::size_t to_panel) {
  dispatch(vectors, job, from_panel, to_panel);
}
std::uint64_t run(Vectors vectors, const Spread& job, Tile tile) { return dispatch(vectors, job, tile); }
std::uint64_t run(Vectors vectors, const Arrive& job, Tile tile) { return dispatch(vectors, job, tile); }
std::uint64_t run(Vectors vectors, const Begin& job, Tile tile) { return dispatch(vectors, job, tile); }
std::uint64_t run(Vectors vectors, const Sweep& job, Tile tile) { return dispatch(vectors, job, tile); }

}  // namespace tateti::dense
