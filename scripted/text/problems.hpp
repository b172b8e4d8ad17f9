// What can be wrong with a file as text, or with names for cells.
#pragma once

#include "solver/support/problems.hpp"

namespace tateti::problems {

inline constexpr ProblemKind<> file_missing{"file.missing"};
inline constexpr ProblemKind<> file_directory{"file.directory"};
inline constexpr ProblemKind<std::errc> file_unreadable{"file.unreadable"};
inline constexpr ProblemKind<> file_empty{"file.empty"};
inline constexpr ProblemKind<> file_binary{"file.binary"};
inline constexpr ProblemKind<> file_encoding{"file.encoding"};
inline constexpr ProblemKind<Text> file_cannot_encode{"file.cannot-encode"};
inline constexpr ProblemKind<> file_word{"file.word"};
inline constexpr ProblemKind<> file_excel{"file.excel"};
inline constexpr ProblemKind<> file_office{"file.office"};
inline constexpr ProblemKind<> file_pdf{"file.pdf"};
inline constexpr ProblemKind<> file_picture{"file.picture"};

inline constexpr ProblemKind<> workbook_empty{"workbook.empty"};
inline constexpr ProblemKind<> document_damaged{"document.damaged"};
inline constexpr ProblemKind<> document_encrypted{"document.encrypted"};
inline constexpr ProblemKind<> document_flowchart{"document.flowchart"};
inline constexpr ProblemKind<Number> document_too_large{"document.too-large"};
inline constexpr ProblemKind<Number> document_too_deep{"document.too-deep"};

inline constexpr ProblemKind<Number, Text> cells_malformed{"cells.malformed"};

}  // namespace tateti::problems
