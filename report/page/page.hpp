// What the pages for `verify` and `diff` share, with each other and with the workbench.
// Their HTML, CSS and script are the other files of this folder.
#pragma once

#include "report/formats/drawing.hpp"
#include "report/formats/json.hpp"
#include "scripted/jobs/diff.hpp"

namespace tateti {

/// Fills a template of this folder. It may ask for a style sheet by its name, and for `body` as a partial.
std::string fill_template(std::string_view file, const Json& context, std::string_view body = {});
/// What templates know as `t`.
Json labels_context(const Words& words);
/// Fills the template `body` from `context`, and wraps it with the style,
/// the script and the script's `boards`.
std::string fill_page(const Words& words, std::string_view body, const std::string& title, Json context,
                      Json boards);

/// Text in which `backticks` become code, safe for triple braces.
std::string prose_html(const std::string& sentence);
Json prose_list(const Lines& sentences);
std::string capitalised(std::string sentence);
Json table_context(const TextTable& table);
Json excerpt_context(const Excerpt& excerpt);
/// That `count` things are not shown; false if there are none.
Json left_out_html(const Words& words, const Message<Number>& message, std::size_t count);
/// A class of style.css.
const char* look_of(CheckResult result);
/// What the page claims of all its files.
std::string footer_of(const Words& words, const Verdict& verdict);

std::string finding_anchor(const std::string& id, const FileVerdict& file, const Finding& finding);
/// A game to step through, which opens at the moment of the scene.
Json game_context(const Words& words, const FileVerdict& file, const Scene& scene);
/// `id` is the file's prefix for anchors; `linked` is whether its source is on the page.
Json finding_context(const Words& words, const FileVerdict& file, const Finding& finding,
                     const std::string& id, bool linked);

/// All that the page says of a file that was checked, but its text.
Json checked_context(const Words& words, const FileVerdict& file, const std::string& id, bool strict);
/// A text of more than `most_lines` is cut to a quarter of that, and the lines of its findings.
Json source_context(const Words& words, const FileVerdict& file, const std::string& id, int most_lines);
/// `id` is the prefix for the anchors of its new errors.
Json comparison_context(const Words& words, const Comparison& comparison, const std::string& id);
/// `links` lead to the reports of the first so many files.
Json roster_context(const Words& words, const Verdict& verdict, std::span<const std::string> links,
                    bool strict);

/// What the script needs of one file: its geometry and its play graphs, with every sentence already worded.
Json board_data(const Words& words, const FileVerdict& file, const std::string& id);
/// The cells of each winning set that a player holds.
Json won_data(const Rules& rules, const Position& position);
Json moves_data(std::span<const Move> moves);

}  // namespace tateti
