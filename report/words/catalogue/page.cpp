// The HTML page. Templates read these as {{t.name}}, and its script as say("name").
#include "report/words/words.hpp"

namespace tateti {

std::span<const Message> page_messages() {
  static constexpr Message messages[] = {
      {"page.title", "Verification report", "Informe de verificación"},
      {"page.footer", "Every reply was played out and compared with the solved game.",
       "Cada respuesta se jugó y se comparó con el juego resuelto."},
      {"page.allows", "What the game allows", "Lo que permite el juego"},
      {"page.guarantees", "What the strategy achieves", "Lo que logra la estrategia"},
      {"page.change", "What to change", "Qué hay que cambiar"},
      {"page.nothing", "Nothing that was checked needs to change.",
       "Nada de lo comprobado necesita cambios."},
      {"page.more-errors", "and {0} more, below", "y {0} más, abajo"},
      {"page.add-reply", "{0}, answer {1}", "{0}, responder a {1}"},
      {"page.rules", "Rules", "Reglas"},
      {"page.board", "Board", "Tablero"},
      {"page.findings", "Findings", "Hallazgos"},
      {"page.no-findings", "There are none.", "No hay ninguno."},
      {"page.legend",
       "X goes first, and pieces are numbered in the order in which they were placed. ✓ marks the best "
       "moves, and ✗ a worse one that the strategy makes.",
       "Empieza X, y las fichas se numeran en el orden en que se pusieron. ✓ señala las mejores jugadas, y ✗ "
       "una peor que hace la estrategia."},
      {"page.before", "before", "antes"},
      {"page.after", "after", "después"},
      {"page.loop", "From ↻ the moves repeat for ever.", "Desde ↻ las jugadas se repiten para siempre."},
      {"page.witness", "The game that shows it. The arrow keys step through it.",
       "La partida que lo muestra. Las flechas del teclado la recorren."},
      {"page.previous", "Previous move", "Jugada anterior"},
      {"page.next", "Next move", "Jugada siguiente"},
      {"page.pass", "pass", "pasa"},
      {"page.line", "line {0}", "línea {0}"},
      {"page.branches", "Every branch", "Todas las ramas"},
      {"page.branches-lead",
       "Each move of the rival, the strategy's answer, how the games from there end, and what the position "
       "is worth to the strategy under perfect play.",
       "Cada jugada del rival, la respuesta de la estrategia, cómo terminan las partidas desde ahí, y cuánto "
       "vale la posición para la estrategia con juego perfecto."},
      {"page.needs-script", "The tree of branches needs JavaScript.",
       "El árbol de ramas necesita JavaScript."},
      {"page.openings", "Each opening, for the first player: W wins and L loses in that many moves; = draws.",
       "Cada apertura, para el primer jugador: G gana y P pierde en esa cantidad de jugadas; = son tablas."},
      {"page.short-win", "W{0}", "G{0}"},
      {"page.short-loss", "L{0}", "P{0}"},
      {"page.no-move", "the strategy has no move", "la estrategia no tiene jugada"},
      {"page.off-map", "This line of play is left out of the page.",
       "Esta línea de juego no entra en la página."},
      {"page.map-left-out",
       "{0}: the {1} deepest situations are left out of the tree and of play, to keep the page small.",
       "{0}: las {1} situaciones más profundas quedan fuera del árbol y del juego, para que la página sea "
       "liviana."},
      {"page.lines-left-out", "{0} more lines are left out, to keep the page small.",
       "Quedan fuera {0} líneas más, para que la página sea liviana."},
      {"page.files-left-out",
       "The last {0} {0|file is|files are} in this table only, to keep the page small.",
       "Para que la página sea liviana, {0} {0|archivo figura|archivos figuran} solo en esta tabla."},
      {"page.not-explorable",
       "The branches and source of this file are left out, to keep the page small. A report on it alone has "
       "them.",
       "Las ramas y el texto de este archivo quedan fuera, para que la página sea liviana. Un informe solo "
       "sobre él los incluye."},
      {"page.play", "Play against it", "Juegue contra ella"},
      {"page.strategy-side", "The strategy's side", "El turno de la estrategia"},
      {"page.strategy-first", "The strategy goes first", "Empieza la estrategia"},
      {"page.strategy-second", "You go first", "Empieza usted"},
      {"page.undo", "Undo", "Deshacer"},
      {"page.restart", "New game", "Nueva partida"},
      {"page.show-values", "Show each move's true value", "Mostrar el valor real de cada jugada"},
      {"page.your-move", "Your move, as {0}.", "Le toca a usted, con {0}."},
      {"page.strategy-plays", "The strategy plays {0}.", "La estrategia juega {0}."},
      {"page.strategy-stuck", "The strategy has no move here.", "La estrategia no tiene jugada aquí."},
      {"page.strategy-wins", "The strategy wins.", "Gana la estrategia."},
      {"page.you-win", "You win.", "Gana usted."},
      {"page.drawn", "It is a draw.", "Son tablas."},
      {"page.variants", "Other rules", "Otras reglas"},
      {"page.variants-lead",
       "Ta-te-ti is played in several ways. The strategy holds under a variant if none of its games there "
       "shows an error.",
       "El Ta-te-ti se juega de varias maneras. La estrategia vale con una variante si ninguna de sus "
       "partidas muestra un error en ella."},
      {"page.source", "The source", "El texto"},
      {"page.source-lead",
       "Each statement, with the games that reach it and whether its move is best. Choose a line to see its "
       "board.",
       "Cada instrucción, con las partidas que llegan a ella y si su jugada es la mejor. Elija una línea "
       "para ver su tablero."},
      {"page.reached", "reached", "se alcanza"},
      {"page.not-reached", "never reached", "nunca se alcanza"},
      {"page.in-games", "{0} {0|game|games}", "{0} {0|partida|partidas}"},
      {"page.is-best", "✓ best", "✓ la mejor"},
      {"page.not-best", "✗ not always best", "✗ no siempre la mejor"},
      {"page.line-after", "Line {0} first runs after {1}",
       "La línea {0} se ejecuta por primera vez tras {1}"},
      {"page.line-at-start", "Line {0} runs at the start", "La línea {0} se ejecuta al comienzo"},
  };
  return messages;
}

}  // namespace tateti
