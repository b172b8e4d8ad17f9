// The catalogue and the code that uses it must match.
#include <regex>
#include <set>

#include "report/words/words.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

std::set<std::string> matches_in(const std::string& text, const std::regex& pattern) {
  std::set<std::string> found;
  for (auto match = std::sregex_iterator(text.begin(), text.end(), pattern); match != std::sregex_iterator();
       ++match)
    found.insert((*match)[1]);
  return found;
}

TEST_CASE("every message is in both languages, with the same blanks") {
  std::set<std::string_view> keys;
  const std::regex blank(R"(\{(\d))");
  for (const Message& message : all_messages()) {
    CAPTURE(message.key);
    CHECK(keys.insert(message.key).second);
    CHECK_FALSE((message.english.empty() || message.spanish.empty()));
    CHECK(matches_in(std::string(message.english), blank) == matches_in(std::string(message.spanish), blank));
  }
}

TEST_CASE("every key in the source is in the catalogue, and every entry is used") {
  std::set<std::string> keys;
  std::set<std::string> topics;
  for (const Message& message : all_messages())
    topics.insert(keys.emplace(message.key).first->substr(0, message.key.find('.')));
  const Scratch scratch;
  const std::string found = scratch
                                .run(R"sh(cd "$PROJECT"
    grep -rhoE --include='*.?pp' --exclude-dir=catalogue '"[a-z]+\.[a-z-]+"' solver scripted report | tr -d '"'
    grep -hoE '\{\{t\.[a-z-]+' report/page/*.html | sed 's/{{t/page/'
    grep -hE 'say\(' report/page/*.js | grep -oE '"[a-z-]+"' | tr -d '"' | sed 's/^/maybe./')sh")
                                .out;
  std::set<std::string> unused = keys;
  for (const std::string& key : split(found)) {
    unused.erase(key.starts_with("maybe.") ? "page." + key.substr(6) : key);
    CAPTURE(key);
    if (topics.contains(key.substr(0, key.find('.'))) && !key.ends_with(".html")) CHECK(keys.contains(key));
  }
  // These are looked up by the name of a code, command or flag; tests of `explain` and `--help` visit them
  // all.
  const std::regex by_name(R"((code|explain|example|brief|detail|sample|flag)\..*)");
  std::erase_if(unused, [&](const std::string& key) { return std::regex_match(key, by_name); });
  CAPTURE(unused);
  CHECK(unused.empty());
}

TEST_CASE("plurals, lists and numbers") {
  const Words english(Language::english);
  CHECK(english("count.errors", 1) == "1 error");
  CHECK(english("count.errors", 1234567) == "1,234,567 errors");
  CHECK(Words(Language::spanish)("count.errors", 2500) == "2.500 errores");
  CHECK(english.list({"A", "B", "C"}, "word.or") == "A, B or C");
}

}  // namespace
}  // namespace tateti::test
