#include "report/cli/saving.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <tuple>

#include "report/words/catalogue/problems.hpp"

namespace tateti::cli {
namespace {

namespace fs = std::filesystem;

/// Holds back Ctrl-C and the like, so that no file is left half written and no temporary one behind.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

/// What to write, and what must still be there. The functions that take one return 0, or an error.
struct Saving {
  fs::path target;
  std::string_view bytes;
  std::optional<std::string_view> had;
};

/// No call of the system that is used here fails with this.
constexpr int edited_meanwhile = -1;

/// Contents are compared, since times are too coarse to show an edit and change without one.
bool was_edited(const Saving& saving) {
  if (!saving.had) return false;
  std::ifstream file(saving.target, std::ios::binary);
  std::string now(saving.had->size() + 1, '\0');
  file.read(now.data(), std::ssize(now));
  now.resize(static_cast<std::size_t>(file.gcount()));
  return now != *saving.had;
}

/// Where a chain of symbolic links ends, whether or not there is a file yet.
fs::path link_target(fs::path path) {
  constexpr int most_links = 40;
  std::error_code unknown;
  for (int links = 0; links < most_links && fs::is_symlink(path, unknown); ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

mode_t mode_for_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

int replace_file(const Saving& saving, const struct stat* old) {
  std::string temporary = (saving.target.parent_path() / ".tateti-XXXXXX").string();
  const int descriptor = mkstemp(temporary.data());
  if (descriptor < 0) return errno;
  if (old != nullptr)
    std::ignore = fchown(descriptor, old->st_uid, old->st_gid);  // Only root may give files away.
  int error = 0;
  if (fchmod(descriptor, old != nullptr ? old->st_mode & 07777 : mode_for_new_files()) != 0 ||
      !write_all(descriptor, saving.bytes) || fsync(descriptor) != 0)
    error = errno;
  if (close(descriptor) != 0 && error == 0) error = errno;
  if (error == 0 && was_edited(saving)) error = edited_meanwhile;
  if (error == 0 && rename(temporary.c_str(), saving.target.c_str()) != 0) error = errno;
  if (error != 0) unlink(temporary.c_str());
  return error;
}

/// The end is written first. A full disk or a quota refuses that part, while the old text is still whole.
int overwrite(int descriptor, std::string_view bytes) {
  const off_t old_size = lseek(descriptor, 0, SEEK_END);
  const off_t tail = std::max<off_t>(0, std::min<off_t>(old_size, std::ssize(bytes) - 1));
  const auto write_at = [&](off_t offset, std::string_view part) {
    return lseek(descriptor, offset, SEEK_SET) == offset && write_all(descriptor, part);
  };
  if (!write_at(tail, bytes.substr(static_cast<std::size_t>(tail)))) {
    const int error = errno;
    std::ignore = ftruncate(descriptor, old_size);
    return error;
  }
  const bool written = write_at(0, bytes.substr(0, static_cast<std::size_t>(tail))) &&
                       ftruncate(descriptor, std::ssize(bytes)) == 0 && fsync(descriptor) == 0;
  return written ? 0 : errno;
}

template <class Writer>
int with_open_file(const fs::path& path, int flags, Writer write) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags);
  if (descriptor < 0) return errno;
  const int error = write(descriptor);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

/// The file is a mount point, or its folder takes no new file.
bool forbids_only_replacing(int error) {
  return error == EBUSY || error == EXDEV || error == EACCES || error == EPERM || error == EROFS;
}

int save(const std::string& path, std::string_view bytes, std::optional<std::string_view> had) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) return errno;
  // A device or a pipe cannot be replaced, only written to.
  if (exists && (!S_ISREG(old.st_mode) || path.starts_with("/dev/std") || path.starts_with("/dev/fd/")))
    return with_open_file(path, O_APPEND, [&](int file) { return write_all(file, bytes) ? 0 : errno; });
  if (exists && access(path.c_str(), W_OK) != 0) return errno;

  const Uninterrupted guard;
  const Saving saving{link_target(path), bytes, had};
  if (!exists) return replace_file(saving, nullptr);
  // A replacement would leave the file's other names with the old text.
  if (old.st_nlink <= 1)
    if (const int error = replace_file(saving, &old); !forbids_only_replacing(error)) return error;
  if (was_edited(saving)) return edited_meanwhile;
  return with_open_file(saving.target, 0, [&](int file) { return overwrite(file, bytes); });
}

}  // namespace

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

void write_file(const std::string& path, std::string_view bytes, std::optional<std::string_view> had) {
  if (const int error = save(path, bytes, had); error != 0)
    fail(in_file(
        error == edited_meanwhile ? problems::output_edited() : problems::output_unwritable(std::errc{error}),
        path));
}

}  // namespace tateti::cli
