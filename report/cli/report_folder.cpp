#include "report/cli/report_folder.hpp"

#include <filesystem>

#include "report/cli/output.hpp"
#include "report/cli/saving.hpp"
#include "report/formats/report_names.hpp"
#include "report/page/html.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/catalogue/problems.hpp"
#include "report/words/roster.hpp"
#include "scripted/jobs/batch.hpp"

namespace tateti::cli {

bool writes_to_folder(const Arguments& arguments) {
  const std::string output = arguments.get("output");
  std::error_code unknown;
  return writes_to_file(arguments) &&
         (output.ends_with('/') || std::filesystem::is_directory(output, unknown));
}

void write_reports(const Arguments& arguments, const VerifyOptions& checking, const Verdict& verdict,
                   const ReportOptions& options, const std::vector<std::string>& inputs) {
  const std::filesystem::path folder = arguments.get("output");
  const std::string index = (folder / index_name).string();
  const std::vector<std::string> names = report_names(verdict, extension_of(options.format));
  refuse_to_overwrite(arguments, index, inputs);
  for (const std::string& name : names) refuse_to_overwrite(arguments, (folder / name).string(), inputs);
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) fail(in_file(problems::output_unwritable(std::errc{error.value()}), folder.string()));

  std::vector<std::string> reports(names.size());
  in_parallel(checking, names.size(), [&](std::size_t i) {
    const FileVerdict& file = verdict.files[i];
    reports[i] = render({file.failure ? verdict.rules : file.rules->name, {file}}, options);
  });
  for (std::size_t i = 0; i < names.size(); ++i) write_file((folder / names[i]).string(), reports[i]);
  write_file(index, render_index(verdict, names, options));
  print(totals_sentence(arguments.words, verdict) + "\n" +
        arguments.words(msg::done_reports, names.size(), index) + "\n");
}

}  // namespace tateti::cli
