// A message in both languages, checked as it is compiled:
//
//     inline constexpr Message<Number> count_errors{"{0} {0|error|errors}", "{0} {0|error|errores}"};
//     words(msg::count_errors, 3)
//
// `{0}` is a blank for the first detail. `{0|one|many}` picks a form by whether that number is 1.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "scripted/jobs/problems.hpp"
#include "tateti/language.hpp"

namespace tateti {

struct Wording {
  std::string_view english;
  std::string_view spanish;

  constexpr std::string_view in(Language language) const {
    return language == Language::spanish ? spanish : english;
  }
};

/// A bit for each detail that `pattern` uses. Nothing if a blank is malformed or has no such detail.
template <class... Details>
constexpr std::optional<unsigned> details_used(std::string_view pattern) {
  constexpr std::array<bool, sizeof...(Details)> is_number{std::same_as<Details, Number>...};
  unsigned used = 0;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{', open + 1)) {
    const auto close = pattern.find('}', open);
    if (close == std::string_view::npos) return std::nullopt;
    const auto detail = static_cast<std::size_t>(pattern[open + 1] - '0');
    if (detail >= is_number.size()) return std::nullopt;
    const std::string_view forms = pattern.substr(open + 2, close - open - 2);
    if (!forms.empty() && !(is_number[detail] && forms[0] == '|' && forms.rfind('|') > 0))
      return std::nullopt;
    used |= 1U << detail;
  }
  return used;
}

/// Not `constexpr`, so the compiler stops at a message that gets here, and shows the reason.
void bad_message(const char* reason);

/// Returns the details that it uses.
template <class... Details>
consteval unsigned check_wording(Wording wording) {
  const auto english = details_used<Details...>(wording.english);
  const auto spanish = details_used<Details...>(wording.spanish);
  if (wording.english.empty() || wording.spanish.empty()) bad_message("a language is missing");
  if (!english || !spanish) bad_message("a blank is malformed, or has no such detail");
  if (english != spanish) bad_message("the two languages use different details");
  return *english;
}

/// A sentence of the report's own.
template <class... Details>
struct Message : Wording {
  consteval Message(std::string_view in_english, std::string_view in_spanish)
      : Wording{in_english, in_spanish} {
    if (check_wording<Details...>(*this) + 1 != 1U << sizeof...(Details)) bad_message("a detail is not used");
  }
};

/// The words for a kind of problem. They may leave out details that are only there for programs.
struct ProblemWording : Wording {
  template <class... Details>
  consteval ProblemWording(ProblemKind<Details...> kind, std::string_view in_english,
                           std::string_view in_spanish)
      : Wording{in_english, in_spanish},
        key(kind.key),
        ends_in_system_error((std::same_as<Details, std::errc> || ...)) {
    check_wording<Details...>(*this);
  }

  std::string_view key;
  bool ends_in_system_error;
};

std::span<const ProblemWording> failure_wordings();
std::span<const ProblemWording> finding_wordings();
std::span<const ProblemWording> program_wordings();

}  // namespace tateti
