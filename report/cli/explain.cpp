#include <algorithm>

#include "report/cli/output.hpp"
#include "report/formats/formats.hpp"
#include "tateti/strings.hpp"
#include "tateti/verify.hpp"

namespace tateti::cli {
namespace {

/// The example is really checked, so what it shows cannot drift from what `verify` does.
std::string explanation(const Words& words, Paint paint, const std::string& code) {
  const std::string example = words("example." + code);
  const FileVerdict file = Verifier().verify(Source(words("explain.file"), example));
  const auto finding =
      std::ranges::find(file.findings, code, [](const Finding& one) { return name(one.code); });
  if (finding == file.findings.end()) fail("usage.internal", {code});
  Lines about = wrapped({words("explain." + code)}, 96);
  for (std::string& line : about) line = trim(line);
  return paint.bold(code + ": " + words("code." + code)) + "\n\n" + indented(about, 0) + "\n" +
         words("explain.example") + "\n\n" + indented(split(example, "\n"), 4) + "\n" +
         words("explain.gets") + "\n\n" + finding_text(words, paint, file, *finding);
}

}  // namespace

Status run_explain(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  const std::vector<std::string> codes(code_names.begin(), code_names.end());
  if (arguments.operands.empty()) {
    TextTable table;
    for (const std::string& code : codes) table.push_back({code, arguments.words("code." + code)});
    print(indented(draw_table(table), 0));
    return Status::ok;
  }
  const std::string code = lower_case(arguments.operands[0]);
  if (std::ranges::count(codes, code) == 0)
    throw Failure({"usage.unknown-code", {code}, closest_spelling(code, codes)});
  print(explanation(arguments.words, paint_for(arguments), code));
  return Status::ok;
}

}  // namespace tateti::cli
