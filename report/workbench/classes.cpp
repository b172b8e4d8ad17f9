// A class's files: their summary, their grade sheet and their reports.
#include "report/formats/report_names.hpp"
#include "report/formats/short_names.hpp"
#include "report/page/html.hpp"
#include "report/page/page.hpp"
#include "report/words/catalogue/workbench.hpp"
#include "report/workbench/jobs.hpp"

namespace tateti::workbench {
namespace {

/// One bad file does not stop the others.
Verdict class_verdict(const Request& request, Detail detail) {
  Verifier& verifier = request.verifier(detail);
  const Json& files = request.json.at("files");
  Verdict verdict;
  for (const Json& file : files) {
    request.on_progress(request.words(msg::bench_file_of, verdict.files.size() + 1, files.size()));
    FileVerdict& one = verdict.files.emplace_back();
    try {
      one = verifier.verify(source_in(file));
    } catch (const Failure& failure) {
      one.path = file.at("name");
      one.failure = for_the_browser(failure.problem);
    }
  }
  shorten_names(verdict);
  return verdict;
}

}  // namespace

Json roster_job(const Request& request) {
  const Verdict verdict = class_verdict(request, Detail::verdict);
  Json context = roster_context(request.words, verdict, Lines(verdict.files.size(), "#"), false);
  context["t"] = labels_context(request.words);
  return {{"html", fill_template("roster.html", context)}};
}

Json grades_job(const Request& request) {
  const std::string sheet =
      render(class_verdict(request, Detail::verdict), {Format::csv, request.words.language});
  return {{"files", Json::array({file_json(request.words(msg::bench_grades_name) + ".csv", sheet)})}};
}

Json reports_job(const Request& request) {
  const Verdict verdict = class_verdict(request, Detail::page);
  const ReportOptions options{Format::html, request.words.language};
  const Lines names = report_names(verdict, ".html");
  Json files = Json::array({file_json(index_name, render_index(verdict, names, options))});
  for (std::size_t i = 0; i < names.size(); ++i)
    files.push_back(file_json(names[i], render(Verdict{{}, {verdict.files[i]}}, options)));
  return {{"files", std::move(files)}, {"archive", request.words(msg::bench_reports_name) + ".zip"}};
}

}  // namespace tateti::workbench
