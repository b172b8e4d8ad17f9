// Fills in the messages of the catalogue, in one language.
#pragma once

#include <type_traits>

#include "report/words/catalogue/common.hpp"
#include "tateti/report.hpp"

namespace tateti {

class Words {
 public:
  explicit Words(Language chosen) : language(chosen) {}

  /// Details are made printable, so users' text can be passed as it is.
  template <class... Details>
  std::string operator()(const Message<Details...>& message, std::type_identity_t<Details>... details) const {
    return fill(message, std::array<std::string, sizeof...(Details)>{as_text(details)...});
  }

  /// Its message and its suggestion, without its place.
  std::string of(const Problem& problem) const;
  /// With thousands grouped.
  std::string number(std::uint64_t value) const;
  /// "A, B or C".
  std::string list(std::vector<std::string> items, const Message<>& conjunction, std::size_t most = 8) const;

  Language language;

 private:
  std::string fill(const Wording& wording, std::span<const std::string> details) const;
  static std::string as_text(Text text) { return std::string(text); }
  std::string as_text(Number count) const { return number(count.value); }
};

}  // namespace tateti
