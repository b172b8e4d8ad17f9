// The text of an .odt, as LibreOffice shows it with every tracked change accepted.
#include <algorithm>
#include <deque>
#include <utility>

#include "scripted/text/odt_styles.hpp"
#include "scripted/text/office_readers.hpp"
#include "scripted/text/problems.hpp"

namespace tateti::office {
namespace {

/// Deleted text, comments, descriptions of pictures, and what the text repeats or only declares.
constexpr std::string_view unshown_elements[] = {
    "text:tracked-changes", "office:annotation", "text:note-citation", "text:number",
    "text:ruby-text",       "svg:title",         "svg:desc",           "office:forms",
    "text:script",          "office:binary-data"};

class OdtReader {
 public:
  OdtReader(Reading& reading, Xml styles, Xml content)
      : reading_(reading), styles_(reading, styles, content) {}

  /// The body, a cell, a box or a note.
  Paragraphs story(Xml container) {
    Paragraphs paragraphs;
    std::optional<Item> outside_lists;
    blocks(container, outside_lists, paragraphs);
    return paragraphs;
  }

 private:
  using Item = OdtStyles::Item;

  struct Look {
    bool struck = false;
    bool hidden = false;
  };

  struct Line {
    Runs runs;
    bool after_space = true;  ///< spaces in the XML collapse, and those that start a paragraph go
  };

  bool is_unshown(Xml node) {
    const std::string_view name = node.name();
    reading_.spend(1 + name.size());
    return std::ranges::count(unshown_elements, name) > 0 || name.ends_with("-source") ||
           node.attribute("text:is-hidden").as_bool() ||
           (name == "text:section" && std::string_view(node.attribute("text:display").value()) == "none");
  }

  void blocks(Xml parent, std::optional<Item>& item, Paragraphs& into) {
    for (const Xml node : parent.children()) {
      const std::string_view name = node.name();
      if (is_unshown(node)) continue;
      if (name == "text:p" || name == "text:h") {
        Line line;
        const Look look = look_of(node, {});
        spans(node, look, line);
        if (look.hidden && line.runs.empty()) continue;
        reading_.add_paragraph(line.runs, styles_.place(node, item), into);
        if (item) item->numbered = false;
      } else if (name == "text:list") {
        if (item && std::exchange(item->numbered, false) && !(*item->counts)[item->level])
          styles_.count(*item);
        list(node, item, into);
      } else if (name == "text:numbered-paragraph") {
        numbered_paragraph(node, into);
      } else if (name == "table:table") {
        std::vector<TableRow> rows;
        gather_rows(node, rows);
        reading_.add_table(rows, into);
      } else if (name.starts_with("draw:")) {
        Runs anchor;
        drawing(node, anchor);
        into.insert(into.end(), anchor.boxes.begin(), anchor.boxes.end());
      } else {
        blocks(node, item, into);
      }
    }
  }

  /// The counts that a list at the top goes on with, or new ones.
  OdtStyles::Counts* counts_for(Xml list, Xml style) {
    OdtStyles::Counts* counts = lists_by_id_[list.attribute("text:continue-list").value()];
    if (counts == nullptr && list.attribute("text:continue-numbering").as_bool())
      counts = last_by_style_[style];
    if (counts == nullptr) counts = &counts_.emplace_back();
    if (const auto id = list.attribute("xml:id"); *id.value() != '\0') lists_by_id_[id.value()] = counts;
    return last_by_style_[style] = counts;
  }

  void list(Xml node, const std::optional<Item>& outer, Paragraphs& into) {
    reading_.spend(sizeof(OdtStyles::Counts));
    Xml style = styles_.list_style(node.attribute("text:style-name").value());
    if (style.empty() && outer) style = outer->style;
    const std::size_t level = outer ? std::min(outer->level + 1, OdtStyles::levels - 1) : 0;
    OdtStyles::Counts* counts = outer ? outer->counts : counts_for(node, style);
    for (const Xml entry : node.children()) {
      const Xml own = styles_.list_style(entry.attribute("text:style-override").value());
      std::optional item =
          Item{own.empty() ? style : own, level, counts, std::string_view(entry.name()) == "text:list-item",
               entry.attribute("text:start-value")};
      blocks(entry, item, into);
    }
  }

  void numbered_paragraph(Xml node, Paragraphs& into) {
    std::optional item = Item{
        styles_.list_style(node.attribute("text:style-name").value()),
        std::clamp<std::size_t>(node.attribute("text:level").as_uint(), 1, OdtStyles::levels) - 1,
        &loose_counts_[node.attribute("text:list-id").value()], true, node.attribute("text:start-value")};
    blocks(node, item, into);
  }

