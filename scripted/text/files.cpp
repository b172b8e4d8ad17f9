#include "scripted/text/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "tateti/source.hpp"

namespace tateti {
namespace {

[[noreturn]] void reject_unreadable() {
  if (errno == ENOENT) fail("file.missing");
  if (errno == EISDIR) fail("file.directory");
  fail("file.unreadable", {std::strerror(errno)});
}

std::string read_bytes(const std::string& path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) reject_unreadable();
  std::string bytes;
  std::array<char, 1 << 14> buffer{};
  while (std::feof(file) == 0) {
    bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
    if (std::ferror(file) != 0) reject_unreadable();
    check_file_size(bytes.size());
  }
  return bytes;
}

}  // namespace

void check_file_size(std::size_t bytes) {
  if (bytes > most_file_bytes) fail("file.too-large", {std::to_string(most_file_bytes >> 20) + " MiB"});
}

Source read_source(const std::string& path) {
  try {
    Source source(path, read_bytes(path));
    if (source.text().find_first_not_of(" \t\r\n") == std::string::npos) fail("file.empty");
    return source;
  } catch (Failure& failure) {
    failure.problem.file = path;
    throw;
  }
}

}  // namespace tateti
