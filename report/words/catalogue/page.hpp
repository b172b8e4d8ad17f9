// The HTML page.
#pragma once

#include "report/words/catalogue/message.hpp"

namespace tateti {

namespace msg {

inline constexpr Message<> page_title{"Verification report", "Informe de verificación"};
inline constexpr Message<Number> page_more_errors{"and {0} more, below", "y {0} más, abajo"};
inline constexpr Message<Text, Text> page_add_reply{"{0}, answer {1}", "{0}, responder a {1}"};
inline constexpr Message<> page_board{"Board", "Tablero"};
inline constexpr Message<Number> page_short_win{"W{0}", "G{0}"};
inline constexpr Message<Number> page_short_loss{"L{0}", "P{0}"};
inline constexpr Message<Text, Number> page_map_left_out{
    "{0}: the {1} deepest situations are left out of the tree and of play, to keep the page small.",
    "{0}: las {1} situaciones más profundas quedan fuera del árbol y del juego, para que la página sea "
    "liviana."};
inline constexpr Message<Number> page_lines_left_out{
    "{0} more lines are left out, to keep the page small.",
    "Quedan fuera {0} líneas más, para que la página sea liviana."};
inline constexpr Message<Number> page_files_left_out{
    "The last {0} {0|file is|files are} in this table only, to keep the page small.",
    "Para que la página sea liviana, {0} {0|archivo figura|archivos figuran} solo en esta tabla."};
inline constexpr Message<> page_reached{"reached", "se alcanza"};
inline constexpr Message<> page_not_reached{"never reached", "nunca se alcanza"};
inline constexpr Message<Number> page_in_games{"{0} {0|game|games}", "{0} {0|partida|partidas}"};
inline constexpr Message<> page_is_best{"✓ best", "✓ la mejor"};
inline constexpr Message<> page_not_best{"✗ not always best", "✗ no siempre la mejor"};

}  // namespace msg

/// Templates read a label as {{t.name}}, and the script as say("name").
struct PageLabel {
  std::string_view name;
  Wording wording;
};

inline constexpr PageLabel page_labels[] = {
    {"title", msg::page_title},
    {"footer", Message<>{"Every reply was played out and compared with the solved game.",
                         "Cada respuesta se jugó y se comparó con el juego resuelto."}},
    {"allows", Message<>{"What the game allows", "Lo que permite el juego"}},
    {"guarantees", Message<>{"What the strategy achieves", "Lo que logra la estrategia"}},
    {"change", Message<>{"What to change", "Qué hay que cambiar"}},
    {"nothing",
     Message<>{"Nothing that was checked needs to change.", "Nada de lo comprobado necesita cambios."}},
    {"rules", Message<>{"Rules", "Reglas"}},
    {"board", msg::page_board},
    {"findings", Message<>{"Findings", "Hallazgos"}},
    {"no-findings", Message<>{"There are none.", "No hay ninguno."}},
    {"legend", Message<>{"X goes first, and pieces are numbered in the order in which they were placed. ✓ "
                         "marks the best moves, and ✗ a worse one that the strategy makes.",
                         "Empieza X, y las fichas se numeran en el orden en que se pusieron. ✓ señala las "
                         "mejores jugadas, y ✗ una peor que hace la estrategia."}},
    {"before", Message<>{"before", "antes"}},
    {"after", Message<>{"after", "después"}},
    {"loop", Message<>{"From ↻ the moves repeat for ever.", "Desde ↻ las jugadas se repiten para siempre."}},
    {"witness", Message<>{"The game that shows it. The arrow keys step through it.",
                          "La partida que lo muestra. Las flechas del teclado la recorren."}},
    {"previous", Message<>{"Previous move", "Jugada anterior"}},
    {"next", Message<>{"Next move", "Jugada siguiente"}},
    {"pass", Message<>{"pass", "pasa"}},
    {"line", Message<Text>{"line {0}", "línea {0}"}},
    {"branches", Message<>{"Every branch", "Todas las ramas"}},
    {"branches-lead",
     Message<>{"Each move of the rival, the strategy's answer, how the games from there end, and what the "
               "position is worth to the strategy under perfect play.",
               "Cada jugada del rival, la respuesta de la estrategia, cómo terminan las partidas desde ahí, "
               "y cuánto vale la posición para la estrategia con juego perfecto."}},
    {"needs-script",
     Message<>{"The tree of branches needs JavaScript.", "El árbol de ramas necesita JavaScript."}},
    {"openings",
     Message<>{"Each opening, for the first player: W wins and L loses in that many moves; = draws.",
               "Cada apertura, para el primer jugador: G gana y P pierde en esa cantidad de jugadas; = son "
               "tablas."}},
    {"no-move", Message<>{"the strategy has no move", "la estrategia no tiene jugada"}},
    {"off-map",
     Message<>{"This line of play is left out of the page.", "Esta línea de juego no entra en la página."}},
    {"not-explorable", Message<>{"The branches and source of this file are left out, to keep the page small. "
                                 "A report on it alone has them.",
                                 "Las ramas y el texto de este archivo quedan fuera, para que la página sea "
                                 "liviana. Un informe solo sobre él los incluye."}},
    {"play", Message<>{"Play against it", "Juegue contra ella"}},
    {"strategy-side", Message<>{"The strategy's side", "El turno de la estrategia"}},
    {"strategy-first", Message<>{"The strategy goes first", "Empieza la estrategia"}},
    {"strategy-second", Message<>{"You go first", "Empieza usted"}},
    {"undo", Message<>{"Undo", "Deshacer"}},
    {"restart", Message<>{"New game", "Nueva partida"}},
    {"show-values", Message<>{"Show each move's true value", "Mostrar el valor real de cada jugada"}},
    {"your-move", Message<Text>{"Your move, as {0}.", "Le toca a usted, con {0}."}},
    {"strategy-plays", Message<Text>{"The strategy plays {0}.", "La estrategia juega {0}."}},
    {"strategy-stuck", Message<>{"The strategy has no move here.", "La estrategia no tiene jugada aquí."}},
    {"strategy-wins", Message<>{"The strategy wins.", "Gana la estrategia."}},
    {"you-win", Message<>{"You win.", "Gana usted."}},
    {"drawn", Message<>{"It is a draw.", "Son tablas."}},
    {"variants", Message<>{"Other rules", "Otras reglas"}},
    {"variants-lead", Message<>{"Ta-te-ti is played in several ways. The strategy holds under a variant if "
                                "none of its games there shows an error.",
                                "El Ta-te-ti se juega de varias maneras. La estrategia vale con una variante "
                                "si ninguna de sus partidas muestra un error en ella."}},
    {"source", Message<>{"The source", "El texto"}},
    {"source-lead", Message<>{"Each statement, with the games that reach it and whether its move is best. "
                              "Choose a line to see its board.",
                              "Cada instrucción, con las partidas que llegan a ella y si su jugada es la "
                              "mejor. Elija una línea para ver su tablero."}},
    {"line-after", Message<Text, Text>{"Line {0} first runs after {1}",
                                       "La línea {0} se ejecuta por primera vez tras {1}"}},
    {"line-at-start", Message<Text>{"Line {0} runs at the start", "La línea {0} se ejecuta al comienzo"}},
};

}  // namespace tateti
