// A reader for each kind of document. Each gives nothing for a package of another kind.
#pragma once

#include "scripted/text/document.hpp"
#include "scripted/text/paragraphs.hpp"

namespace tateti::office {

std::optional<Paragraphs> read_word(Package& package, Reading& reading);
std::optional<Paragraphs> read_open_document(Package& package, Reading& reading);
std::optional<Document> read_xlsx(Package& package);
std::optional<Document> read_ods(Package& package);

}  // namespace tateti::office
