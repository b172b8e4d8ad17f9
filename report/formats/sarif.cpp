// SARIF 2.1.0, with what GitHub's code scanning requires beyond the schema.
#include <set>

#include "report/formats/escape.hpp"
#include "report/formats/formats.hpp"
#include "report/formats/json.hpp"
#include "report/formats/repository_path.hpp"
#include "report/words/catalogue/codes.hpp"
#include "report/words/catalogue/narration.hpp"
#include "report/words/printable.hpp"

namespace tateti {
namespace {

/// Braces would be read as placeholders, and square brackets as links.
Json message(std::string_view text) {
  std::string escaped;
  for (const char c : text)
    escaped += c == '{' || c == '}'   ? std::string(2, c)
               : c == '[' || c == ']' ? std::string{'\\', c}
                                      : std::string(1, c);
  return {{"text", escaped}};
}

Json region(const Source& source, Span span) {
  const Location begin = source.locate(span.begin);
  const Location end = source.locate(span.end);
  return {{"startLine", begin.line},
          {"startColumn", begin.column},
          {"endLine", end.line},
          {"endColumn", end.column}};
}

Json code_flows(const Words& words, const FileVerdict& file, const Json& location, const Scene& scene) {
  Json steps = Json::array();
  const auto add = [&](const std::string& text) {
    Json step = location;
    step["message"] = message(text);
    steps.push_back({{"location", step}});
  };
  Position position = file.rules->start;
  for (const Move move : scene.witness) {
    const std::string mover(1, mark(position.to_move));
    position = after(position, move);
    add(words(msg::scene_step, mover, move_text(file.naming.names, move),
              board_text(*file.rules, position, "/")));
  }
  if (scene.witness.empty()) add(words(msg::scene_start));
  return Json::array({{{"threadFlows", Json::array({{{"locations", steps}}})}}});
}

Json fixes(const Words& words, const FileVerdict& file, const Json& artifact, const Finding& finding,
           const Fix& fix) {
  Json replacements = Json::array();
  for (const TextEdit& edit : fix.edits)
    replacements.push_back(
        {{"deletedRegion", region(*file.source, edit.span)}, {"insertedContent", {{"text", edit.text}}}});
  const Json change{{"artifactLocation", artifact}, {"replacements", replacements}};
  return Json::array({{{"description", message(fix_sentence(words, *file.source, finding))},
                       {"artifactChanges", Json::array({change})}}});
}

Json result(const Words& words, const FileVerdict& file, const Json& artifact, const Finding& finding) {
  Json location{{"physicalLocation", {{"artifactLocation", artifact}}}};
  if (file.source->is_workbook())
    location["logicalLocations"] =
        Json::array({{{"fullyQualifiedName", place_text(*file.source, finding.span)}}});
  else
    location["physicalLocation"]["region"] = region(*file.source, finding.span);
  Json json{{"ruleId", name(finding.code)},
            {"ruleIndex", static_cast<int>(finding.code)},
            {"level", name(finding.severity)},
            {"message", message(placed_message(words, file, finding))},
            {"locations", Json::array({location})}};
  for (std::size_t i = 1; i < finding.suspects.size(); ++i)
    json["relatedLocations"].push_back(
        {{"id", i},
         {"physicalLocation",
          {{"artifactLocation", artifact},
           {"region", region(*file.source, file.source->line(finding.suspects[i].line))}}},
         {"message", message(words.of(problems::label_next_suspect(i + 1)))}});
  if (finding.scene) json["codeFlows"] = code_flows(words, file, location, *finding.scene);
  // A tool would apply the edits to the bytes of the zip.
  if (finding.fix && !file.source->is_document())
    json["fixes"] = fixes(words, file, artifact, finding, *finding.fix);
  return json;
}

Json rule_descriptions(const Words& words) {
  Json rules = Json::array();
  for (const CodeWording& about : code_wordings())
    rules.push_back(
        {{"id", name(about.code)},
         {"shortDescription", message(words(about.meaning))},
         {"fullDescription", message(words(about.explanation))},
         {"help", message(words(about.explanation) + " " + words(msg::explain_more, name(about.code)))}});
  return rules;
}

}  // namespace

std::string render_sarif(const Verdict& verdict, const ReportOptions& options) {
  const Words words(options.language);
  Json results = Json::array();
  Json artifacts = Json::array();
  Json notifications = Json::array();
  std::set<std::string> listed;
  bool all_complete = true;
  for (const FileVerdict& file : verdict.files) {
    const std::string uri = percent_encoded(file.has_text() ? repository_path(file.path) : file.path);
    const Json artifact{{"uri", uri}};
    for (const Finding& finding : file.findings) results.push_back(result(words, file, artifact, finding));
    const CheckResult outcome = result_of(file);
    if (listed.insert(uri).second)
      artifacts.push_back(
          {{"location", artifact}, {"properties", {{"result", name(outcome)}, {"proved", is_proved(file)}}}});
    all_complete = all_complete && file.complete();
    if (!file.complete() || outcome == CheckResult::not_checked)
      notifications.push_back({{"level", file.complete() ? "warning" : "error"},
                               {"message", message(printable(file.path) + ": " +
                                                   verdict_sentence(words, file, options.strict))}});
  }
  const Json run{
      {"tool",
       {{"driver", {{"name", "tateti"}, {"version", version()}, {"rules", rule_descriptions(words)}}}}},
      {"invocations",
       Json::array({{{"executionSuccessful", all_complete}, {"toolExecutionNotifications", notifications}}})},
      {"columnKind", "unicodeCodePoints"},
      {"newlineSequences", Json::array({"\r\n", "\n", "\r"})},
      {"artifacts", artifacts},
      {"results", results}};
  return json_text({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                    {"version", "2.1.0"},
                    {"runs", Json::array({run})}});
}

}  // namespace tateti
