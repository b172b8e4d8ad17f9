#include "solver/support/container.hpp"

#include <algorithm>
#include <fstream>

#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// "No limit" is written `max`, -1 or a huge number, and none of them lowers anything here.
void lower_to_group(const std::string& folder, ContainerLimits& limits) {
  for (const char* file : {"/memory.max", "/memory.limit_in_bytes"})
    if (double bytes = 0; std::ifstream(folder + file) >> bytes && bytes >= 0)
      limits.bytes = std::min(limits.bytes, bytes);

  double quota = 0;
  double period = 0;
  const bool has_quota = std::ifstream(folder + "/cpu.max") >> quota >> period ||
                         (std::ifstream(folder + "/cpu.cfs_quota_us") >> quota &&
                          std::ifstream(folder + "/cpu.cfs_period_us") >> period);
  if (has_quota && quota > 0 && period > 0) limits.cores = std::min(limits.cores, quota / period);
}

/// Where the groups of these controllers may be, under /sys/fs/cgroup. Version 2 names no controller and has
/// one tree. Version 1 mounts `cpu,memory` under that whole name, or under each of its parts.
std::vector<std::string> mounts_of(const std::string& controllers) {
  if (controllers.empty()) return {""};
  std::vector<std::string> mounts;
  for (const std::string& controller : split(controllers, ","))
    if (controller == "cpu" || controller == "memory") mounts.push_back("/" + controller);
  if (!mounts.empty() && mounts[0] != "/" + controllers) mounts.push_back("/" + controllers);
  return mounts;
}

}  // namespace

ContainerLimits container_limits(const std::string& root) {
  ContainerLimits limits;
  // Each line is ID:CONTROLLERS:PATH, and the path may have colons of its own.
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    for (const std::string& mount : mounts_of(controllers)) {
      // Any group above ours may set a limit. Inside a container, ours is often mounted as the top one.
      std::string folder = root + "/sys/fs/cgroup" + mount;
      lower_to_group(folder, limits);
      for (const std::string& group : split(path, "/")) lower_to_group(folder += "/" + group, limits);
    }
  }
  return limits;
}

}  // namespace tateti
