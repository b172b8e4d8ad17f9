// Files that are not plain text: the documents that can be read, and what to say of the rest.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tateti/source.hpp"

namespace tateti {

struct Document {
  std::string text{};        ///< a line for each paragraph, or for each row of a sheet
  std::size_t pictures = 0;  ///< which were not read
  std::vector<Sheet> sheets{};
};

/// Reads a .docx, .odt, .xlsx or .ods, known by its content. Throws a `Failure` that names any other kind of
/// document or picture; gives nothing for bytes that may be text.
std::optional<Document> read_document(std::string_view bytes);

/// A document's text with its soft line breaks as line ends.
std::string plain_text(std::string_view text);

}  // namespace tateti