  /// Appends as many copies of `part` as the attribute asks for.
  template <class Part>
  void repeat(const Part& part, std::size_t cost, pugi::xml_attribute times, std::vector<Part>& into) {
    into.push_back(part);
    for (unsigned copy = 1, copies = times.as_uint(); copy < copies; ++copy) {
      reading_.spend(sizeof(Part) + cost);
      into.push_back(part);
    }
  }

  void gather_rows(Xml parent, std::vector<TableRow>& rows) {
    for (const Xml node : parent.children()) {
      if (std::string_view(node.name()) != "table:table-row") {
        gather_rows(node, rows);
        continue;
      }
      const std::size_t before_row = reading_.spent();
      TableRow row;
      unsigned spanned = 0;
      for (const Xml cell : node.children()) {
        const std::string_view name = cell.name();
        const auto times = cell.attribute("table:number-columns-repeated");
        if (name == "table:table-cell") {
          const std::size_t before_cell = reading_.spent();
          const Paragraphs text = story(cell);
          repeat(text, reading_.spent() - before_cell, times, row);
          spanned = std::max(cell.attribute("table:number-columns-spanned").as_uint(), 1U) - 1;
        } else if (name == "table:covered-table-cell") {
          // Under a cell from a row above, it keeps the columns in place.
          if (spanned == 0) repeat({}, 0, times, row);
          spanned -= std::min(spanned, times.as_uint(1));
        }
      }
      repeat(row, reading_.spent() - before_row, node.attribute("table:number-rows-repeated"), rows);
    }
  }

  Look look_of(Xml element, Look outer) {
    const std::string_view line = styles_.text_property(element, "style:text-line-through-style");
    const std::string_view display = styles_.text_property(element, "text:display");
    return {line.empty() ? outer.struck : line != "none", display.empty() ? outer.hidden : display == "none"};
  }

  void spans(Xml parent, Look look, Line& line) {
    for (const Xml node : parent.children()) {
      const std::string_view name = node.name();
      if (is_unshown(node)) continue;
      if (node.type() != pugi::node_element) {
        if (!look.hidden) characters(node.value(), look, line);
      } else if (name == "text:s" || name == "text:tab" || name == "text:line-break" || name == "text:note" ||
                 name.starts_with("draw:")) {
        if (!look.hidden) mark(node, look, line);
      } else {
        spans(node, look_of(node, look), line);
      }
    }
  }

  static void characters(std::string_view text, Look look, Line& line) {
    for (const char c : text) {
      const bool is_space = c == ' ' || c == '\t' || c == '\n' || c == '\r';
      if (!is_space || !line.after_space)
        line.runs.add(is_space ? " " : std::string_view(&c, 1), look.struck);
      line.after_space = is_space;
    }
  }

  void mark(Xml node, Look look, Line& line) {
    const std::string_view name = node.name();
    if (name.starts_with("draw:")) {
      drawing(node, line.runs);
      return;
    }
    line.after_space = false;
    if (name == "text:s") {
      const std::size_t spaces = node.attribute("text:c").as_uint(1);
      reading_.spend(spaces);
      line.runs.add(std::string(spaces, ' '));
    } else if (name == "text:tab") {
      line.runs.add("\t");
    } else if (name == "text:line-break") {
      reading_.spend(break_cost);
      line.runs.add_break();
    } else {
      line.runs.add_note(story(node.child("text:note-body")), look.struck);
    }
  }

  void drawing(Xml node, Runs& anchor) {
    const std::string_view name = node.name();
    if (name == "draw:frame" &&
        (!node.child("draw:object").empty() || !node.child("draw:object-ole").empty())) {
      anchor.add(unknown_sign);
    } else if (name == "draw:frame" && !node.child("draw:image").empty()) {
      ++reading_.pictures;
    } else if (name == "draw:frame" || name == "draw:g" || name == "draw:a") {
      for (const Xml part : node.children())
        if (!is_unshown(part)) drawing(part, anchor);
    } else {
      const std::size_t pictures = reading_.pictures;
      const Paragraphs box = story(node);
      reading_.add_box(box, reading_.pictures > pictures, anchor);
    }
  }

  Reading& reading_;
  OdtStyles styles_;
  std::deque<OdtStyles::Counts> counts_;
  std::map<std::string_view, OdtStyles::Counts*> lists_by_id_;
  std::map<Xml, OdtStyles::Counts*> last_by_style_;
  std::map<std::string_view, OdtStyles::Counts> loose_counts_;
};

}  // namespace

std::optional<Paragraphs> read_open_document(Package& package, Reading& reading) {
  if (!is_open_document(package, "text")) return std::nullopt;
  const Xml content = package.xml("content.xml");
  const Xml body = content.child("office:body").child("office:text");
  if (body.empty()) fail(problems::document_damaged());
  return OdtReader(reading, package.xml("styles.xml"), content).story(body);
}

}  // namespace tateti::office
