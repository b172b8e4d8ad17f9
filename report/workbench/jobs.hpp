// What can be asked for. Each throws a `Failure` if it cannot be done.
#pragma once

#include "report/workbench/request.hpp"

namespace tateti::workbench {

// views.cpp: what is shown as one types.
/// The verdict, and what the editor marks. Nothing slower belongs here.
Json check_job(const Request& request);
/// The findings in full, the branches, play, and each line's board.
Json explore_job(const Request& request);
Json compare_job(const Request& request);

// rewrites.cpp: a new text for the editor.
Json fix_job(const Request& request);
Json complete_job(const Request& request);

// files.cpp: what comes in and goes out.
Json open_job(const Request& request);
Json rules_job(const Request& request);
Json save_job(const Request& request);
Json report_job(const Request& request);
Json card_job(const Request& request);
std::string with_extension(const std::string& name, const char* extension);

// classes.cpp: many files at once.
Json roster_job(const Request& request);
Json grades_job(const Request& request);
Json reports_job(const Request& request);

}  // namespace tateti::workbench
