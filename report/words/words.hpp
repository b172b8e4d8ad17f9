// The catalogue of messages. Its entries are in words/, with English and Spanish side by side.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <vector>

#include "tateti/report.hpp"

namespace tateti {

/// `{0}` is the first detail. `{0|game|games}` picks a form by whether that detail is 1.
struct Message {
  std::string_view key;
  std::string_view english;
  std::string_view spanish;
};

std::span<const Message> failure_messages();
std::span<const Message> finding_messages();
std::span<const Message> verdict_messages();
std::span<const Message> code_messages();
std::span<const Message> command_messages();
std::span<const Message> help_messages();
std::span<const Message> page_messages();
std::vector<Message> all_messages();

class Words {
 public:
  explicit Words(Language chosen) : language(chosen) {}

  /// Details are made printable, so users' text can be passed as it is.
  template <class... Details>
  std::string operator()(std::string_view key, const Details&... details) const {
    return fill(key, std::vector<std::string>{as_text(details)...});
  }
  /// Its message and its suggestion, without its place.
  std::string of(const Problem& problem) const;
  /// The message with its blanks still in it.
  std::string_view pattern(std::string_view key) const;

  /// With thousands grouped.
  std::string number(std::uint64_t value) const;
  /// "A, B or C". `conjunction` is a message key.
  std::string list(std::vector<std::string> items, std::string_view conjunction, std::size_t most = 8) const;

  Language language;

 private:
  std::string fill(std::string_view key, std::span<const std::string> details) const;
  static std::string as_text(std::string_view text) { return std::string(text); }
  template <std::integral Number>
  std::string as_text(Number value) const {
    return number(static_cast<std::uint64_t>(value));
  }
};

}  // namespace tateti
