#include "report/page/page.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <iterator>
#include <mustache.hpp>

#include "page_files.hpp"
#include "report/formats/escape.hpp"
#include "report/page/board_svg.hpp"
#include "report/words/catalogue/page.hpp"
#include "report/words/printable.hpp"
#include "scripted/jobs/result.hpp"
#include "tateti/strings.hpp"

namespace tateti {

namespace {

namespace mustache = kainjow::mustache;

mustache::data to_data(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  if (json.is_number()) return json.dump();
  if (!json.is_structured()) return {json == true};
  mustache::data data(json.is_array() ? mustache::data::type::list : mustache::data::type::object);
  for (const auto& [key, value] : json.items()) {
    if (json.is_array())
      data.push_back(to_data(value));
    else
      data.set(key, to_data(value));
  }
  return data;
}

/// Inside a script element, `</script>` and `<!--` would be markup even within a JSON string.
std::string embeddable(const Json& json) {
  return boost::replace_all_copy(json.dump(-1, ' ', true, Json::error_handler_t::replace), "<", "\\u003c");
}

/// The scripts become one module, in which each follows those that it imports.
std::string_view without_imports(std::string_view script) {
  const std::size_t last = script.rfind("\nimport ");
  return last == std::string_view::npos ? script : script.substr(script.find('\n', last + 1));
}

Json fix_context(const Words& words, const Source& source, const Finding& finding, const Fix& fix) {
  Json changes = Json::array();
  for (const TextEdit& edit : fix.edits) {
    changes.push_back(excerpt_context(excerpt_of(source, edit.span)));
    changes.back()["replacement"] = printable(shortened(edit.text, 200));
  }
  return {{"sentence", prose_html(capitalised(fix_sentence(words, source, finding)))}, {"changes", changes}};
}

}  // namespace

std::string fill_template(std::string_view file, const Json& context, std::string_view body) {
  mustache::data data = to_data(context);
  std::string script;
  std::string frame;
  for (const auto& [name, text] : page_files::all) {
    if (name.ends_with(".js")) script += without_imports(text);
    if (name.ends_with(".css")) data.set(std::string(name.substr(0, name.find('.'))), std::string(text));
    if (name == file) frame = text;
    if (name.ends_with(".html"))
      data.set(name == body ? "body" : std::string(name.substr(0, name.find('.'))) + "_part",
               mustache::partial([partial = text] { return std::string(partial); }));
  }
  data.set("script", script);
  return mustache::mustache(frame).render(data);
}

Json labels_context(const Words& words) {
  Json labels;
  for (const auto& [name, wording] : page_labels) labels[std::string(name)] = wording.in(words.language);
  return labels;
}

std::string fill_page(const Words& words, std::string_view body, const std::string& title, Json context,
                      Json boards) {
  context["t"] = labels_context(words);
  context["data"] = embeddable({{"labels", context["t"]}, {"boards", std::move(boards)}});
  context["title"] = title;
  context["language"] = words.language == Language::spanish ? "es" : "en";
  context["version"] = version();
  return fill_template("frame.html", context, body);
}

std::string prose_html(const std::string& sentence) {
  if (std::ranges::count(sentence, '`') % 2 != 0) return markup_escaped(sentence);
  std::string html;
  bool open = false;
  for (const char c : markup_escaped(sentence)) {
    open = open != (c == '`');
    html += c != '`' ? std::string(1, c) : open ? "<code>" : "</code>";
  }
  return html;
}

std::string capitalised(std::string sentence) {
  return sentence.replace(0, 1, upper_case(sentence.substr(0, 1)));
}

Json prose_list(const Lines& sentences) {
  Json list = Json::array();
  for (const std::string& sentence : sentences) list.push_back({{"html", prose_html(capitalised(sentence))}});
  return list;
}

Json table_context(const TextTable& table) {
  Json rows = Json::array();
  for (const auto& row : std::span(table).subspan(1))
    rows.push_back({{"first", row[0]}, {"cells", std::vector(row.begin() + 1, row.end())}});
  return {{"head", table[0]}, {"rows", rows}};
}

Json excerpt_context(const Excerpt& excerpt) {
  return {{"line", excerpt.line},
          {"before",
           excerpt.before.substr(std::min(excerpt.before.size(), excerpt.before.find_first_not_of(' ')))},
          {"marked", excerpt.marked},
          {"after", excerpt.after},
          {"label", excerpt.label.empty() ? Json(false) : Json(excerpt.label)},
          {"primary", excerpt.primary}};
}

Json left_out_html(const Words& words, const Message<Number>& message, std::size_t count) {
  return count > 0 ? Json(prose_html(words(message, count))) : Json(false);
}

const char* look_of(CheckResult result) {
  return result == CheckResult::sound ? "pass" : result == CheckResult::faulty ? "fail" : "unchecked";
}

std::string footer_of(const Words& words, const Verdict& verdict) {
  return words(std::ranges::all_of(verdict.files, is_exhaustive) ? msg::page_all_played
                                                                 : msg::page_some_played);
}

std::string finding_anchor(const std::string& id, const FileVerdict& file, const Finding& finding) {
  return id + "-finding-" + std::to_string(&finding - file.findings.data());
}

Json game_context(const Words& words, const FileVerdict& file, const Scene& scene) {
  std::vector<Move> moves = scene.witness;
  moves.insert(moves.end(), scene.sequel.begin(), scene.sequel.end());
  Json steps = Json::array();
  Position end = file.rules->start;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    steps.push_back({{"move", printable(move_text(file.naming.names, moves[ply]))},
                     {"later", ply >= scene.moment},
                     {"loops", scene.repeats_from == ply}});
    end = after(end, moves[ply]);
  }
  BoardPicture picture{std::span(moves).first(scene.moment)};
  if (scene.shows != Code::impossible_cell) picture.best = scene.best;
  if (scene.played) picture.played = std::span(&scene.played->move, 1);
  return {{"moves", moves_data(moves).dump()},
          {"won", won_data(*file.rules, end).dump()},
          {"moment", scene.moment},
          {"steps", steps},
          {"endless", scene.repeats_from.has_value()},
          {"repeats", scene.repeats_from.value_or(0)},
          {"svg", board_svg(words, *file.rules, file.naming.names, picture)}};
}

