#include "report/formats/alignment.hpp"

#include <algorithm>
#include <functional>

// dtl 1.20 declares this setter `const`, which newer compilers reject unused. That word is moved aside.
#define enableTrivial() /* NOLINT(readability-identifier-naming) */ \
  enableTrivial();                                                  \
  auto enable_trivial() -> Diff
#include <dtl/dtl.hpp>
#undef enableTrivial

namespace tateti {

std::vector<std::string_view> lines_of(std::string_view bytes) {
  std::vector<std::string_view> lines;
  while (!bytes.empty()) {
    lines.push_back(bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1));
    bytes.remove_prefix(lines.back().size());
  }
  return lines;
}

std::vector<AlignedLine> aligned(const std::vector<std::string_view>& before,
                                 const std::vector<std::string_view>& after) {
  dtl::Diff<std::string_view> diff(before, after);
  diff.compose();
  std::vector<AlignedLine> lines;
  for (const auto& [bytes, edit] : diff.getSes().getSequence())
    lines.push_back({edit.type == dtl::SES_ADD ? '+' : edit.type == dtl::SES_DELETE ? '-' : ' ', bytes});
  for (auto run = lines.begin(); run != lines.end();) {
    run = std::find_if_not(run, lines.end(), std::mem_fn(&AlignedLine::is_common));
    const auto end = std::find_if(run, lines.end(), std::mem_fn(&AlignedLine::is_common));
    std::stable_partition(run, end, [](const AlignedLine& line) { return line.sign == '-'; });
    run = end;
  }
  return lines;
}

}  // namespace tateti
