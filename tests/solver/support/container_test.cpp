// Limits of control groups, in the layouts that Linux and container runtimes make.
#include <cmath>

#include "solver/support/container.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// `files` are under /sys/fs/cgroup.
ContainerLimits limits_with(const std::string& groups, const std::map<std::string, std::string>& files) {
  const Scratch scratch;
  scratch.write("proc/self/cgroup", groups);
  for (const auto& [name, text] : files) scratch.write("sys/fs/cgroup/" + name, text + "\n");
  return container_limits(scratch.path.string());
}

TEST_CASE("a group's path may have colons") {
  const std::string group = "system.slice/kubepods-pod1.slice:cri-containerd:4f2a";
  const ContainerLimits unified = limits_with(
      "0::/" + group + "\n", {{group + "/memory.max", "1000"}, {group + "/cpu.max", "150000 100000"}});
  CHECK(unified.bytes == 1000);
  CHECK(unified.cores == 1.5);
  CHECK(limits_with("4:memory:/" + group + "\n", {{"memory/" + group + "/memory.limit_in_bytes", "2000"}})
            .bytes == 2000);
}

TEST_CASE("controllers that share a line are found under either name") {
  for (const auto& [memory, cpu] :
       {std::pair<std::string, std::string>{"cpu,memory", "cpu,memory"}, {"memory", "cpu"}}) {
    const ContainerLimits limits = limits_with("5:pids:/other\n3:cpu,memory:/job\n0::/\n",
                                               {{memory + "/job/memory.limit_in_bytes", "3000"},
                                                {cpu + "/job/cpu.cfs_quota_us", "50000"},
                                                {cpu + "/job/cpu.cfs_period_us", "100000"}});
    CHECK(limits.bytes == 3000);
    CHECK(limits.cores == 0.5);
  }
}

TEST_CASE("the tightest limit on the way up counts, and no other group's") {
  const ContainerLimits limits = limits_with("0::/a/b/c\n", {{"a/memory.max", "500"},
                                                             {"a/b/memory.max", "900"},
                                                             {"a/b/c/memory.max", "max"},
                                                             {"a/cpu.max", "400000 100000"},
                                                             {"a/b/cpu.max", "200000 100000"},
                                                             {"a/b/c/cpu.max", "max 100000"},
                                                             {"a/other/memory.max", "1"}});
  CHECK(limits.bytes == 500);
  CHECK(limits.cores == 2);
}

TEST_CASE("a container's own group may be mounted as the top") {
  CHECK(limits_with("2:cpu,cpuacct:/docker/4f2a\n",
                    {{"cpu,cpuacct/cpu.cfs_quota_us", "300000"}, {"cpu,cpuacct/cpu.cfs_period_us", "100000"}})
            .cores == 3);
}

TEST_CASE("without a limit there is none") {
  for (const char* groups : {"", "nonsense", "0::/\n", "1:cpu:/\n", "3:cpuset:/\n"}) {
    const ContainerLimits limits = limits_with(groups, {{"memory.max", "max"},
                                                        {"cpu.max", "max 100000"},
                                                        {"cpu/cpu.cfs_quota_us", "-1"},
                                                        {"cpu/cpu.cfs_period_us", "100000"}});
    CHECK((std::isinf(limits.bytes) && std::isinf(limits.cores)));
  }
}

}  // namespace

}  // namespace tateti::test
