// What the pages for `verify` and `diff` share.
// Their HTML, CSS and script are the other files of this folder.
#pragma once

#include "report/formats/drawing.hpp"
#include "report/formats/json.hpp"

namespace tateti {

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
/// A game to step through, which opens after `moment` moves.
Json game_context(Names names, std::span<const Move> moves, std::size_t moment,
                  std::optional<std::size_t> repeats_from = {});
/// `id` is the file's prefix for anchors; `linked` is whether its source is on the page.
Json finding_context(const Words& words, const FileVerdict& file, const Finding& finding,
                     const std::string& id, bool linked);

/// What the script needs of one file: its geometry and its play graphs, with every sentence already worded.
Json board_data(const Words& words, const FileVerdict& file);
Json moves_data(std::span<const Move> moves);

}  // namespace tateti
