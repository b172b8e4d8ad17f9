// Children have process groups of their own, so a signal that ends us must be passed on to them.
#pragma once

#include <sys/types.h>

namespace tateti {

/// While any exists, the signals that are still at their defaults are caught.
class SignalGuard {
 public:
  SignalGuard();
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;
  ~SignalGuard();

  /// This group, in place of the last one, is killed if we are. 0 is none.
  void watch(pid_t group);

 private:
  pid_t group_ = 0;
};

/// From now on, the first Ctrl-C under a guard only sets `was_interrupted`.
void survive_first_interrupt();
bool was_interrupted();

}  // namespace tateti
