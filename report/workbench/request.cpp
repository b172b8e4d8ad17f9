#include "report/workbench/request.hpp"

#include <charconv>

#include "report/words/catalogue/problems.hpp"
#include "report/workbench/draft.hpp"
#include "scripted/jobs/inputs.hpp"

namespace tateti::workbench {
namespace {

/// For solving a game: what a phone can spare, and what takes a few seconds at most.
constexpr std::uint64_t most_solving_bytes = 256 << 20;

std::string_view bytes_in(const Json& file) {
  const Json::binary_t& bytes = file.at("bytes").get_binary();
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

Request::Request(const Json& asked, Verifiers& verifiers, ProgressListener listener)
    : json(asked),
      words(asked.value("language", "") == "es" ? Language::spanish : Language::english),
      on_progress(std::move(listener)),
      verifiers_(verifiers) {}

std::string Request::flag(const char* name) const { return json.at("settings").at("flags").value(name, ""); }

std::size_t Request::whole(const char* name, std::size_t otherwise, std::size_t most) const {
  const std::string text = flag(name);
  if (text.empty()) return otherwise;
  std::size_t value = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, value).ptr != end || value < 1 || value > most)
    fail(problems::usage_bad_whole("--" + std::string(name), text, "1", std::to_string(most)));
  return value;
}

VerifyOptions Request::options(Detail detail) const {
  const Json& settings = json.at("settings");
  VerifyOptions options{.cells = flag("cells"), .marks = flag("marks"), .column = flag("column")};
  if (const Json& game = settings.at("game"); game.is_object())
    options.rules = rules_in(source_in(game));
  else if (const auto name = game.get<std::string>(); !name.empty())
    options.rules = built_in_rules(name);
  if (!flag("side").empty()) options.side = flag("side") == "first" ? Side::first : Side::second;
  if (!flag("highest-best").empty() && !flag("lowest-best").empty())
    fail(problems::usage_conflict("--highest-best", "--lowest-best"));
  if (!flag("highest-best").empty()) options.best_value = BestValue::highest;
  if (!flag("lowest-best").empty()) options.best_value = BestValue::lowest;
  options.minimax_values = !flag("minimax-values").empty();
  options.marks_by_turn = !flag("marks-by-turn").empty();
  options.by_symmetry = !flag("by-symmetry").empty();
  options.most_situations = whole("limit", options.most_situations, 200'000'000);
  options.map_play = detail != Detail::verdict;
  options.apt_variants = detail == Detail::page;
  options.solving = {Engine::graph, 1, most_solving_bytes, {}};
  return options;
}

Verifier& Request::verifier(Detail detail) const {
  if (verifiers_.settings != json.at("settings")) verifiers_ = {json.at("settings"), {}};
  const auto known = verifiers_.by_detail.find(detail);
  return (known != verifiers_.by_detail.end() ? known
                                              : verifiers_.by_detail.emplace(detail, options(detail)).first)
      ->second;
}

Source Request::draft(const char* key) const {
  const Json& file = json.at("file");
  if (!json.contains(key)) return source_in(file);
  return revised(Source(file.at("name"), bytes_in(file)), json.at(key).get_ref<const std::string&>());
}

Source Request::strategy(const char* key) const {
  Source source = draft(key);
  source_of(source.path(), source.text());
  return source;
}

Source source_in(const Json& file) { return source_of(file.at("name"), bytes_in(file)); }

Json file_json(const std::string& name, std::string_view bytes) {
  return {{"name", name}, {"bytes", Json::binary({bytes.begin(), bytes.end()})}};
}

Problem for_the_browser(const Problem& problem) {
  if (problems::program_not_run.matches(problem)) return problems::browser_program(problem.details.at(0));
  if (problems::limit_memory.matches(problem) || problems::limit_engine.matches(problem))
    return problems::browser_large_game(problem.details.at(0));
  return problem;
}

}  // namespace tateti::workbench
