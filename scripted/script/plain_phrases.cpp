// Moves and conditions in the plain form.
#include <utility>

#include "scripted/script/cell_names.hpp"
#include "scripted/script/printer.hpp"
#include "tateti/geometry.hpp"
#include "tateti/strings.hpp"

namespace tateti {
namespace {

struct Both {
  std::string_view english, spanish;
};

struct TacticWords {
  Both verb;
  Both relative;  ///< after "a move that"
};

/// From `Tactic::win` to `Tactic::safe`.
constexpr TacticWords tactic_words[] = {
    {{"WIN", "GANAR"}, {"WINS", "GANE"}},
    {{"BLOCK", "BLOQUEAR"}, {"BLOCKS", "BLOQUEE"}},
    {{"FORK", "BIFURCAR"}, {"FORKS", "BIFURQUE"}},
    {{"BLOCK A FORK", "BLOQUEAR UNA BIFURCACION"}, {"BLOCKS A FORK", "BLOQUEE UNA BIFURCACION"}},
    {{"MAKE TWO IN A LINE", "HACER DOS EN LINEA"}, {"MAKES TWO IN A LINE", "HAGA DOS EN LINEA"}},
    {{"FORCE A WIN NEXT TURN", "FORZAR LA VICTORIA EN EL PROXIMO TURNO"},
     {"FORCES A WIN NEXT TURN", "FUERCE LA VICTORIA EN EL PROXIMO TURNO"}},
    {{}, {"DOES NOT LET THE RIVAL WIN", "NO DEJE GANAR AL RIVAL"}}};

const TacticWords* words_for(Tactic tactic) {
  return tactic >= Tactic::win && tactic <= Tactic::safe
             ? &tactic_words[static_cast<std::size_t>(tactic) - static_cast<std::size_t>(Tactic::win)]
             : nullptr;
}

class Phraser {
 public:
  explicit Phraser(const PlainStyle& style) : style_(style), rules_(style.rules) {}

  std::string say(Both both) const {
    return std::string(style_.language == Language::english ? both.english : both.spanish);
  }

  std::string action(const Action& action) const {
    const bool names_mover = action.piece || action.from.cell != Cell::none;
    const Option& first = action.options.at(0);
    if (const TacticWords* words = words_for(first.tactic);
        words != nullptr && first.tactic != Tactic::safe && !names_mover && action.options.size() == 1 &&
        first.such_that.empty() && !first.first_cell)
      return say(words->verb);
    const bool is_path = first.from.cell != Cell::none && !names_mover && action.verb == Verb::either &&
                         first.such_that.empty();
    std::string text = say(action.verb == Verb::place              ? Both{"PLACE ", "PONER "}
                           : action.verb == Verb::slide || is_path ? Both{"MOVE ", "MOVER "}
                                                                   : Both{"PLAY ", "JUGAR "});
    if (action.piece) text += piece(action.piece->piece) + " ";
    if (action.from.cell != Cell::none) text += say({"FROM ", "DE "}) + name(action.from.cell) + " ";
    if (action.verb == Verb::slide)
      text += say({"TO ", "HACIA "});
    else if (!is_path && (action.verb == Verb::place || action.piece || style_.language == Language::spanish))
      text += say({"ON ", "EN "});
    for (const Option& one : action.options) {
      if (&one != &first) text += say(one.fallback ? Both{" BEFORE ", " ANTES QUE "} : Both{" OR ", " O "});
      const bool is_long = !one.such_that.empty() || one.tactic > Tactic::region;
      text += is_long && action.options.size() > 1 ? "(" + option(one) + ")" : option(one);
    }
    return text;
  }

