#include <algorithm>

#include "report/cli/output.hpp"
#include "report/formats/formats.hpp"
#include "report/words/catalogue/codes.hpp"
#include "report/words/catalogue/problems.hpp"
#include "scripted/jobs/baseline.hpp"
#include "tateti/strings.hpp"
#include "tateti/verify.hpp"

namespace tateti::cli {
namespace {

/// The example is really checked, so what it shows cannot drift from what `verify` does.
std::string explanation(const Words& words, Paint paint, const CodeWording& wording) {
  const std::string code(name(wording.code));
  const std::string example = words(wording.example);
  Verifier verifier({.keep_play = true});
  FileVerdict file = verifier.verify(Source(words(msg::explain_file), example));
  std::string beside_it;
  if (wording.baseline) {
    const std::string earlier = words(*wording.baseline);
    apply_baseline({}, record(verifier.verify(Source(file.path, earlier))), file);
    beside_it = words(msg::explain_baseline) + "\n\n" + indented(split(earlier, "\n"), 4) + "\n";
  }
  const auto finding = std::ranges::find(file.findings, wording.code, &Finding::code);
  if (finding == file.findings.end()) fail(problems::usage_internal(code));
  Lines about = wrapped({words(wording.explanation)}, 96);
  for (std::string& line : about) line = trim(line);
  return paint.bold(words(wording.title) + " [" + code + "]: " + words(wording.meaning)) + "\n\n" +
         indented(about, 0) + "\n" + words(msg::explain_example) + "\n\n" +
         indented(split(example, "\n"), 4) + "\n" + beside_it + words(msg::explain_gets) + "\n\n" +
         finding_text(words, paint, file, *finding);
}

}  // namespace

Status run_explain(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  const std::vector<std::string> codes(code_names.begin(), code_names.end());
  if (arguments.operands.empty()) {
    TextTable table;
    for (const CodeWording& wording : code_wordings())
      table.push_back({std::string(name(wording.code)), arguments.words(wording.title),
                       arguments.words(wording.meaning)});
    print(indented(draw_table(table), 0));
    return Status::ok;
  }
  const std::string code = lower_case(arguments.operands[0]);
  const auto wording =
      std::ranges::find(code_wordings(), code, [](const CodeWording& one) { return name(one.code); });
  if (wording == code_wordings().end())
    fail(suggesting(problems::usage_unknown_code(code), closest_spelling(code, codes)));
  print(explanation(arguments.words, paint_for(arguments), *wording));
  return Status::ok;
}

}  // namespace tateti::cli
