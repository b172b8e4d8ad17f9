// A line, in the pieces that fit a processor's vector registers. Compilers split a wider vector themselves,
// but through memory, which makes the inner loops three times slower.
#pragma once

#include <array>
#include <cstring>
#include <utility>

#include "solver/dense/bit_matrix.hpp"

namespace tateti::dense {

/// `Width` words of a line.
template <std::size_t Width>
struct Register {
  static constexpr std::size_t per_line = line_words / Width;
  using Words [[gnu::vector_size(8 * Width)]] = std::uint64_t;
  Words words{};

  static Register load(const Bits& bits, std::size_t part) {
    Register loaded;
    std::memcpy(&loaded.words, reinterpret_cast<const char*>(&bits) + part * sizeof words, sizeof words);
    return loaded;
  }
  void store(Bits& bits, std::size_t part) const {
    std::memcpy(reinterpret_cast<char*>(&bits) + part * sizeof words, &words, sizeof words);
  }
};

template <std::size_t Count, class Source>
auto gather(Source source) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    return std::array<decltype(source(0)), Count>{source(I)...};
  }(std::make_index_sequence<Count>{});
}

/// Trades the off-diagonal quarters of every square of side 2 * `Half`, in each word.
template <std::size_t Half, std::size_t Width>
void trade_quarters(std::array<Register<Width>, 8>& rows, std::size_t apart) {
  constexpr std::uint64_t low = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if ((i & apart) != 0) continue;
    const auto differing = (rows[i].words >> Half ^ rows[i + apart].words) & low;
    rows[i].words ^= differing << Half;
    rows[i + apart].words ^= differing;
  }
}

/// Three of the six rounds of a 64 x 64 bit transposition, on eight rows that stay in registers.
template <std::size_t Stride, std::size_t Width>
void transpose_rounds(std::array<Register<Width>, 8>& rows) {
  trade_quarters<4 * Stride>(rows, 4);
  trade_quarters<2 * Stride>(rows, 2);
  trade_quarters<Stride>(rows, 1);
}

/// The words of `a` and `b` in turn, from word `First` on.
template <std::size_t First, std::size_t Width, std::size_t... I>
Register<Width> interleaved(const Register<Width>& a, const Register<Width>& b,
                            std::index_sequence<I...> /*words*/) {
  return {__builtin_shufflevector(a.words, b.words, (First + I / 2 + I % 2 * Width)...)};
}

/// Transposes a square of whole words.
template <std::size_t Width>
void transpose_words(std::array<Register<Width>, Width>& rows) {
  constexpr auto words = std::make_index_sequence<Width>{};
#pragma GCC unroll 3
  for (std::size_t done = 1; done < Width; done *= 2)
    rows = gather<Width>([&](std::size_t i) {
      const Register<Width>& a = rows[i / 2];
      const Register<Width>& b = rows[i / 2 + Width / 2];
      return i % 2 == 0 ? interleaved<0>(a, b, words) : interleaved<Width / 2>(a, b, words);
    });
}

}  // namespace tateti::dense
