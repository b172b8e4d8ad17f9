// From a file, or its bytes, to a `Source`.
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "scripted/text/problems.hpp"
#include "tateti/source.hpp"

namespace tateti {
namespace {

[[noreturn]] void reject_unreadable() {
  if (errno == ENOENT) fail(problems::file_missing());
  if (errno == EISDIR) fail(problems::file_directory());
  fail(problems::file_unreadable(std::errc{errno}));
}

std::string read_bytes(const std::string& path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) reject_unreadable();
  std::string bytes;
  std::array<char, 1 << 14> buffer{};
  while (std::feof(file) == 0 && bytes.size() <= most_file_bytes) {
    bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
    if (std::ferror(file) != 0) reject_unreadable();
  }
  return bytes;
}

}  // namespace

Source source_of(const std::string& path, std::string_view bytes) {
  return with_file_name(path, [&] {
    if (bytes.size() > most_file_bytes)
      fail(problems::file_too_large(std::to_string(most_file_bytes >> 20) + " MiB"));
    Source source(path, bytes);
    if (source.text().find_first_not_of(" \t\r\n") == std::string::npos) fail(problems::file_empty());
    return source;
  });
}

Source read_source(const std::string& path) {
  return source_of(path, with_file_name(path, [&] { return read_bytes(path); }));
}

}  // namespace tateti
