// The card: one sheet to learn a strategy from.
#include <algorithm>

#include "report/page/card_svg.hpp"
#include "report/page/html.hpp"
#include "report/page/page.hpp"
#include "report/words/catalogue/card.hpp"
#include "report/words/catalogue/commands.hpp"
#include "report/words/printable.hpp"
#include "tateti/geometry.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

/// With more boards than this, they are drawn smaller, across the whole page.
constexpr std::size_t most_roomy_boards = 8;

class CardWriter {
 public:
  CardWriter(const Card& card, const FileVerdict& file, Language language)
      : card_(card), file_(file), rules_(*file.rules), names_(file.naming.names), words_(language) {
    for (const CardSection& section : card.sections)
      for (const CardGroup& group : section.groups) boards_ += group.boards.size();
  }

  std::string page() {
    Json context;
    for (const CardSection& section : card_.sections) context["sections"].push_back(section_context(section));
    context["language"] = words_.language == Language::spanish ? "es" : "en";
    context["version"] = version();
    context["title"] = words_(msg::card_title, rules_.name);
    context["file"] = printable(file_.path);
    context["game"] = capitalised(rules_sentence(words_, rules_, names_));
    context["verdict"] = prose_html(verdict());
    context["look"] = look_of(result_of(file_));
    context["layout"] = is_dense() ? "dense" : card_.sections.size() == 2 ? "paired" : "single";
    for (const auto& [sign, meaning] : {std::pair{CardSign::ours, msg::card_key_ours},
                                        {CardSign::rivals, msg::card_key_rivals},
                                        {CardSign::empty, msg::card_key_empty},
                                        {CardSign::ignored, msg::card_key_ignored},
                                        {CardSign::move, msg::card_key_move}})
      if (sign != CardSign::ignored || has_ignored_)
        context["key"].push_back({{"svg", card_sign_svg(sign)}, {"meaning", words_(meaning)}});
    context["notes"] = notes();
    return fill_template("card.html", context);
  }

 private:
  bool is_dense() const { return boards_ > most_roomy_boards; }

  /// Notes are for the report: a card has nowhere to send its reader.
  std::string verdict() const {
    FileVerdict graver = file_;
    std::erase_if(graver.findings, [](const Finding& one) { return one.severity == Severity::note; });
    return verdict_sentence(words_, graver, false);
  }

  /// "a corner or B". A region is named if it stands for all of `among` that end there.
  std::string moves_phrase(std::vector<Move> moves, std::span<const Move> among) const {
    Lines items;
    for (const auto& [region, name] : {std::pair{centre_cells(rules_), msg::card_centre},
                                       {corner_cells(rules_), msg::card_corner},
                                       {side_cells(rules_), msg::card_side}}) {
      const auto is_there = [cells = region](Move move) { return !move.is_slide() && cells.has(move.to); };
      if (std::ranges::count_if(moves, is_there) == std::ranges::count_if(among, is_there) &&
          std::erase_if(moves, is_there) > 0)
        items.push_back(words_(name));
    }
    for (const Move move : moves) items.push_back(move_text(names_, move));
    return words_.list(items, msg::word_or, items.size());
  }

  /// For a sound strategy that goes second, by opening, since its worst case says little.
  std::string guarantee(const PartVerdict& part) const {
    const auto is_kept = [](const CardOpening& one) {
      return one.guaranteed && one.guaranteed->result == one.best.result;
    };
    if (part.side == Side::first || result_of(file_, part.side) != CheckResult::sound || !file_.proved ||
        !std::ranges::all_of(card_.openings, is_kept))
      return guarantee_sentence(words_, file_, part);
    std::vector<Move> all;
    for (const CardOpening& opening : card_.openings) all.push_back(opening.move);
    Lines clauses;
    for (const Result result : {Result::win, Result::draw, Result::loss}) {
      std::vector<Move> moves;
      Value slowest{result};
      for (const CardOpening& opening : card_.openings) {
        if (opening.best.result != result) continue;
        moves.push_back(opening.move);
        slowest.plies = std::max(slowest.plies, opening.guaranteed.value_or(slowest).plies);
      }
      if (moves.empty()) continue;
      clauses.push_back(
          words_(msg::card_sure_of,
                 moves.size() == all.size() ? words_(msg::card_any_opening) : moves_phrase(moves, all),
                 result == Result::win    ? value_noun(words_, slowest)
                 : result == Result::draw ? words_(msg::card_sure_draw)
                                          : words_(msg::card_lost_anyway)));
    }
    return join(clauses, "; ");
  }

