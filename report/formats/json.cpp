// `verify --format json`. docs/formats.md lists the keys.
#include "report/formats/json.hpp"

#include "report/formats/formats.hpp"
#include "scripted/jobs/result.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

Json side_json(std::optional<Side> side) { return side ? Json(name(*side)) : Json(); }

Json part_json(const PartVerdict& part) {
  Json games;
  if (const auto& counted = part.score.games)
    games = {{"won", counted->won},
             {"drawn", counted->drawn},
             {"lost", counted->lost},
             {"unfinished", counted->unfinished}};
  return {{"side", name(part.side)},
          {"game_value", value_json(part.game_value)},
          {"guaranteed", value_json(part.score.guaranteed)},
          {"games", games},
          {"complete", part.complete}};
}

Json fix_json(const Source& source, const Fix& fix) {
  Json edits = Json::array();
  for (const TextEdit& edit : fix.edits) {
    const Location at = location_of(source, edit.span);
    edits.push_back(
        {{"line", at.line}, {"column", at.column}, {"old", source.text(edit.span)}, {"new", edit.text}});
    add_cell(source, edit.span, edits.back());
  }
  return {{"safe", fix.safe}, {"edits", edits}};
}

Json lines_json(std::span<const LineText> lines) {
  Json json = Json::array();
  for (const LineText& one : lines)
    if (one.line > 0) json.push_back({{"line", one.line}, {"text", trim(one.text)}});
  return json;
}

Json file_json(const Words& words, const FileVerdict& file, bool strict) {
  Json json{{"path", file.path},         {"result", name(result_of(file))},
            {"proved", is_proved(file)}, {"passes", passes(file, strict)},
            {"parts", Json::array()},    {"findings", Json::array()}};
  if (file.failure) {
    json["error"] = describe(*file.failure, words.language);
    return json;
  }
  for (const PartVerdict& part : file.parts) json["parts"].push_back(part_json(part));
  for (const Finding& finding : file.findings) json["findings"].push_back(finding_json(words, file, finding));
  json["rules"] = file.rules->name;
  json["naming"] = {{"scheme", file.naming.scheme}, {"cells", file.naming.names}};
  json["not_covered"] = Json::array();
  for (const Side side : file.not_covered) json["not_covered"].push_back(name(side));
  json["reading"] = lines_json(file.reading);
  json["set_aside"] = lines_json(file.set_aside);
  json["remarks"] = remark_sentences(words, file);
  if (const std::string hint = opening_hint(words, file); !hint.empty())
    json["remarks"].insert(json["remarks"].begin(), hint);
  json["accepted"] = file.accepted;
  json["stale"] = Json::array();
  for (const StaleEntry& entry : file.stale)
    json["stale"].push_back(
        {{"code", name(entry.code)}, {"side", side_json(entry.side)}, {"at", entry.places}});
  for (const VariantVerdict& variant : file.variants) {
    Json parts = Json::array();
    for (const PartVerdict& part : variant.parts) {
      parts.push_back(part_json(part));
      parts.back()["holds"] = part.sound;
      parts.back()["result"] = name(weigh_variant(file, part));
    }
    json[variant.mended ? "variants_after_fixes" : "variants"].push_back(
        {{"rules", variant.rules}, {"parts", parts}});
  }
  return json;
}

}  // namespace

Json value_json(std::optional<Value> value) {
  return {{"result", value ? name(value->result) : "unknown"},
          {"plies", value && value->result != Result::draw ? Json(value->plies) : Json()}};
}

void add_cell(const Source& source, Span span, Json& json) {
  if (const auto at = source.cell_at(span.begin)) json.update({{"sheet", at->sheet}, {"cell", at->cell}});
}

Json finding_json(const Words& words, const FileVerdict& file, const Finding& finding) {
  const Location at = location_of(*file.source, finding.span);
  const bool has_text = has_place(file, finding);
  Json json{{"code", name(finding.code)},
            {"title", finding_title(words, file, finding)},
            {"severity", name(finding.severity)},
            {"side", side_json(finding.side)},
            {"line", has_text ? Json(at.line) : Json()},
            {"column", has_text ? Json(at.column) : Json()},
            {"message", full_message(words, file, finding)},
            {"witness", nullptr},
            {"fix", finding.fix ? fix_json(*file.source, *finding.fix) : Json()},
            {"occurrences", finding.occurrences.size()}};
  add_cell(*file.source, finding.span, json);
  if (file.form == Form::program && file.has_text()) json["suspects"] = Json::array();
  for (const Suspect& suspect : finding.suspects)
    json["suspects"].push_back({{"file", suspect.file}, {"line", suspect.line}});
  if (const auto& scene = finding.scene) {
    const Names names = file.naming.names;
    json["witness"] = move_texts(names, scene->witness);
    json["position"] = position_text(*file.rules, scene->position);
    json["value"] = value_json(scene->value);
    json["best"] = move_texts(names, scene->best);
    if (scene->played)
      json["played"] = {{"move", move_text(names, scene->played->move)},
                        {"value", value_json(scene->played->value)}};
    if (!scene->sequel.empty()) json["sequel"] = move_texts(names, scene->sequel);
    if (scene->repeats_from) json["repeats_from"] = *scene->repeats_from;
  }
  return json;
}

std::string json_text(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

std::string render_json(const Verdict& verdict, const ReportOptions& options) {
  Json files = Json::array();
  for (const FileVerdict& file : verdict.files)
    files.push_back(file_json(Words(options.language), file, options.strict));
  return json_text({{"format", json_format}, {"rules", verdict.rules}, {"files", std::move(files)}});
}

}  // namespace tateti
