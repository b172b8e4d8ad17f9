// The report for a pull request or a wiki.
#include "report/formats/markdown.hpp"

#include "report/formats/escape.hpp"
#include "report/formats/formats.hpp"
#include "report/words/catalogue/page.hpp"
#include "report/words/catalogue/verdicts.hpp"
#include "report/words/printable.hpp"
#include "report/words/remedies.hpp"
#include "report/words/roster.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

std::string paragraph(const std::string& text) { return text.empty() ? "" : markdown_escaped(text) + "\n\n"; }

std::string parts_table(const Words& words, const FileVerdict& file) {
  TextTable table{
      {words(msg::table_side), words(msg::table_game), words(msg::table_strategy), words(msg::table_games)}};
  for (const PartVerdict& part : file.parts)
    table.push_back({side_title(words, part.side), value_noun(words, part.game_value),
                     guarantee_sentence(words, file, part), games_phrase(words, part)});
  for (const Side side : file.not_covered)
    table.push_back({side_title(words, side), "", words(msg::part_not_covered), ""});
  return markdown_table(table);
}

std::string file_section(const Words& words, const FileVerdict& file, bool strict) {
  std::string text = "## " + paragraph(printable(file.path));
  if (const std::string hint = opening_hint(words, file); !hint.empty()) text += "> " + paragraph(hint);
  text += "**" + markdown_escaped(verdict_sentence(words, file, strict)) + "**\n\n";
  if (file.failure) return text;
  text += paragraph(advice_sentence(words, file));
  if (const Lines remedies = remedy_sentences(words, file, strict); !remedies.empty())
    text += paragraph(words(msg::remedy_heading) + ":") + markdown_list(remedies);
  text += parts_table(words, file);
  text += paragraph(words(msg::summary_rules, file.rules->name,
                          rules_sentence(words, *file.rules, file.naming.names),
                          naming_sentence(words, file.naming)));
  text += fenced(indented(draw_linked(*file.rules, file.naming.names), 0));
  for (const std::string& remark : remark_sentences(words, file)) text += "> " + paragraph(remark);
  for (const Listing& listing : reading_listings(words, file, most_listed_lines))
    text += "### " + paragraph(listing.title) + fenced(listing_text({}, listing));
  if (!file.variants.empty())
    text += "### " + paragraph(words(msg::summary_variants)) + markdown_table(variants_table(words, file));
  const auto shown = shown_findings(file, most_shown_findings);
  for (const Finding* finding : shown) {
    text += "### " + markdown_escaped(finding_label(words, file, *finding)) + " (" +
            severity_word(words, finding->severity) + " `" + std::string(name(finding->code)) + "`)\n\n" +
            paragraph(words.of(finding->reason)) + fenced(finding_body(words, {}, file, *finding));
  }
  if (shown.size() < file.findings.size())
    text += paragraph(words(msg::summary_left_out, file.findings.size() - shown.size()));
  return text;
}

std::string roster_section(const Words& words, const Verdict& verdict, bool strict) {
  TextTable table{roster_headings(words)};
  for (const FileVerdict& file : verdict.files) {
    RosterRow row = roster_row(words, file, strict);
    row.result_word = result_sign(row.result) + " " + row.result_word;
    table.push_back(row.cells());
  }
  return paragraph(totals_sentence(words, verdict)) + markdown_table(table);
}

}  // namespace

std::string markdown_list(std::span<const std::string> sentences) {
  std::string text;
  for (const std::string& sentence : sentences) text += "- " + markdown_escaped(sentence) + "\n";
  return text.empty() ? text : text + "\n";
}

std::string markdown_table(const TextTable& table) {
  std::string text;
  for (const auto& row : table) {
    for (const std::string& cell : row) text += "| " + markdown_escaped(cell) + " ";
    text += "|\n";
    if (&row == table.data()) text += "|" + join(std::vector<std::string>(row.size(), "---|"), "") + "\n";
  }
  return text + "\n";
}

std::string fenced(const std::string& text) {
  std::string fence = "```";
  while (text.find(fence) != std::string::npos) fence += '`';
  return fence + "text\n" + text + fence + "\n\n";
}

std::string render_markdown(const Verdict& verdict, const ReportOptions& options) {
  const Words words(options.language);
  std::string text = "# " + words(msg::page_title) + "\n\n";
  if (verdict.files.size() > 1) text += roster_section(words, verdict, options.strict);
  for (const FileVerdict& file : verdict.files) text += file_section(words, file, options.strict);
  text.pop_back();
  return text;
}

}  // namespace tateti
