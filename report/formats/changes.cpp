#include "report/formats/changes.hpp"

#include <algorithm>

#include "report/formats/comparison.hpp"
#include "report/formats/escape.hpp"
#include "report/formats/json.hpp"
#include "report/formats/markdown.hpp"
#include "report/words/catalogue/commands.hpp"

namespace tateti {
namespace {

std::string_view status_of(const FileChange& change) {
  switch (change.kind) {
    case FileChange::Kind::compared: return change.comparison->is_new ? "new" : "compared";
    case FileChange::Kind::unchanged: return "unchanged";
    case FileChange::Kind::deleted: return "deleted";
    case FileChange::Kind::failed: break;
  }
  return "not-checked";
}

}  // namespace

Lines closing_sentences(const Words& words, std::span<const FileChange> changes) {
  Lines sentences;
  std::size_t checked = 0;
  std::size_t worse = 0;
  std::size_t failed = 0;
  for (const FileChange& change : changes) {
    if (change.kind == FileChange::Kind::deleted)
      sentences.push_back(words(msg::changes_deleted, change.path));
    if (change.failure)
      sentences.push_back(words(msg::changes_failed, describe(*change.failure, words.language)));
    if (change.is_regression()) sentences.push_back(words(msg::changes_worse, change.path));
    checked += change.comparison ? 1U : 0U;
    worse += change.is_regression() ? 1U : 0U;
    failed += change.failure ? 1U : 0U;
  }
  if (checked == 1 && sentences.size() == worse) return {};
  sentences.push_back(worse > 0           ? words(msg::changes_regression, worse, checked + failed)
                      : failed > 0        ? words(msg::changes_unchecked, failed, checked + failed)
                      : checked > 0       ? words(msg::changes_no_regression, checked)
                      : sentences.empty() ? words(msg::changes_none_staged)
                                          : words(msg::changes_none_left));
  return sentences;
}

std::string render_text(std::span<const FileChange> changes, const ReportOptions& options) {
  std::string text;
  for (const FileChange& change : changes)
    if (change.comparison) text += render_text(*change.comparison, options) + "\n";
  const Lines closing = closing_sentences(Words(options.language), changes);
  if (closing.empty()) text.pop_back();
  return text + indented(closing, 0);
}

std::string render_markdown(std::span<const FileChange> changes, const ReportOptions& options) {
  // The outcome for all leads, since a job's summary shows only its top at first.
  std::string text;
  if (const Lines closing = closing_sentences(Words(options.language), changes); !closing.empty()) {
    text = "**" + markdown_escaped(closing.back()) + "**\n\n" +
           markdown_list(std::span(closing).first(closing.size() - 1));
  }
  for (const FileChange& change : changes)
    if (change.comparison) text += render_markdown(*change.comparison, options);
  return text;
}

std::string render_json(std::span<const FileChange> changes, const ReportOptions& options) {
  Json files = Json::array();
  for (const FileChange& change : changes) {
    Json file{{"path", change.path}, {"status", status_of(change)}};
    if (change.comparison) file.update(comparison_json(Words(options.language), *change.comparison));
    if (change.failure) file["error"] = describe(*change.failure, options.language);
    files.push_back(std::move(file));
  }
  return json_text({{"format", json_format},
                    {"regression", std::ranges::any_of(changes, &FileChange::is_regression)},
                    {"files", std::move(files)}});
}

}  // namespace tateti
