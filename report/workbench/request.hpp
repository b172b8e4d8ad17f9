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

class Request {
 public:
  Request(const Json& asked, Verifiers& verifiers, ProgressListener listener);

  Verifier& verifier(Detail detail = Detail::verdict) const;
  /// The file that is being edited, with the text under `key`; as it was opened if there is none.
  Source draft(const char* key = "text") const;
  /// The same, if it is fit to be checked. Else throws the `Failure` that the saved file would get.
  Source strategy(const char* key = "text") const;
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

/// Reads a `{name, bytes}`, as `read_source` would from a disk.
Source source_in(const Json& file);
Json file_json(const std::string& name, std::string_view bytes);

/// The same problem, unless only the command line can get past it: then one that says so.
Problem for_the_browser(const Problem& problem);

}  // namespace tateti::workbench
