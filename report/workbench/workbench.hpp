// All that the browser knows of this program: it sends a request, and gets an answer.
#pragma once

#include "report/workbench/request.hpp"

namespace tateti::workbench {

/// What cannot be done is answered with a `failure`, in words.
Json answer(const Json& request, Verifiers& verifiers, const ProgressListener& on_progress);

}  // namespace tateti::workbench
