#include "solver/support/problems.hpp"

#include <utility>

namespace tateti {

void add_detail(Problem& problem, Text text) { problem.details.emplace_back(text); }

void add_detail(Problem& problem, Number number) { problem.details.push_back(std::to_string(number.value)); }

void add_detail(Problem& problem, std::errc error) {
  add_detail(problem, std::make_error_code(error).message());
  add_detail(problem, Number(static_cast<int>(error)));
}

Problem suggesting(Problem problem, std::string suggestion) {
  problem.suggestion = std::move(suggestion);
  return problem;
}

Problem located(Problem problem, Location location) {
  problem.location = location;
  return problem;
}

Problem in_file(Problem problem, std::string path) {
  problem.file = std::move(path);
  return problem;
}

void fail(Problem problem) { throw Failure(std::move(problem)); }

}  // namespace tateti
