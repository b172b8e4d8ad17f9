// A file's name as CI services want it.
#pragma once

#include <string>

namespace tateti {

/// From the root of the repository that holds the file; outside any, from the working folder.
std::string repository_path(const std::string& path);

}  // namespace tateti
