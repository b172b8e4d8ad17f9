// What the commands say for themselves.
#include "report/words/words.hpp"

namespace tateti {

std::span<const Message> command_messages() {
  static constexpr Message messages[] = {
      {"done.wrote", "Wrote {0}.", "Se escribió {0}."},
      {"done.pruned", "Removed {0} stale {0|entry|entries} from {1}.",
       "{0|Se quitó|Se quitaron} {0} {0|entrada obsoleta|entradas obsoletas} de {1}."},
      {"done.no-fix", "No fix to apply.", "No hay ningún arreglo que aplicar."},
      {"done.fixed", "Applied {0} {0|fix|fixes}, and checked the result.",
       "{0|Se aplicó|Se aplicaron} {0} {0|arreglo|arreglos}, y se comprobó el resultado."},
      {"done.would-fix", "{0} {0|fix|fixes} would be applied; the file is unchanged.",
       "{0|Se aplicaría|Se aplicarían} {0} {0|arreglo|arreglos}; el archivo no cambió."},
      {"done.errors-left", "Errors remain; `tateti verify` lists them.",
       "Quedan errores; `tateti verify` los enumera."},
      {"done.completed", "The completed strategy has {0} lines. It was checked: no error and no warning.",
       "La estrategia completa tiene {0} líneas. Se comprobó: sin errores ni avisos."},
      {"done.one-side", "That holds with `--side {0}`; the other side was left as it was.",
       "Eso vale con `--side {0}`; la otra parte quedó como estaba."},
      {"done.new-table",
       "The table is written anew, in the layout of `export`, without other columns or unused rows.",
       "La tabla se escribió de nuevo, con el formato de `export`, sin otras columnas ni filas sin uso."},
      {"done.rewritten",
       "The old text could not be worked around, so it is kept as comments and replaced by perfect play.",
       "No se pudo aprovechar el texto anterior, así que queda como comentarios y lo reemplaza el juego "
       "perfecto."},
      {"export.game", "{0}, line {1}: {2}", "{0}, línea {1}: {2}"},
      {"export.gaps",
       "The strategy has no legal move in {0} {0|position|positions}, so the table has no row there.",
       "La estrategia no tiene jugada legal en {0} {0|posición|posiciones}, así que ahí la tabla no tiene "
       "fila."},
      {"progress.reaching", "finding the positions: ply {0}, {1}.{2} s",
       "buscando las posiciones: turno {0}, {1},{2} s"},
      {"progress.solving", "solving: ply {0}, {1}.{2} s", "resolviendo: turno {0}, {1},{2} s"},
      {"progress.checking", "checking: {0}%, {1}.{2} s", "comprobando: {0} %, {1},{2} s"},

      {"game.start", "`{0}`: with perfect play, the first player has {1}.",
       "`{0}`: con juego perfecto, el primer jugador consigue {1}."},
      {"game.positions", "{0} positions. For the side to move, {1} are won, {2} lost and {3} drawn.",
       "{0} posiciones. Para quien mueve, {1} están ganadas, {2} perdidas y {3} son tablas."},
      {"game.folded", "{0} up to symmetry; the game has {1} {1|symmetry|symmetries}.",
       "{0} salvo simetría; el juego tiene {1} {1|simetría|simetrías}."},
      {"game.checked", "Checked: every position's value follows from its moves.",
       "Comprobado: el valor de cada posición se deduce de sus jugadas."},
      {"game.openings", "Openings:", "Aperturas:"},
      {"game.histogram", "Won and lost positions by plies to the end (at most {0}):",
       "Posiciones ganadas y perdidas según los turnos que faltan (como mucho {0}):"},
      {"game.plies", "({0} plies)", "({0} turnos)"},
      {"game.to-move", "{0} is to move, and has {1}.", "Le toca a {0}, que consigue {1}."},
      {"game.won-by", "The game is over: {0} has won.", "La partida terminó: ganó {0}."},
      {"game.drawn", "The game is over: it is a draw.", "La partida terminó en tablas."},
      {"game.starts-from", "the start is {0}", "la posición inicial es {0}"},
      {"game.wins-for", "Winning sets for {0}: {1}", "Conjuntos ganadores para {0}: {1}"},
      {"graph.win", "win in {0}", "gana en {0}"},
      {"graph.loss", "loss in {0}", "pierde en {0}"},
      {"graph.stops", "no move", "sin jugada"},
      {"graph.other-side", "This is the graph going first; `--side second` gives the other.",
       "Este es el grafo jugando primero; `--side second` da el otro."},

      {"play.welcome", "You play {0}, under the rules `{1}`. X goes first.",
       "Usted juega con {0}, con las reglas `{1}`. Empieza X."},
      {"play.commands", "Type a cell to place a piece, two cells to slide one, `hint`, `undo` or `quit`.",
       "Escriba una casilla para poner una ficha, dos para desplazarla, `pista`, `deshacer` o `salir`."},
      {"play.prompt", "Your move:", "Su jugada:"},
      {"play.prompt-over", "`undo` or `quit`:", "`deshacer` o `salir`:"},
      {"play.reply", "{0} plays {1}.", "{0} juega {1}."},
      {"play.no-move", "The strategy has no move here: {0}.", "La estrategia no tiene jugada aquí: {0}."},
      {"play.you-win", "You win.", "Usted gana."},
      {"play.you-lose", "You lose.", "Usted pierde."},
      {"play.nothing-to-undo", "There is no move of yours to undo.",
       "No hay ninguna jugada suya que deshacer."},
  };
  return messages;
}

}  // namespace tateti
