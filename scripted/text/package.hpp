// The zip archive of XML parts that an office document or a workbook is.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace tateti::office {

using Xml = pugi::xml_node;

/// docs/limits.md states the same numbers.
inline constexpr std::size_t most_unpacked_bytes = 16 << 20;
inline constexpr std::size_t most_xml_depth = 200;

/// Throws a `Failure` if the archive is damaged or encrypted, or goes over a limit.
class Package {
 public:
  /// `bytes` must outlive it.
  Package(std::string_view bytes, std::size_t most_unpacked);

  bool has(const std::string& name);
  /// Nothing if there is no such part.
  std::optional<std::string> unpack(const std::string& name);
  /// A part's root, which lives as long as the package; null if there is no such part.
  /// Names have their customary prefixes, such as "w:" and "text:", whichever the file chose.
  Xml xml(const std::string& name);

 private:
  std::unique_ptr<void, int (*)(void*)> archive_;
  std::deque<pugi::xml_document> parts_;
  std::size_t most_unpacked_;
  std::size_t unpacked_ = 0;
};

struct Link {
  std::string_view id;
  std::string_view type;
  std::string part;
};

/// The package's own links are those of "".
std::vector<Link> links_of(Package& package, const std::filesystem::path& from);
/// The part that `from` links to as its `kind`; empty if there is none.
std::string linked_part(Package& package, const std::filesystem::path& from, std::string_view kind);

/// `kind` is "text" or "spreadsheet". Throws a `Failure` if it is one, but encrypted.
bool is_open_document(Package& package, const std::string& kind);

[[noreturn]] void reject_large_document();

}  // namespace tateti::office
