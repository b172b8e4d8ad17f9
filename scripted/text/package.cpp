#include "scripted/text/package.hpp"

#include <minizip/unzip.h>

#include <cstdio>
#include <map>
#include <utility>

#include "scripted/text/problems.hpp"

namespace tateti::office {
namespace {

/// By how a namespace's name ends, which serves Word's strict and transitional forms alike.
constexpr std::pair<std::string_view, std::string_view> customary_prefixes[] = {
    {"/wordprocessingml/2006/main", "w"},
    {"/wordprocessingml/main", "w"},
    {"/officeDocument/2006/math", "m"},
    {"/officeDocument/math", "m"},
    {"/markup-compatibility/2006", "mc"},
    {"/drawingml/2006/diagram", "dgm"},
    {"/drawingml/2006/main", "a"},
    {"/drawingml/2006/picture", "pic"},
    {"/drawingml/2006/chart", "c"},
    {"schemas-microsoft-com:vml", "v"},
    {":xmlns:office:1.0", "office"},
    {":xmlns:text:1.0", "text"},
    {":xmlns:style:1.0", "style"},
    {":xmlns:table:1.0", "table"},
    {":xmlns:drawing:1.0", "draw"},
    {":xmlns:svg-compatible:1.0", "svg"},
    {"/spreadsheetml/2006/main", ""},
    {"/spreadsheetml/main", ""},
    {"/officeDocument/2006/relationships", "r"},
    {"/officeDocument/relationships", "r"},
    {":xmlns:xsl-fo-compatible:1.0", "fo"}};

/// From the file's prefix to the customary one.
using Prefixes = std::map<std::string, std::string_view, std::less<>>;

void rename_prefix(auto named, const Prefixes& prefixes) {
  const std::string_view name = named.name();
  const std::size_t colon = name.find(':');
  const bool is_bare = colon == std::string_view::npos;
  const auto found = prefixes.find(is_bare ? "" : name.substr(0, colon));
  if (found == prefixes.end() || found->first == found->second) return;
  const std::string prefix = found->second.empty() ? "" : std::string(found->second) + ":";
  named.set_name((prefix + std::string(name.substr(is_bare ? 0 : colon + 1))).c_str());
}

/// pugixml knows no namespaces. It parses any depth, too, but the readers recurse.
void settle_prefixes(Xml element, Prefixes& prefixes, std::size_t depth) {
  if (depth > most_xml_depth) fail(problems::document_too_deep(most_xml_depth));
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const std::string_view name = attribute.name();
    if (name != "xmlns" && !name.starts_with("xmlns:")) continue;
    for (const auto& [ending, prefix] : customary_prefixes)
      if (std::string_view(attribute.value()).ends_with(ending))
        prefixes[std::string(name == "xmlns" ? "" : name.substr(6))] = prefix;
  }
  rename_prefix(element, prefixes);
  for (const pugi::xml_attribute attribute : element.attributes())
    if (std::string_view(attribute.name()).find(':') != std::string_view::npos)
      rename_prefix(attribute, prefixes);
  for (const Xml child : element.children())
    if (child.type() == pugi::node_element) settle_prefixes(child, prefixes, depth + 1);
}

unzFile open_in_memory(std::string_view bytes) {
  zlib_filefunc64_def files{};
  fill_fopen64_filefunc(&files);
  files.zopen64_file = [](void*, const void* name, int) -> void* {
    const auto memory = *static_cast<const std::string_view*>(name);
    return fmemopen(const_cast<char*>(memory.data()), memory.size(), "rb");
  };
  return unzOpen2_64(&bytes, &files);
}

}  // namespace

void reject_large_document() { fail(problems::document_too_large(most_unpacked_bytes >> 20)); }

Package::Package(std::string_view bytes, std::size_t most_unpacked)
    : archive_(open_in_memory(bytes), unzClose), most_unpacked_(most_unpacked) {
  if (!archive_) fail(problems::document_damaged());
}

bool Package::has(const std::string& name) {
  constexpr int ignoring_case = 2;
  return unzLocateFile(archive_.get(), name.c_str(), ignoring_case) == UNZ_OK;
}

std::optional<std::string> Package::unpack(const std::string& name) {
  if (!has(name)) return std::nullopt;
  unz_file_info64 entry{};
  unzGetCurrentFileInfo64(archive_.get(), &entry, nullptr, 0, nullptr, 0, nullptr, 0);
  if ((entry.flag & 1) != 0) fail(problems::document_encrypted());
  // minizip never gives more than the size that an entry declares.
  if (entry.uncompressed_size > most_unpacked_ - unpacked_)
    fail(problems::document_too_large(most_unpacked_ >> 20));
  std::string bytes(static_cast<std::size_t>(entry.uncompressed_size), '\0');
  unpacked_ += bytes.size();
  if (unzOpenCurrentFile(archive_.get()) != UNZ_OK ||
      std::cmp_not_equal(
          unzReadCurrentFile(archive_.get(), bytes.data(), static_cast<unsigned>(bytes.size())),
          bytes.size()) ||
      unzCloseCurrentFile(archive_.get()) != UNZ_OK)
    fail(problems::document_damaged());
  return bytes;
}

Xml Package::xml(const std::string& name) {
  const auto bytes = unpack(name);
  if (!bytes) return {};
  pugi::xml_document& part = parts_.emplace_back();
  if (!part.load_buffer(bytes->data(), bytes->size(), pugi::parse_default | pugi::parse_ws_pcdata))
    fail(problems::document_damaged());
  Prefixes prefixes;
  settle_prefixes(part.document_element(), prefixes, 1);
  return part.document_element();
}

std::vector<Link> links_of(Package& package, const std::filesystem::path& from) {
  std::vector<Link> links;
  for (const Xml link :
       package.xml((from.parent_path() / "_rels" / from.filename()).string() + ".rels").children())
    links.push_back(
        {link.attribute("Id").value(), link.attribute("Type").value(),
         (from.parent_path() / link.attribute("Target").value()).lexically_normal().relative_path()});
  return links;
}

std::string linked_part(Package& package, const std::filesystem::path& from, std::string_view kind) {
  for (const Link& link : links_of(package, from))
    if (link.type.ends_with(kind)) return link.part;
  return {};
}

bool is_open_document(Package& package, const std::string& kind) {
  if (!package.unpack("mimetype").value_or("").starts_with("application/vnd.oasis.opendocument." + kind))
    return false;
  if (package.unpack("META-INF/manifest.xml").value_or("").find(":encryption-data") != std::string::npos)
    fail(problems::document_encrypted());
  return true;
}

}  // namespace tateti::office