  std::string reason(const CardExample& example) const {
    const std::string moves = words_.list(move_texts(names_, example.worst), msg::word_or, 4);
    if (!example.other) return words_(msg::card_reason, moves, value_verb(words_, example.value));
    return words_(msg::card_contrast, moves, value_verb(words_, example.value),
                  move_text(names_, example.other->move), value_verb(words_, example.other->value));
  }

  /// Games stop at text that was not understood, so what lies past it may well have a use.
  std::string why_no_example() const {
    const bool has_unread = std::ranges::any_of(file_.findings, [](const Finding& one) {
      return one.code == Code::unreadable || one.code == Code::cut_off;
    });
    return words_(has_unread ? msg::card_unread : msg::card_unused);
  }

  /// One rule, or a run of exceptions.
  Json rule_context(std::span<const CardRule> run) {
    const CardRule& rule = run.front();
    Lines lines;
    for (const std::string& line : rule.lines) lines.push_back(printable(line));
    if (lines.empty())
      lines = {run.size() == 1 ? words_(msg::card_exception, rule.number)
                               : words_(msg::card_exceptions, rule.number, run.back().number)};
    has_long_rule_ = has_long_rule_ || lines.size() > 1;
    lines[0] = capitalised(lines[0]);
    const bool is_faulty = std::ranges::any_of(run, &CardRule::is_faulty);
    has_faults_ = has_faults_ || is_faulty;
    Json context{{"number", std::to_string(rule.number) +
                                (run.size() > 1 ? "–" + std::to_string(run.back().number) : "")},
                 {"text", join(lines, "\n")},
                 {"faulty", is_faulty},
                 {"reason", rule.example || rule.lines.empty() ? Json(false) : Json(why_no_example())},
                 {"svg", false}};
    if (rule.example) {
      context["reason"] = reason(*rule.example);
      context["svg"] = card_svg(words_, rules_, names_, rule.example->position, {}, rule.example->moves);
    }
    return context;
  }

  Json list_context(const CardList& list, bool is_one_of_several) {
    Json rules = Json::array();
    for (std::span<const CardRule> rest = list.rules; !rest.empty();) {
      std::size_t length = 1;
      while (rest[0].lines.empty() && length < rest.size() && rest[length].lines.empty()) ++length;
      rules.push_back(rule_context(rest.first(length)));
      rest = rest.subspan(length);
    }
    return {{"from", is_one_of_several
                         ? Json(words_(msg::card_list_from, route_phrase(words_, names_, list.route)))
                         : Json(false)},
            {"rules", rules}};
  }

  Json group_context(const CardSection& section, const CardGroup& group) {
    Json boards = Json::array();
    for (const CardBoard& board : group.boards) {
      has_ignored_ = has_ignored_ || !board.ignored.empty();
      has_faults_ = has_faults_ || board.is_faulty;
      boards.push_back({{"number", board.number == 0 ? Json(false) : Json(board.number)},
                        {"svg", card_svg(words_, rules_, names_, board.position, board.ignored, board.moves)},
                        {"text", board.ignored.empty() ? words_.list(move_texts(names_, board.moves),
                                                                     msg::word_or, board.moves.size())
                                                       : capitalised(printable(board.words))},
                        {"faulty", board.is_faulty},
                        {"remark", !board.route.empty() ? Json(route_phrase(words_, names_, board.route))
                                   : board.turns        ? Json(false)
                                                        : Json(words_(msg::card_as_drawn))}});
    }
    const std::string heading = group.openings.empty() ? words_(msg::card_at_start)
                                : group.openings.size() == section.openings.size()
                                    ? words_(msg::card_after_any)
                                    : words_(section.sides.size() > 1           ? msg::card_after_either
                                             : section.sides[0] == Side::second ? msg::card_after
                                                                                : msg::card_after_reply,
                                             moves_phrase(group.openings, section.openings));
    return {{"heading", heading}, {"count", boards.size()}, {"boards", boards}};
  }

