#include "report/formats/report_names.hpp"

#include <algorithm>
#include <set>

#include "report/words/printable.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// One name that Windows takes too, since reports are mailed.
std::string flat_name(const std::string& path) {
  constexpr std::size_t most_bytes = 200;
  std::string name = printable(path);
  for (std::size_t length = most_bytes; name.size() > most_bytes; --length) name = shortened(name, length);
  std::ranges::replace_if(
      name, [](char c) { return std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos; }, '-');
  return name.starts_with('.') || name.starts_with('-') ? "_" + name : name;
}

}  // namespace

std::vector<std::string> report_names(const Verdict& verdict, const std::string& extension) {
  std::set<std::string> taken{index_name};
  std::vector<std::string> names;
  for (const FileVerdict& file : verdict.files) {
    const std::string stem = flat_name(file.path);
    std::string name = stem + extension;
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
      name = stem + "-" + std::to_string(copy) + extension;
    names.push_back(std::move(name));
  }
  return names;
}

}  // namespace tateti
