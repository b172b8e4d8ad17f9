// What the files of a folder of reports are called.
#pragma once

#include "tateti/verdict.hpp"

namespace tateti {

inline constexpr const char* index_name = "index.html";

/// One for each file. No two differ only in case, which would make them one file on most people's disks.
std::vector<std::string> report_names(const Verdict& verdict, const std::string& extension);

}  // namespace tateti