  Json section_context(const CardSection& section) {
    Json context{{"heading", section.sides.size() == 1 ? side_title(words_, section.sides[0])
                                                       : words_(msg::list_both_sides)},
                 {"guarantees", Json::array()},
                 {"turns", Json::array()},
                 {"lists", Json::array()},
                 {"exceptions", Json::array()}};
    for (const PartVerdict& part : file_.parts)
      if (std::ranges::count(section.sides, part.side) > 0)
        context["guarantees"].push_back(capitalised(
            (section.sides.size() > 1 ? side_title(words_, part.side) + ": " : "") + guarantee(part) + "."));
    for (const CardGroup& group : section.groups)
      context[group.boards[0].number == 0 ? "turns" : "exceptions"].push_back(group_context(section, group));
    for (const CardList& list : section.lists)
      context["lists"].push_back(list_context(list, section.lists.size() > 1));
    const bool has_script = !context["turns"].empty();
    Lines use;
    if (section.takes_wins) use.push_back(words_(msg::card_take_wins));
    if (has_script) use.push_back(words_(msg::card_use_boards));
    if (!section.lists.empty())
      use.push_back(words_(has_script ? msg::card_then_rules : msg::card_use_rules));
    context["use"] = join(use, " ");
    return context;
  }

  /// Where only some turns keep the game, the others would give wrong moves.
  std::string turns_note() const {
    constexpr std::array wordings{msg::card_left_right,       msg::card_top_bottom,   msg::card_half_turn,
                                  msg::card_falling_diagonal, msg::card_quarter_left, msg::card_quarter_right,
                                  msg::card_rising_diagonal};
    if (card_.turns.size() > wordings.size()) return words_(msg::card_note_turns);
    Lines ways;
    for (const BoardTurn turn : std::span(card_.turns).subspan(1))
      ways.push_back(words_(wordings.at(static_cast<std::size_t>(turn) - 1)));
    return words_(msg::card_note_some_turns, words_.list(ways, msg::word_or, ways.size()));
  }

  /// Only of what is on this card.
  Lines notes() const {
    const bool has_rules =
        std::ranges::any_of(card_.sections, [](const CardSection& one) { return !one.lists.empty(); });
    Lines all;
    for (const auto& [is_needed, note] : {std::pair{has_rules, words_(msg::card_note_choice)},
                                          {has_long_rule_, words_(msg::card_note_lines)},
                                          {boards_ > 0, words_(msg::card_note_groups)},
                                          {boards_ > 0 && card_.turns.size() > 1, turns_note()},
                                          {has_rules && has_slides(rules_), words_(msg::card_note_play)},
                                          {card_.terms.block, words_(msg::card_note_block)},
                                          {card_.terms.force, words_(msg::card_note_force)},
                                          {card_.terms.knight, words_(msg::card_note_knight)},
                                          {has_rules, words_(msg::card_note_values)},
                                          {has_faults_, words_(msg::card_note_faulty)}})
      if (is_needed) all.push_back(note);
    return all;
  }

  const Card& card_;
  const FileVerdict& file_;
  const Rules& rules_;
  Names names_;
  Words words_;
  std::size_t boards_ = 0;
  bool has_ignored_ = false;
  bool has_long_rule_ = false;
  bool has_faults_ = false;
};

}  // namespace

std::string render_card(const Card& card, const FileVerdict& verdict, Language language) {
  return CardWriter(card, verdict, language).page();
}

}  // namespace tateti
