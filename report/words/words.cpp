#include "report/words/words.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <unordered_map>

#include "report/words/printable.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// The system words these itself, in English whatever language was asked for.
constexpr std::pair<int, std::string_view> system_errors[] = {
    {ENOENT, "system.no-entry"}, {EACCES, "system.no-access"}, {ENOSPC, "system.no-space"},
    {EPIPE, "system.pipe"},      {EISDIR, "system.is-folder"}, {EFBIG, "system.too-big"}};

}  // namespace

std::vector<Message> all_messages() {
  std::vector<Message> all;
  for (const auto part : {failure_messages(), finding_messages(), verdict_messages(), code_messages(),
                          command_messages(), help_messages(), page_messages()})
    all.insert(all.end(), part.begin(), part.end());
  return all;
}

std::string_view Words::pattern(std::string_view key) const {
  static const auto by_key = [] {
    std::unordered_map<std::string_view, Message> table(1024);
    for (const Message& message : all_messages()) table[message.key] = message;
    return table;
  }();
  const auto found = by_key.find(key);
  if (found == by_key.end()) throw std::logic_error("no message for " + std::string(key));
  return language == Language::spanish ? found->second.spanish : found->second.english;
}

std::string Words::fill(std::string_view key, std::span<const std::string> details) const {
  std::string text;
  std::string_view rest = pattern(key);
  for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::string_view blank = rest.substr(open + 1, rest.find('}', open) - open - 1);
    const auto number = static_cast<std::size_t>(blank[0] - '0');
    const std::string detail = number < details.size() ? details[number] : "";
    const auto bar = blank.rfind('|');
    text += rest.substr(0, open);
    text += blank.size() == 1 ? printable(detail)
            : detail == "1"   ? blank.substr(2, bar - 2)
                              : blank.substr(bar + 1);
    rest.remove_prefix(open + blank.size() + 2);
  }
  return text.append(rest);
}

std::string Words::of(const Problem& problem) const {
  constexpr std::size_t longest_detail = 300;
  std::vector<std::string> details = problem.details;
  for (std::string& detail : details) {
    for (const auto& [number, key] : system_errors)
      if (detail == std::strerror(number)) detail = pattern(key);
    detail = shortened(detail, longest_detail);
  }
  const std::string text = fill(problem.key, details);
  return problem.suggestion.empty() ? text : text + (*this)("word.did-you-mean", problem.suggestion);
}

std::string Words::number(std::uint64_t value) const {
  std::string digits = std::to_string(value);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, pattern("word.thousands"));
  return digits;
}

std::string Words::list(std::vector<std::string> items, std::string_view conjunction,
                        std::size_t most) const {
  if (const std::size_t count = items.size(); count > most + 1) {
    items.resize(most);
    items.push_back((*this)("word.others", count - most));
  }
  if (items.size() < 2) return join(items, "");
  std::string word = (*this)(conjunction);
  // Spanish avoids the same sound twice: "H e I", "N u O".
  if (word == "y" && items.back().starts_with('I')) word = "e";
  if (word == "o" && items.back().starts_with('O')) word = "u";
  return join(std::span(items).first(items.size() - 1), ", ") + " " + word + " " + items.back();
}

std::string describe(const Problem& problem, Language language) {
  std::string place = printable(problem.file);
  if (problem.location.line > 0)
    place += ":" + std::to_string(problem.location.line) + ":" + std::to_string(problem.location.column);
  return (place.empty() ? "" : place + ": ") + Words(language).of(problem);
}

}  // namespace tateti
