// A file as the editor holds it, and the way back. The editor knows one line ending, and counts in UTF-16.
#pragma once

#include "tateti/source.hpp"

namespace tateti::workbench {

std::string editor_text(const Source& source);

/// The file once its editor holds `typed`. It keeps its form and its encoding, and each line its ending.
Source revised(const Source& opened, std::string_view typed);

/// From offsets in a source, which must outlive this, to those in its `editor_text`.
class EditorOffsets {
 public:
  explicit EditorOffsets(const Source& source);

  std::size_t operator()(std::size_t offset) const;

 private:
  const Source& source_;
  std::vector<std::size_t> line_starts_;
};

}  // namespace tateti::workbench
