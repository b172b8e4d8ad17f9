// Files as they are saved.

#include <numeric>

#include "scripted/jobs/fix.hpp"
#include "scripted/text/encoding.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

std::string with_each(std::string text, char old, const std::string& with) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
    text.replace(at, 1, with);
  return text;
}

TEST_CASE("every way of saving a script gives the same verdict, and `fix` keeps it") {
  const std::string clean = replaced(bundled("original.txt"), "SEGUN", "SEGÚN");
  const Strings expected = outline_of(verdict_of(clean));
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + clean, encode(clean, Encoding::windows1252),
        "\xFF\xFE" + encode(clean, Encoding::utf16le), "\xFE\xFF" + encode(clean, Encoding::utf16be),
        encode(clean, Encoding::utf16le), with_each(clean, '\n', "\r\n"), with_each(clean, '\n', "\r"),
        with_each(clean, ' ', "\u00A0"), with_each(clean, ' ', "\t"), replaced(clean, "Ú", "U\u0301"),
        lower_case(clean)}) {
    const FileVerdict file = verdict_of(bytes);
    CHECK(outline_of(file) == expected);
    CHECK(file.source->locate(first_of(file, Code::typo).span.begin) == Location{99, 19});
    Verifier verifier;
    const std::string fixed = fix(verifier, *file.source, Fixes::safe).text.bytes();
    REQUIRE(fixed.size() == bytes.size());
    CHECK(std::inner_product(bytes.begin(), bytes.end(), fixed.begin(), 0, std::plus{},
                             std::not_equal_to{}) == 2);
  }
}

TEST_CASE("what is not text is named for what it is") {
  const auto opened = [](const std::string& bytes) { return failure_of([&] { verdict_of(bytes); }); };
  CHECK_THAT(opened("%PDF-1.7\n"), has("PDF") && has("plain text"));
  CHECK_THAT(opened("{\\rtf1"), has("Word") && has("Save As"));
  CHECK_THAT(opened("\xD0\xCF\x11\xE0" + encode("WordDocument", Encoding::utf16le)), has(".doc or"));
  CHECK_THAT(opened("PK\x03\x04 xl/workbook.xml"), has("damaged"));
  CHECK_THAT(opened(std::string("\x7F"
                                "ELF\x02\x01\0\0\0",
                                9)),
             has("binary"));
  CHECK_THAT(opened("Dear diary,\nit rained all day.\n"), has("no instruction"));
  CHECK_THAT(opened("// only a comment\nGoing first:\n"), has("no instruction"));
}

}  // namespace
}  // namespace tateti::test
