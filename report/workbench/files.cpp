// Opening one file, and the files that are made of it.
#include <filesystem>

#include "report/render.hpp"
#include "report/words/catalogue/workbench.hpp"
#include "report/workbench/draft.hpp"
#include "report/workbench/jobs.hpp"

namespace tateti::workbench {
namespace {

Json download(const std::string& path, std::string_view bytes, const std::vector<std::string>& says = {}) {
  return {{"files", Json::array({file_json(std::filesystem::path(path).filename().string(), bytes)})},
          {"says", says}};
}

}  // namespace

std::string with_extension(const std::string& name, const char* extension) {
  return std::filesystem::path(name).replace_extension(extension).string();
}

Json open_job(const Request& request) {
  const Source source = draft_in(request.json);
  if (is_program_name(source.path())) fail(problems::program_not_run(source.path()));
  return {{"text", editor_text(source)},
          {"kind", source.is_workbook()   ? "workbook"
                   : source.is_document() ? "document"
                                          : "text"}};
}

Json rules_job(const Request& request) { return {{"name", rules_in(draft_in(request.json)).name}}; }

Json save_job(const Request& request) {
  const Source source = draft_in(request.json);
  std::vector<std::string> says;
  if (const std::string flags = request.flags_for(source); !flags.empty())
    says.push_back(request.words(msg::bench_needs_flags, flags));
  if (source.is_document())
    return download(with_extension(source.path(), source.is_workbook() ? ".csv" : ".txt"), source.bytes(),
                    says);
  try {
    return download(source.path(), source.bytes(), says);
  } catch (const Failure&) {
    says.push_back(request.words(msg::bench_saved_as_utf8));
    return download(source.path(), source.text(), says);
  }
}

Json report_job(const Request& request) {
  const bool is_page = request.json.at("format") == "html";
  const FileVerdict file =
      request.verifier(is_page ? Detail::page : Detail::verdict).verify(request.strategy());
  return download(
      file.path + (is_page ? ".html" : ".json"),
      render({file.rules->name, {file}}, {is_page ? Format::html : Format::json, request.words.language}));
}

Json card_job(const Request& request) {
  const LoadedFile file = load_file(request.verifier(), request.strategy());
  return download(file.source->path() + "-" + request.words(msg::bench_card_name) + ".html",
                  card_page(request.verifier(), file, request.words.language));
}

}  // namespace tateti::workbench
