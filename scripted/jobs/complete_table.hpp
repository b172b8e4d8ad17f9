// `complete` for a table.
#pragma once

#include "scripted/jobs/complete.hpp"

namespace tateti {

/// In the table's own layout, wherever that can hold the rows that it needs.
Completed complete_table(Verifier& verifier, const Source& source);

}  // namespace tateti
