// The change that `fix` would make, as a patch.
#pragma once

#include <string>
#include <string_view>

namespace tateti {

/// A unified diff that `git apply` accepts; empty if nothing changes. It works on the bytes as saved.
std::string unified_diff(std::string_view path, std::string_view before, std::string_view after);

}  // namespace tateti