  std::string condition(const Condition& condition) const {
    const bool no = condition.negated;
    const auto turned = [&](const std::string& text) {
      return no ? say({"NOT (", "NO ("}) + text + ")" : text;
    };
    return std::visit(
        Overloaded{
            [&](const Junction& junction) {
              std::vector<std::string> operands;
              for (const Condition& operand : junction.operands) operands.push_back(this->condition(operand));
              if (operands.size() == 1) return turned(operands[0]);
              return turned(
                  "(" +
                  join(operands, say(junction.all ? Both{") AND (", ") Y ("} : Both{") OR (", ") O ("})) +
                  ")");
            },
            [&](const PieceOn& test) {
              return piece(test.piece.value_or(PieceRef{}).piece) + (no ? " <> " : " = ") +
                     cells(test.cells, false);
            },
            [&](const CellsHeld& test) { return turned(held(test)); },
            [&](const CanPlay& test) {
              const Both can = test.who == Owner::ours
                                   ? (no ? Both{"I CANNOT", "NO PUEDO"} : Both{"I CAN", "PUEDO"})
                               : no ? Both{"THE RIVAL CANNOT", "EL RIVAL NO PUEDE"}
                                    : Both{"THE RIVAL CAN", "EL RIVAL PUEDE"};
              return say(can) + (test.action.options.empty() ? "" : " " + action(test.action));
            },
            [&](const Turns& turns) {
              return turned(say({"TURN", "TURNO"}) + (turns.onward ? " >= " : " = ") +
                            std::to_string(turns.first));
            },
            [&](Stage stage) {
              return turned(say(stage == Stage::placing   ? Both{"I AM PLACING", "ESTOY COLOCANDO"}
                                : stage == Stage::sliding ? Both{"I AM SLIDING", "ESTOY DESLIZANDO"}
                                                          : Both{"THE RIVAL HAS PLACED ONE PIECE",
                                                                 "EL RIVAL HA PUESTO UNA SOLA FICHA"}));
            },
            [&](const Pattern& pattern) { return turned(say({"BOARD = ", "TABLERO = "}) + marks(pattern)); },
        },
        condition.test);
  }

 private:
  std::string name(Cell cell) const { return name_in_script(style_.naming.names[index(cell)]); }

  std::string piece(Piece piece) const {
    if (piece.number != Piece::last_moved)
      return (piece.owner == Owner::ours ? "NF" : "RF") + std::to_string(piece.number);
    return say(piece.owner == Owner::ours ? Both{"MY LAST MOVE", "LA ULTIMA JUGADA MIA"}
                                          : Both{"THE RIVAL'S LAST MOVE", "LA ULTIMA JUGADA DEL RIVAL"});
  }

  struct RegionWords {
    CellSet cells;
    Both one, first, all;
  };
  std::array<RegionWords, 4> regions() const {
    return {{{rules_.cells(),
              {"ANY CELL", "CUALQUIER CASILLA"},
              {"THE FIRST FREE CELL", "LA PRIMERA CASILLA LIBRE"},
              {}},
             {centre_cells(rules_),
              {"THE CENTRE", "EL CENTRO"},
              {"THE FIRST FREE CENTRE", "EL PRIMER CENTRO LIBRE"},
              {"THE CENTRE", "EL CENTRO"}},
             {corner_cells(rules_),
              {"A CORNER", "UNA ESQUINA"},
              {"THE FIRST FREE CORNER", "LA PRIMERA ESQUINA LIBRE"},
              {"ALL THE CORNERS", "TODAS LAS ESQUINAS"}},
             {side_cells(rules_),
              {"A SIDE", "UN LADO"},
              {"THE FIRST FREE SIDE", "EL PRIMER LADO LIBRE"},
              {"ALL THE SIDES", "TODOS LOS LADOS"}}}};
  }

  std::string cells(const CellList& list, bool every) const {
    std::vector<std::string> items;
    for (const CellRef& cell : list.named) items.push_back(name(cell.cell));
    CellSet left = list.region;
    const auto all = regions();
    for (const RegionWords& region : std::span(all).subspan(1)) {
      if (region.cells.empty() || !left.covers(region.cells)) continue;
      items.push_back(say(every ? region.all : region.one));
      left = left - region.cells;
    }
    for (const Cell cell : left) items.push_back(name(cell));
    return join(items, say(every ? Both{" AND ", " Y "} : Both{" OR ", " O "}));
  }

  std::string held(const CellsHeld& test) const {
    if (test.cells.region == rules_.cells() && test.holder == Holder::nobody && test.every)
      return say({"THE BOARD IS EMPTY", "EL TABLERO ESTA VACIO"});
    const std::string which = cells(test.cells, test.every);
    if (test.holder >= Holder::ours)
      return say(test.holder == Holder::ours ? Both{"I HAVE ", "TENGO "}
                                             : Both{"THE RIVAL HAS ", "EL RIVAL TIENE "}) +
             which;
    const bool many = test.every && test.cells.all().size() > 1;
    return which + say(many ? Both{" ARE ", " ESTAN "} : Both{" IS ", " ESTA "}) +
           say(test.holder == Holder::nobody ? (many ? Both{"FREE", "LIBRES"} : Both{"FREE", "LIBRE"})
               : many                        ? Both{"TAKEN", "OCUPADAS"}
                      : Both{"TAKEN", test.cells.region == centre_cells(rules_) ? "OCUPADO" : "OCUPADA"});
  }

