// The short list of what to change, with which every report for people ends or begins.
#pragma once

#include "report/words/narration.hpp"

namespace tateti {

struct Remedy {
  const Finding* finding = nullptr;  ///< null if it is about the whole file
  std::string place;                 ///< "line 99", or ""
  std::string action;                ///< "change `D` to `G`"

  std::string text() const { return place.empty() ? action : place + ": " + action; }
};

/// One for each thing that keeps the file from passing. Proved fixes come first, as the quickest to make.
std::vector<Remedy> remedies_for(const Words& words, const FileVerdict& file, bool strict);
Remedy remedy_for(const Words& words, const FileVerdict& file, const Finding& finding);

/// The first few as sentences, and how many more there are.
std::vector<std::string> remedy_sentences(const Words& words, const FileVerdict& file, bool strict);

/// How many such a list shows.
inline constexpr std::size_t most_remedies = 6;

}  // namespace tateti
