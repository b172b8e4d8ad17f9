#include "report/page/card_svg.hpp"

#include "report/formats/escape.hpp"
#include "report/page/board_svg.hpp"
#include "report/words/catalogue/page.hpp"
#include "report/words/printable.hpp"

namespace tateti {
namespace {

std::string sign_class(CardSign sign) {
  constexpr const char* classes[] = {"ours", "rivals", "empty", "ignored", "move"};
  return std::string("class=\"") + classes[static_cast<std::size_t>(sign)] + "\"";
}

std::string sign_shape(CardSign sign, const std::string& name) {
  if (sign == CardSign::empty) return cell_plate(name);
  if (sign == CardSign::move) return R"(<rect x="-33" y="-33" width="66" height="66" rx="8"/>)";
  return sign == CardSign::ignored ? R"(<rect x="-36" y="-36" width="72" height="72" rx="14"/><text>?</text>)"
                                   : R"(<circle r="29"/>)";
}

}  // namespace

std::string card_svg(const Words& words, const Rules& rules, Names names, const Position& position,
                     CellSet ignored, std::span<const Move> moves) {
  std::string label = words(msg::page_board);
  std::string svg;
  for (const Cell cell : rules.cells()) {
    const CardSign sign = position.mover().has(cell)    ? CardSign::ours
                          : position.waiter().has(cell) ? CardSign::rivals
                          : ignored.has(cell)           ? CardSign::ignored
                                                        : CardSign::empty;
    const std::string name = printable(names[index(cell)]);
    std::string shape = sign_shape(sign, name);
    // A slide is named by its piece's cell too.
    if (sign == CardSign::ours && display_width(name) <= 2)
      shape += "<text>" + markup_escaped(name) + "</text>";
    svg += group_at(rules, cell, sign_class(sign), shape);
    label += std::string(" ") + (sign == CardSign::ours     ? "●"
                                 : sign == CardSign::rivals ? "○"
                                 : sign == CardSign::empty  ? "."
                                                            : "?");
  }
  for (const Move move : moves)
    svg += group_at(rules, move.to, sign_class(CardSign::move),
                    sign_shape(CardSign::move, "") + (move.is_slide() ? slide_arrow(rules, move) : ""));
  return board_ground(rules, label) + svg + "</svg>";
}

std::string card_sign_svg(CardSign sign) {
  return R"(<svg class="board" aria-hidden="true" viewBox="-40 -40 80 80"><g )" + sign_class(sign) + ">" +
         sign_shape(sign, "A") + "</g></svg>";
}

}  // namespace tateti
