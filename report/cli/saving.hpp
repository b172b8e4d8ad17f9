// Writing a file without spoiling it, its other names, or somebody's edit to it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tateti::cli {

/// False, with `errno` set, if it could not all be written.
bool write_all(int descriptor, std::string_view bytes);

/// The file keeps its permissions and its links, hard or symbolic. It is replaced in one step where that
/// allows, and otherwise written in place, once there is room.
/// Throws a `Failure` if it cannot be written, or no longer holds the bytes that it `had`.
void write_file(const std::string& path, std::string_view bytes, std::optional<std::string_view> had = {});

}  // namespace tateti::cli
