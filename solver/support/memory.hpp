// How much memory a job may count on.
#pragma once

#include <string>

namespace tateti {

/// The least of what the machine has free, what its container allows, and this process's own limits.
double available_memory();

/// "1.5 GiB".
std::string bytes_text(double bytes);

}  // namespace tateti
