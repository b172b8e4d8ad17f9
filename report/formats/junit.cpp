// JUnit XML: a suite for each file, a case for each finding, and one for the verdict.
// What a game shows is a failure; what could not be checked is an error.
#include <algorithm>
#include <map>

#include "report/formats/escape.hpp"
#include "report/formats/formats.hpp"
#include "report/words/printable.hpp"
#include "scripted/jobs/result.hpp"
#include "tateti/notation.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

class Suite {
 public:
  explicit Suite(const std::string& path) : name_(printable(path)), class_name_(name_) {
    std::ranges::replace(class_name_, '.', '_');  // Jenkins would split it at its last dot.
  }

  /// `outcome` is "failure", "error", or "system-out" for a case that passes.
  void add(std::string name, const std::string& outcome, const std::string& summary,
           const std::string& details) {
    // GitLab drops cases that share a name.
    if (const int uses = ++names_[name]; uses > 1) name += " #" + std::to_string(uses);
    ++counts_[outcome];
    ++counts_["tests"];
    const std::string message = outcome == "system-out" ? "" : " message=\"" + markup_escaped(summary) + "\"";
    cases_ += "    <testcase classname=\"" + markup_escaped(class_name_) + "\" name=\"" +
              markup_escaped(name_ + ": " + name) + "\">\n      <" + outcome + message + ">" +
              markup_escaped(details) + "</" + outcome + ">\n    </testcase>\n";
  }

  std::string xml() {
    return "  <testsuite name=\"" + markup_escaped(name_) + "\" tests=\"" + std::to_string(counts_["tests"]) +
           "\" failures=\"" + std::to_string(counts_["failure"]) + "\" errors=\"" +
           std::to_string(counts_["error"]) + "\">\n" + cases_ + "  </testsuite>\n";
  }

 private:
  std::string name_;
  std::string class_name_;
  std::string cases_;
  std::map<std::string, int> names_;
  std::map<std::string, int> counts_;
};

/// CI services follow a case by its name, so that says what the finding is about and not where it stands: its
/// game, and the text concerned where a game is not enough.
std::string case_name(const FileVerdict& file, const Finding& finding) {
  constexpr std::size_t longest_text = 80;
  std::vector<std::string> parts{std::string(name(finding.code))};
  if (finding.side) parts.emplace_back(name(*finding.side));
  const Occurrence first = finding.occurrences.empty() ? Occurrence{finding.code, file.rules->start, {}}
                                                       : finding.occurrences.front();
  if (finding.scene && !finding.scene->witness.empty())
    parts.push_back(join(move_texts(file.rules->names, finding.scene->witness), " "));
  else if (first.position != file.rules->start)
    parts.push_back(position_text(*file.rules, first.position));
  if (!first.detail.empty()) parts.push_back(shortened(first.detail, longest_text));
  return printable(join(parts, ", "));
}

std::string outcome_name(bool fails, bool is_unchecked) {
  return !fails ? "system-out" : is_unchecked ? "error" : "failure";
}

}  // namespace

std::string render_junit(const Verdict& verdict, const ReportOptions& options) {
  const Words words(options.language);
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"tateti\">\n";
  for (const FileVerdict& file : verdict.files) {
    Suite suite(file.path);
    const CheckResult result = result_of(file);
    for (const Finding& finding : file.findings) {
      const bool fails =
          finding.severity == Severity::error || (options.strict && finding.severity == Severity::warning);
      const bool is_unchecked = weigh(finding) == CheckResult::not_checked ||
                                (finding.severity == Severity::error && result == CheckResult::not_checked);
      suite.add(case_name(file, finding), outcome_name(fails, is_unchecked), words.of(finding.reason),
                finding_text(words, {}, file, finding));
    }
    const std::string sentence = verdict_sentence(words, file, options.strict);
    suite.add("verdict: " + std::string(name(result)),
              outcome_name(!passes(file, options.strict), result == CheckResult::not_checked), sentence,
              sentence);
    xml += suite.xml();
  }
  return xml + "</testsuites>\n";
}

}  // namespace tateti
