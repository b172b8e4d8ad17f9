#include "scripted/program/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace tateti {
namespace {

constexpr std::array caught_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

std::array<std::atomic<pid_t>, 64> running_groups{};
std::atomic<bool> survives_interrupt = false;
std::atomic<bool> interrupted = false;

std::mutex guards_mutex;
int guards = 0;
std::array<struct sigaction, caught_signals.size()> displaced{};

void die_with_children(int signal) {
  if (signal == SIGINT && survives_interrupt && !interrupted.exchange(true)) return;
  for (const pid_t group : running_groups)
    if (group != 0) kill(-group, SIGKILL);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

SignalGuard::SignalGuard() {
  const std::scoped_lock lock(guards_mutex);
  if (guards++ > 0) return;
  for (std::size_t i = 0; i < caught_signals.size(); ++i) {
    sigaction(caught_signals[i], nullptr, &displaced[i]);
    if (displaced[i].sa_handler == SIG_DFL)
      std::signal(caught_signals[i], caught_signals[i] == SIGPIPE ? SIG_IGN : die_with_children);
  }
}

SignalGuard::~SignalGuard() {
  const std::scoped_lock lock(guards_mutex);
  if (--guards > 0) return;
  for (std::size_t i = 0; i < caught_signals.size(); ++i)
    sigaction(caught_signals[i], &displaced[i], nullptr);
}

void SignalGuard::watch(pid_t group) {
  for (std::atomic<pid_t>& slot : running_groups)
    if (pid_t expected = group_; slot.compare_exchange_strong(expected, group)) break;
  group_ = group;
}

void survive_first_interrupt() { survives_interrupt = true; }

bool was_interrupted() { return interrupted; }

}  // namespace tateti
