// Tables in the notations that are not read.
#pragma once

#include "scripted/table/marks.hpp"

namespace tateti::tables {

/// Throws a `Failure` that names the notation if the file is YAML, or a table in a program's source code.
void refuse_literal(const Source& source, const Rules& rules, const Marks& marks);

}  // namespace tateti::tables
