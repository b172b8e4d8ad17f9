#include "report/workbench/workbench.hpp"

#include "report/page/page.hpp"
#include "report/words/catalogue/problems.hpp"
#include "report/words/catalogue/workbench.hpp"
#include "report/workbench/jobs.hpp"

namespace tateti::workbench {
namespace {

/// What the page needs before its first answer. It is asked as the page is built.
Json about_job(const Request& /*request*/) {
  Json labels;
  for (const auto& [code, language] : {std::pair{"en", Language::english}, {"es", Language::spanish}}) {
    labels[code] = labels_context(Words(language));
    for (const auto& [name, wording] : workbench_labels)
      labels[code][std::string(name)] = wording.in(language);
  }
  return {{"version", version()},
          {"labels", labels},
          {"games", built_in_games()},
          {"mostBytes", most_file_bytes}};
}

Json failure_json(const Request& request, const Problem& problem) {
  const bool is_in_draft =
      request.json.contains("text") && request.json.at("file").at("name") == problem.file;
  return {{"failure", !is_in_draft && !problem.file.empty() ? describe(problem, request.words.language)
                                                            : capitalised(request.words.of(problem))},
          {"line", is_in_draft ? problem.location.line : 0}};
}

}  // namespace

Json answer(const Json& asked, Verifiers& verifiers, const ProgressListener& on_progress) {
  static const std::map<std::string, Json (*)(const Request&)> jobs{
      {"about", about_job},     {"open", open_job},  {"check", check_job},       {"explore", explore_job},
      {"compare", compare_job}, {"fix", fix_job},    {"complete", complete_job}, {"save", save_job},
      {"report", report_job},   {"card", card_job},  {"roster", roster_job},     {"grades", grades_job},
      {"reports", reports_job}, {"rules", rules_job}};
  const Request request(asked, verifiers, on_progress);
  try {
    return jobs.at(asked.at("job"))(request);
  } catch (const Failure& failure) {
    return failure_json(request, for_the_browser(failure.problem));
  } catch (const std::bad_alloc&) {
    return failure_json(request, problems::limit_out_of_memory());
  } catch (const std::exception& error) {
    return failure_json(request, problems::usage_internal(error.what()));
  }
}

}  // namespace tateti::workbench
