// What Linux's control groups allow this process, as in Docker, Kubernetes or a systemd service.
#pragma once

#include <limits>
#include <string>

namespace tateti {

/// Infinite where there is no limit.
struct ContainerLimits {
  double bytes = std::numeric_limits<double>::infinity();
  double cores = std::numeric_limits<double>::infinity();  ///< a quota of time, so it may be a fraction
};

/// Reads /proc/self/cgroup and /sys/fs/cgroup, under `root`.
ContainerLimits container_limits(const std::string& root = "");

}  // namespace tateti
