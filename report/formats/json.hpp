// What the JSON outputs have in common.
#pragma once

#include <nlohmann/json.hpp>

#include "report/words/narration.hpp"

namespace tateti {

using Json = nlohmann::ordered_json;

inline constexpr int json_format = 1;

/// `{"result": "win", "plies": 9}`; "unknown" for nothing.
Json value_json(std::optional<Value> value);
/// Adds `sheet` and `cell`, if the source is a workbook.
void add_cell(const Source& source, Span span, Json& json);
Json finding_json(const Words& words, const FileVerdict& file, const Finding& finding);
/// Bytes that are not UTF-8, as a file name may have, are replaced.
std::string json_text(const Json& json);

}  // namespace tateti