Json finding_context(const Words& words, const FileVerdict& file, const Finding& finding,
                     const std::string& id, bool linked) {
  Json excerpts = Json::array();
  for (const Excerpt& excerpt : excerpts_of(words, file, finding))
    excerpts.push_back(excerpt_context(excerpt));
  Lines sentences = scene_sentences(words, file, finding);
  std::ranges::copy(note_sentences(words, file, finding), std::back_inserter(sentences));
  const std::string line = std::to_string(file.source->locate(finding.span.begin).line);
  return {{"anchor", finding_anchor(id, file, finding)},
          {"title", finding_title(words, file, finding)},
          {"severity", name(finding.severity)},
          {"severity_word", severity_word(words, finding.severity)},
          {"code", name(finding.code)},
          {"side", finding.side ? Json(side_title(words, *finding.side)) : Json(false)},
          {"place",
           !has_place(file, finding) ? Json(false) : Json(line_phrase(words, *file.source, finding.span))},
          {"target", linked ? Json(id + "-line-" + line) : Json(false)},
          {"headline", prose_html(capitalised(words.of(finding.reason)))},
          {"has_excerpts", !excerpts.empty()},
          {"excerpts", excerpts},
          {"sentences", prose_list(sentences)},
          {"game", finding.scene ? game_context(words, file, *finding.scene) : Json(false)},
          {"fix", finding.fix ? fix_context(words, *file.source, finding, *finding.fix) : Json(false)}};
}

}  // namespace tateti
