// Tables in .xlsx and .ods.

#include <nlohmann/json.hpp>

#include "tests/scripted/table/samples.hpp"
#include "tests/support/documents.hpp"

namespace tateti::test {
namespace {

std::string text_cell(const std::string& text) { return "<c t='inlineStr'><is><t>" + text + "</t></is></c>"; }

/// A sheet of notes, and then the table from B3 on, with its boards as numbers.
std::string moves_book(const SampleRows& rows) {
  return xlsx(
      {{"Notes", "<row>" + text_cell("Mine, since (May") + "</row>"},
       {"My moves", "<row r='3'><c r='B3' t='s'><v>0</v></c>" + text_cell("move") + "</row>" +
                        rows_text(rows, "",
                                  [](const SampleRow& row) {
                                    return "<row><c/><c><v>" +
                                           std::to_string(std::stoi(spelt(row.board, {"1", "2", "0"}))) +
                                           "</v></c><c><f>A1</f><v>" + std::to_string(row.move) +
                                           "</v></c></row>";
                                  })}},
      "<si><r><t>bo</t></r><r><t>ard</t></r><rPh><t>x</t></rPh></si>");
}

std::string ods_cell(const std::string& text) {
  return "<table:table-cell><text:p>" + text + "</text:p></table:table-cell>";
}

TEST_CASE("an .xlsx is read as its sheets show it") {
  const FileVerdict file = verdict_of(moves_book(sound_rows()), "t.xlsx");
  CHECK(games_of(file) == sound_games());
  CHECK(passes(file, true));
  CHECK(Source("t", xlsx({{"S", "<row><c r='AB1'><f>B1+1</f></c></row><row>" + text_cell("a_x000D_\n\"b\"") +
                                    "<c t='b'><v>1</v></c></row>"}}))
            .text() == repeated(",", 27) + "=B1+1\n\"a\u2028\"\"b\"\"\",TRUE" + repeated(",", 26) + "\n");
}

TEST_CASE("an .ods is read with its repeats, its spaces and its exact numbers") {
  const std::string blank_rows =
      "<table:table-row table:number-rows-repeated='1048000'><table:table-cell "
      "table:number-columns-repeated='16384'/></table:table-row>";
  const std::string rows = rows_text(sound_rows(), "", [](const SampleRow& row) {
    return "<table:table-row>" + ods_cell(spelt(row.board, {"X", "O", "<text:s/>"})) +
           for_cells(row, false, "",
                     [&](int cell) {
                       return std::string("<table:table-cell office:value='0.50") +
                              (cell == row.move ? "2" : "1") + "'><text:p>0,5</text:p></table:table-cell>";
                     }) +
           "</table:table-row>";
  });
  CHECK(games_of(verdict_of(ods(rows + blank_rows), "t.ods")) == sound_games());
  const Source source(
      "t", ods("<table:table-row table:number-rows-repeated='2'/><table:table-row-group><table:table-row "
               "table:number-rows-repeated='2'>"
               "<table:covered-table-cell "
               "table:number-columns-repeated='2'/><table:table-cell><office:annotation><text:p>no</text:p></"
               "office:annotation>"
               "<text:p>a<text:s "
               "text:c='2'/>b</text:p></table:table-cell></table:table-row></table:table-row-group>"));
  CHECK(source.text() == "\n\n,,a  b\n,,a  b\n");
  CHECK(source.cell_at(source.text().rfind('a')).value_or(SheetCell{}).name() == "Sheet1!C4");
}

TEST_CASE("a workbook that is blank, damaged or endless is refused") {
  const auto opened = [](const std::string& bytes) { return failure_of([&] { return Source("t", bytes); }); };
  CHECK_THAT(opened(xlsx({{"S", ""}})), has("blank"));
  CHECK_THAT(opened(xlsx({{"S", "<row><c t='s'><v>7</v></c></row>"}})), has("damaged"));
  CHECK_THAT(opened(xlsx({{"S", "<row r='4000000000'>" + text_cell("a") + "</row>"}})), has("64 MiB"));
  CHECK_THAT(opened(ods("<table:table-row table:number-rows-repeated='999999999'>" + ods_cell("a") +
                        "</table:table-row>")),
             has("64 MiB"));
}

TEST_CASE("of several sheets with tables, none is passed over in silence") {
  const auto row = [](const std::string& move) {
    return "<row>" + text_cell(".........") + text_cell(move) + "</row>";
  };
  const std::string book = xlsx({{"easy", row("B")}, {"hard", row("E")}});
  CHECK_THAT(failure_of([&] { verdict_of(book, "t.xlsx"); }), has("several tables (easy, hard)"));
  CHECK(verdict_of(book, {.column = "easy"}, "t.xlsx").count(Severity::error) >
        verdict_of(book, {.column = "hard!2"}, "t.xlsx").count(Severity::error));
}

TEST_CASE("every command points at the sheet and the cell, and none rewrites a workbook") {
  const SampleRows rows = with_a_blunder(sound_rows());
  const std::string cell =
      "C" + std::to_string(4 + std::ranges::find(rows, "OX..X....", &SampleRow::board) - rows.begin());
  const Scratch scratch;
  scratch.write("t.xlsx", moves_book(sound_rows()));
  REQUIRE(
      scratch.run("git init -q . && git add . && git -c user.name=t -c user.email=t@example.com commit -qm t")
          .status == 0);
  const std::string book = moves_book(rows);
  scratch.write("t.xlsx", book);
  for (const char* command :
       {"verify t.xlsx", "verify t.xlsx --format sarif", "verify t.xlsx --format github",
        "verify t.xlsx --format html", "diff --since HEAD t.xlsx"}) {
    const Ran ran = scratch.run(std::string("tateti ") + command);
    CHECK(ran.status == 1);
    CHECK_THAT(ran.out, has("My moves!" + cell));
  }
  CHECK_THAT(scratch.run("tateti verify t.xlsx").out, has("lists the cells to change"));
  CHECK_THAT(scratch.run("tateti diff --since HEAD t.xlsx --format html").out, has("table is the one under"));
  const auto findings =
      nlohmann::json::parse(scratch.run("tateti verify t.xlsx --format json").out)["files"][0]["findings"];
  CHECK(std::ranges::any_of(findings, [&](const auto& finding) {
    return finding["sheet"] == "My moves" && finding["cell"] == cell;
  }));
  CHECK(scratch.run("tateti fix --unsafe t.xlsx").out == "t.xlsx:My moves!" + cell + ": change `2` to `7`\n");
  for (const char* command : {"fix t.xlsx -o u.csv", "fix --diff t.xlsx", "complete t.xlsx -o u.xlsx"})
    CHECK(scratch.run(std::string("tateti ") + command).status == 2);
  CHECK(scratch.run("tateti complete t.xlsx -o u.csv && tateti verify --strict u.csv").status == 0);
  CHECK(scratch.read("u.csv").starts_with("\n\n,board,move\n"));
  CHECK(scratch.read("t.xlsx") == book);
}

}  // namespace
}  // namespace tateti::test
