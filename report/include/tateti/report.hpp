// Puts a verdict, or a problem, into words.
#pragma once

#include <string>

#include "tateti/language.hpp"
#include "tateti/verdict.hpp"

namespace tateti {

enum class Format : std::uint8_t { text, json, html, markdown, sarif, junit, github, csv };

struct ReportOptions {
  Format format = Format::text;  ///< `html` wants a verdict made with `VerifyOptions::map_play`
  Language language = Language::english;
  bool colour = false;  ///< for text
  bool strict = false;  ///< warnings fail too
};

std::string render(const Verdict& verdict, const ReportOptions& options = {});

/// Whether the file was checked to the end, and has nothing that fails it.
bool passes(const FileVerdict& file, bool strict = false);

/// What the check showed, for one side or for all. Unlike `passes`, it is the same whatever a baseline
/// accepts.
CheckResult result_of(const FileVerdict& file, std::optional<Side> side = {});

/// One line: the file and place, if any, and the cause.
std::string describe(const Problem& problem, Language language = Language::english);

std::string_view version();

}  // namespace tateti