  std::string marks(const Pattern& pattern) const {
    std::string text;
    for (const Cell cell : rules_.cells()) {
      if (index(cell) > 0 && rules_.spots[index(cell)].row != rules_.spots[index(cell) - 1].row) text += '/';
      text += pattern.empty.has(cell)        ? "."
              : pattern.by_side[0].has(cell) ? "X"
              : pattern.by_side[1].has(cell) ? "O"
              : pattern.ours.has(cell)       ? say({"M", "N"})
              : pattern.rivals.has(cell)     ? say({"T", "R"})
                                             : "?";
    }
    return text;
  }

  std::string anchor(const Option& option, Both link) const {
    const Owner owner = option.anchor.owner.value_or(Owner::rivals);
    return say(link) + (option.anchor.number
                            ? piece({owner, *option.anchor.number})
                            : say(owner == Owner::ours ? Both{"MY PIECE", "MI FICHA"}
                                                       : Both{"THE RIVAL'S PIECE", "LA FICHA DEL RIVAL"}));
  }

  /// What follows a noun to say that the move must be this one too.
  std::string qualifier(const Option& option) const {
    if (option.tactic == Tactic::origin)
      return say(option.excluded ? Both{"THAT DOES NOT MOVE ", "QUE NO MUEVA "}
                                 : Both{"THAT MOVES ", "QUE MUEVA "}) +
             (option.anchor.number ? anchor(option, {})
                                   : say({"FROM ", "DE "}) + cells({{}, option.region}, false));
    if (option.excluded) return say({"EXCEPT ", "EXCEPTO "}) + noun(option);
    const TacticWords* words = words_for(option.tactic);
    return words != nullptr ? say({"THAT ", "QUE "}) + say(words->relative)
                            : say({"THAT IS ", "QUE SEA "}) + noun(option);
  }

  std::string noun(Option option) const {
    if (option.tactic == Tactic::cell)
      return (option.from.cell == Cell::none ? "" : name(option.from.cell) + "-") + name(option.to.cell);
    if (option.tactic == Tactic::pronoun) return say({"IT", "ELLA"});
    for (const RegionWords& region : regions())
      if (option.tactic == Tactic::region && option.region == region.cells)
        return say(option.first_cell ? region.first : region.one);
    option.excluded = false;
    if (std::exchange(option.first_cell, false)) return say(regions()[0].first) + " " + qualifier(option);
    if (option.tactic == Tactic::knight)
      return anchor(option, {"THE CELL A KNIGHT'S MOVE FROM ", "LA CASILLA A UN SALTO DE CABALLO DE "});
    if (option.tactic != Tactic::opposite) return say({"A MOVE ", "UNA JUGADA "}) + qualifier(option);
    return anchor(option, !corner_cells(rules_).covers(option.region) || option.region == rules_.cells()
                              ? Both{"THE CELL OPPOSITE ", "LA CASILLA OPUESTA A "}
                              : Both{"THE CORNER OPPOSITE ", "LA ESQUINA OPUESTA A "});
  }

  std::string option(const Option& option) const {
    std::string text = noun(option);
    for (const Option& also : option.such_that) text += " " + qualifier(also);
    return text;
  }

  const PlainStyle& style_;
  const Rules& rules_;
};

}  // namespace

std::string action_text(const PlainStyle& style, const Action& action) {
  return Phraser(style).action(action);
}

std::string header_text(const PlainStyle& style, const Condition& condition, bool is_else, bool by_symmetry) {
  const Phraser phraser(style);
  return phraser.say(is_else ? Both{"ELSE IF ", "SINO SI "} : Both{"IF ", "SI "}) +
         phraser.condition(condition) + (by_symmetry ? phraser.say({" BY SYMMETRY", " POR SIMETRIA"}) : "") +
         phraser.say({" THEN", " ENTONCES"});
}

std::string_view else_text(const PlainStyle& style) {
  return style.language == Language::english ? "ELSE" : "SINO";
}

}  // namespace tateti
