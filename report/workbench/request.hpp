// What the browser asks for. browser/messages.js declares the shapes of requests and answers.
#pragma once

#include "report/formats/json.hpp"
#include "tateti/verify.hpp"

namespace tateti::workbench {

/// How much a check keeps, beyond its findings.
enum class Detail : std::uint8_t { verdict, play, page };

/// Those of the last settings, so that a game is not solved again at each keystroke.
struct Verifiers {
  Json settings;
  std::map<Detail, Verifier> by_detail;
};

using ProgressListener = std::function<void(const std::string&)>;

/// Reads a `{name, bytes}`, as `read_source` would from a disk.
Source source_in(const Json& file);
/// Reads a `{file, text}`: the file as it was opened, revised to that text if there is one.
Source draft_in(const Json& draft);
/// The same, if it is fit to be checked. Else throws the `Failure` that the saved file would get.
Source strategy_in(const Json& draft);
Json file_json(const std::string& name, std::string_view bytes);

class Request {
 public:
  Request(const Json& asked, Verifiers& verifiers, ProgressListener listener);

  Verifier& verifier(Detail detail = Detail::verdict) const;
  Source strategy() const { return strategy_in(json); }
  /// The flags that `file` needs on the command line, to be checked as it is here. "" if it needs none.
  std::string flags_for(const Source& file) const;
  /// A flag's value, which must be within 1 and `most`.
  std::size_t whole(const char* flag, std::size_t otherwise, std::size_t most) const;

  const Json& json;
  Words words;
  ProgressListener on_progress;

 private:
  VerifyOptions options(Detail detail) const;
  std::string flag(const char* name) const;

  Verifiers& verifiers_;
};

/// The same problem, unless its remedy is another in a browser.
Problem for_the_browser(const Problem& problem);

}  // namespace tateti::workbench
