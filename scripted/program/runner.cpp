#include "scripted/program/runner.hpp"

#include <filesystem>

#include "javascript_runner.hpp"
#include "python_runner.hpp"
#include "scripted/program/bot.hpp"
#include "tateti/strings.hpp"

namespace tateti::programs {
namespace {

using Cause = ProgramFailure::Cause;

constexpr std::size_t reply_bytes = 64 << 20;
constexpr std::uint64_t steps_to_make_objects = 50'000'000;
/// A runner stops the program itself, and says where it was. This is for one that cannot.
constexpr Process::Seconds grace(2);

std::string line_of_json(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// The first of the `files` reads the others from its input.
template <class Files>
std::unique_ptr<Process> start(std::vector<std::string> command, const Files& files) {
  command.emplace_back(files[0].text);
  // Python would otherwise order each set of strings differently on every run.
  auto process = std::make_unique<Process>(command, std::vector<std::string>{"PYTHONHASHSEED"},
                                           std::vector<std::string>{"PYTHONHASHSEED=0"});
  Json modules = Json::array();
  for (const auto& file : std::span(files).subspan(1))
    modules.push_back(Json::array({file.name.substr(0, file.name.find('.')), file.text}));
  process->send(line_of_json(modules));
  return process;
}

Run run_in(Json& json, const TimeBudget& budget) {
  Run run{std::move(json["result"]), std::move(json["watched"]), std::move(json["boards"])};
  for (const Json& draw : json["draws"]) run.draws.push_back({draw[0], draw[1], draw[2]});
  json["lines"].get_to(run.lines);
  json["steps"].get_to(run.steps);
  json["memory"].get_to(run.memory);
  json["unlisted"].get_to(run.unlisted);
  json["consulted"].get_to(run.consulted);
  run.was_cut = json["halted"] == "time" || json["halted"] == "steps";
  if (run.was_cut)
    run.failure = {Cause::too_slow, budget.timeout_text(), {}, run.lines.empty() ? 0 : run.lines.back()};
  else if (json.contains("error"))
    run.failure = {Cause::raised, json["error"]["text"], {}, json["error"]["line"]};
  return run;
}

}  // namespace

std::optional<Tongue> tongue_of(const std::string& path) {
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (extension == ".py" || extension == ".pyw") return Tongue::python;
  if (extension == ".js" || extension == ".mjs" || extension == ".cjs") return Tongue::javascript;
  return std::nullopt;
}

Json Runner::exchange(Json request, std::size_t runs) {
  if (!process_) return {};
  request["seconds"] =
      std::clamp(request.value("seconds", 1e9), 0.001, std::max(0.001, budget_.patience().count()));
  const Process::Seconds patience(request["seconds"].get<double>());
  process_->send(line_of_json(request));
  std::string line;
  const auto received = process_->receive(line, static_cast<double>(runs) * patience + grace, reply_bytes);
  if (Json reply = Json::parse(line, nullptr, false); reply.is_object()) return reply;
  last_failure_ = received == Process::Received::ended
                      ? failure_at_end(*process_)
                      : ProgramFailure{Cause::too_slow, budget_.timeout_text(), {}};
  process_.reset();
  return {};
}

Json Runner::load(const Code& code, bool survey, std::uint64_t steps) {
  if (!process_)
    process_ = code.tongue == Tongue::python ? start({"python3", "-B", "-c"}, python_runner::all)
                                             : start({"node", "-e"}, javascript_runner::all);
  prepared_.clear();
  has_shared_a_cache_ = false;
  // Where games can repeat, a cache would keep every state apart from all others.
  Json request{{"do", "load"},
               {"path", code.path},
               {"text", code.text},
               {"survey", survey},
               {"cells", rules_.size()},
               {"columns", rules_.columns},
               {"shares_caches", has_slides(rules_)},
               {"steps", steps}};
  if (!code.adapter.empty()) request["adapter"] = {{"path", code.adapter_path}, {"text", code.adapter}};
  Json reply = exchange(std::move(request));
  if (reply.is_null() && last_failure_.cause == Cause::too_slow)
    return {{"halted", "time"}, {"error", Json::object()}};
  if (reply.is_null())
    return {{"error", {{"text", last_failure_.detail + " " + last_failure_.standard_error}}}};
  steps_taken_ += reply.value("steps", reply.contains("halted") ? steps : 0);
  return reply;
}

const Json& Runner::prepare(const Json& objects) {
  const auto [known, is_new] = prepared_.try_emplace(objects);
  if (is_new)
    known->second = exchange({{"do", "prepare"}, {"objects", objects}, {"steps", steps_to_make_objects}});
  return known->second;
}

std::vector<Run> Runner::run(Json request) {
  request["do"] = "run";
  const std::size_t tapes = request["tapes"].size();
  Json reply = exchange(std::move(request), tapes);
  if (reply.is_null()) return {{.was_cut = last_failure_.cause == Cause::too_slow, .failure = last_failure_}};
  has_shared_a_cache_ = reply["caches"] != 0;
  std::vector<Run> runs;
  for (Json& one : reply["runs"]) steps_taken_ += runs.emplace_back(run_in(one, budget_)).steps;
  return runs;
}

}  // namespace tateti::programs
