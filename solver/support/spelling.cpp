// "Did you mean".

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "tateti/strings.hpp"

namespace tateti {
namespace {

constexpr std::size_t longest_word = 32;

/// Edit distance, where swapping two neighbours is one edit.
std::size_t distance(std::string_view a, std::string_view b) {
  std::array<std::array<std::uint8_t, longest_word + 1>, longest_word + 1> cost{};
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      int best = static_cast<int>(i + j);
      if (i > 0 && j > 0)
        best = std::min(
            {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        best = std::min(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = static_cast<std::uint8_t>(best);
    }
  }
  return cost[a.size()][b.size()];
}

/// Each letter that one word has and the other lacks takes an edit, which rules out most candidates at once.
std::uint32_t letters_of(std::string_view word) {
  std::uint32_t letters = 0;
  for (const char c : word) letters |= 1U << (c & 31);
  return letters;
}

}  // namespace

std::string closest_spelling(std::string_view word, std::span<const std::string> candidates) {
  if (word.size() < 2 || word.size() > longest_word) return {};
  const std::string typed = lower_case(word);
  std::size_t limit = word.size() <= 5 ? 1 : word.size() <= 10 ? 2 : 3;
  const std::uint32_t letters = letters_of(typed);
  std::string best;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > std::min(longest_word, word.size() + limit)) continue;
    if (candidate.size() + limit < word.size()) continue;
    if (static_cast<std::size_t>(std::popcount(letters & ~letters_of(candidate))) > limit) continue;
    const std::size_t edits = distance(typed, candidate);
    if (edits > limit) continue;
    best = candidate;
    if (edits <= 1) break;
    limit = edits - 1;
  }
  return best;
}

}  // namespace tateti
