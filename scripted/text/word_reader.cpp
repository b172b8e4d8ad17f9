// The text of a .docx, as Word shows it with every tracked change accepted.
#include <algorithm>
#include <filesystem>
#include <utility>

#include "scripted/text/office_readers.hpp"
#include "scripted/text/problems.hpp"
#include "scripted/text/word_styles.hpp"
#include "tateti/strings.hpp"

namespace tateti::office {
namespace {

/// Word turns a typed `-->` into one of these.
std::string_view symbol_text(std::string_view font, const std::string& code) {
  constexpr std::string_view symbols[][3] = {
      {"Wingdings", "E0", "→"}, {"Wingdings", "E8", "→"}, {"Wingdings", "DF", "←"}, {"Wingdings", "E7", "←"},
      {"Symbol", "AE", "→"},    {"Symbol", "DE", "→"},    {"Symbol", "AC", "←"},    {"Symbol", "B9", "≠"},
      {"Symbol", "3D", "="},    {"Symbol", "B7", "•"}};
  for (const auto& [its_font, its_code, text] : symbols)
    if (font == its_font && code.ends_with(its_code)) return text;
  return unknown_sign;
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

class WordReader {
 public:
  WordReader(Package& package, const std::string& main, Reading& reading)
      : reading_(reading),
        styles_(reading, linked(package, main, "/styles"), linked(package, main, "/numbering")) {
    for (const auto& [kind, reference] :
         {std::pair{"/footnotes", "w:footnoteReference"}, {"/endnotes", "w:endnoteReference"}})
      for (const Xml note : linked(package, main, kind).children())
        notes_[{reference, note.attribute("w:id").value()}] = note;
  }

  Paragraphs story(Xml container) {
    Story story;
    visit_children(container, story);
    if (!story.runs.empty()) reading_.add_paragraph(story.runs, {}, story.paragraphs);
    if (story.in_field_code()) fail(problems::document_damaged());
    return std::move(story.paragraphs);
  }

 private:
  /// The body, a cell, a box or a note.
  struct Story {
    Paragraphs paragraphs;
    Runs runs;
    Xml paragraph;
    bool struck = false;
    std::size_t open_fields = 0;
    std::size_t in_code_from = 0;  ///< the outermost open field whose result has not begun, counted from 1

    bool in_field_code() const { return in_code_from > 0; }
  };

  static Xml linked(Package& package, const std::string& main, std::string_view kind) {
    const std::string name = linked_part(package, main, kind);
    if (name.empty()) return {};
    if (!package.has(name)) fail(problems::document_damaged());
    return package.xml(name);
  }

  bool is_removed(Xml properties) {
    return !reading_.child(properties, "w:del").empty() || !reading_.child(properties, "w:moveFrom").empty();
  }

  void visit_children(Xml parent, Story& story) {
    for (const Xml child : parent.children()) visit(child, story);
  }

  void visit(Xml node, Story& story) {
    const std::string_view name = node.name();
    reading_.spend(1 + name.size());
    if (name.ends_with("Pr") || is_one_of(name, {"w:del", "w:moveFrom", "w:rt"})) return;
    if (name == "w:p") {
      paragraph(node, story);
    } else if (name == "w:r" || name == "m:r") {
      if (styles_.is_on(node, story.paragraph, "w:vanish") || is_removed(reading_.child(node, "w:rPr")))
        return;
      story.struck = styles_.is_on(node, story.paragraph, "w:strike") ||
                     styles_.is_on(node, story.paragraph, "w:dstrike");
      visit_children(node, story);
    } else if (name == "w:tbl") {
      std::vector<TableRow> rows;
      gather_cells(node, rows);
      reading_.add_table(rows, story.paragraphs);
    } else if (name == "mc:AlternateContent") {
      // The same thing twice, for new and for old programs. Only an emoji is plainer in the old form.
      const Xml choice = reading_.child(node, "mc:Choice");
      const bool is_emoji = std::string_view(reading_.attribute(choice, "Requires").value()) == "w16se";
      visit_children(is_emoji ? reading_.child(node, "mc:Fallback") : choice, story);
    } else if (name == "w:fldChar") {
      field_mark(reading_.attribute(node, "w:fldCharType").value(), story);
    } else if (!story.in_field_code() && !add_text(node, story) && !add_drawing(node, story)) {
      visit_children(node, story);
    }
  }

  void paragraph(Xml node, Story& story) {
    story.paragraph = node;
    visit_children(node, story);
    // Without its mark, a paragraph runs on into the next, and takes no number.
    const Xml properties = reading_.child(node, "w:pPr");
    const bool is_drop_cap = is_one_of(
        reading_.attribute(reading_.child(properties, "w:framePr"), "w:dropCap").value(), {"drop", "margin"});
    if (is_drop_cap || is_removed(reading_.child(properties, "w:rPr")) ||
        (story.runs.empty() && styles_.is_on(properties, node, "w:vanish")))
      return;
    reading_.add_paragraph(story.runs, styles_.place(node), story.paragraphs);
  }

  void gather_cells(Xml parent, std::vector<TableRow>& rows) {
    for (const Xml child : parent.children()) {
      const std::string_view name = child.name();
      reading_.spend(1 + name.size());
      if (name == "w:tr" && is_removed(reading_.child(child, "w:trPr"))) continue;
      if (name == "w:tr") rows.emplace_back();
      if (name != "w:tc" || rows.empty())
        gather_cells(child, rows);
      else if (reading_.child(reading_.child(child, "w:tcPr"), "w:cellDel").empty())
        rows.back().push_back(story(child));
    }
  }

  /// A field is its code, which is not shown, and then its result. Fields nest.
  static void field_mark(std::string_view mark, Story& story) {
    if (mark == "begin") {
      ++story.open_fields;
      if (!story.in_field_code()) story.in_code_from = story.open_fields;
      return;
    }
    if (story.in_code_from == story.open_fields) story.in_code_from = 0;
    if (mark == "end" && story.open_fields > 0) --story.open_fields;
  }

  bool add_text(Xml node, Story& into) {
    const std::string_view name = node.name();
    const auto add = [&](std::string_view text) {
      reading_.spend(text.size());
      into.runs.add(text, into.struck);
    };
    if (name == "w:t" || name == "m:t") {
      for (const Xml piece : node.children()) add(piece.value());
    } else if (name == "w:tab" || name == "w:ptab") {
      add("\t");
    } else if (name == "w:br" || name == "w:cr") {
      reading_.spend(break_cost);
      into.runs.add_break();
    } else if (name == "w:noBreakHyphen") {
      add("-");
    } else if (name == "w:sym") {
      add(symbol_text(reading_.attribute(node, "w:font").value(),
                      upper_case(reading_.attribute(node, "w:char").value())));
    } else if (name == "w:footnoteReference" || name == "w:endnoteReference") {
      const auto note = notes_.find({name, reading_.attribute(node, "w:id").value()});
      if (note == notes_.end() || std::exchange(in_note_, true)) fail(problems::document_damaged());
      into.runs.add_note(story(note->second), into.struck);
      in_note_ = false;
    } else if (name == "w:altChunk") {
      into.paragraphs.emplace_back(unknown_sign);
    } else if (name == "w:object" ||
               (name.starts_with("m:") &&
                !is_one_of(name, {"m:oMathPara", "m:oMath", "m:sSub", "m:e", "m:sub"}))) {
      add(unknown_sign);
    } else {
      return false;
    }
    return true;
  }

  bool add_drawing(Xml node, Story& into) {
    const std::string_view name = node.name();
    if (name == "dgm:relIds") fail(problems::document_flowchart());  // SmartArt
    if (is_one_of(name, {"pic:pic", "v:imagedata", "c:chart", "v:textpath", "a:txSp"})) {
      ++reading_.pictures;
    } else if (name == "w:txbxContent") {
      const std::size_t pictures = reading_.pictures;
      const Paragraphs box = story(node);
      reading_.add_box(box, reading_.pictures > pictures, into.runs);
    } else {
      return false;
    }
    return true;
  }

  Reading& reading_;
  WordStyles styles_;
  std::map<std::pair<std::string_view, std::string_view>, Xml> notes_;  ///< by reference and id
  bool in_note_ = false;
};

}  // namespace

std::optional<Paragraphs> read_word(Package& package, Reading& reading) {
  std::string main = linked_part(package, "", "/officeDocument");
  if (main.empty()) main = "word/document.xml";
  const Xml body = package.xml(main).child("w:body");
  if (body.empty()) return std::nullopt;
  return WordReader(package, main, reading).story(body);
}

}  // namespace tateti::office
