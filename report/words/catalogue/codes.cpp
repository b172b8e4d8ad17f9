#include "report/words/catalogue/codes.hpp"

#include <algorithm>

namespace tateti {

std::span<const CodeWording> code_wordings() {
  static constexpr CodeWording wordings[] = {
      {Code::typo,
       {"a slip that one small edit is proved to cure",
        "un desliz que se cura, comprobadamente, con un cambio pequeño"},
       {"A small edit removes a fault or brings a dead arm to life, and makes no game worse. It is found by "
        "trying edits and proved by checking the edited strategy. The finding points at the slip, which is "
        "not always where play goes wrong, and stands for all that the slip causes. It is as grave as the "
        "gravest of those faults, and at least a warning. `tateti fix` applies it.",
        "Un cambio pequeño elimina un fallo o revive una rama muerta, y no empeora ninguna partida. Se "
        "encuentra probando cambios y se demuestra comprobando la estrategia modificada. El hallazgo señala "
        "el desliz, que no siempre está donde falla el juego, y representa todo lo que el desliz causa. Es "
        "tan grave como el peor de esos fallos, y al menos un aviso. `tateti fix` lo aplica."},
       {"PLACE NF1 ON E\nIF RF1 IS NOT A THEN\n  PLACE NF2 ON A\nELSE IF RF1 = B THEN\n  PLACE NF2 ON H\nEND "
        "IF\n",
        "PONER NF1 EN E\nSI RF1 NO ES A ENTONCES\n  PONER NF2 EN A\nSINO SI RF1 = B ENTONCES\n  PONER NF2 EN "
        "H\nFIN SI\n"}},

      {Code::illegal_move,
       {"a move that the rules do not allow", "una jugada que las reglas no permiten"},
       {"In some game the strategy asks for a cell that is taken, banned or not adjacent, or for the wrong "
        "piece, or for a slide while there are pieces to place. That game counts as unfinished. It is an "
        "error. If the move is legal in your game, check `--rules`.",
        "En alguna partida la estrategia pide una casilla ocupada, prohibida o no contigua, o la ficha "
        "equivocada, o un desplazamiento cuando quedan fichas por poner. Esa partida cuenta como sin "
        "terminar. Es un error. Si la jugada es legal en su juego, revise `--rules`."},
       {"PLACE NF1 ON E\nMOVE NF1 TO A\n", "PONER NF1 EN E\nMOVER NF1 A A\n"}},

      {Code::losing_move,
       {"a move that turns a won or drawn position into a lost one",
        "una jugada que convierte una posición ganada o de tablas en perdida"},
       {"Before this move the strategy could at least draw; after it, the rival can force a win. Where a "
        "rule allows several moves, one bad pick is enough. It is an error. A loss from a position that was "
        "already lost is not the strategy's fault, and is not reported.",
        "Antes de esta jugada la estrategia podía al menos hacer tablas; después, el rival puede forzar la "
        "victoria. Si una regla permite varias jugadas, basta con que una sea mala. Es un error. Perder "
        "desde una posición que ya estaba perdida no es culpa de la estrategia, y no se informa."},
       {"PLACE NF1 ON B\n", "PONER NF1 EN B\n"}},

      {Code::missed_win,
       {"a move that turns a won position into a draw",
        "una jugada que convierte una posición ganada en tablas"},
       {"The strategy could force a win, and after this move it cannot. It is an error for a side that can "
        "force a win from the start. Otherwise it is a warning: the strategy only fails to punish a mistake.",
        "La estrategia podía forzar la victoria, y después de esta jugada ya no. Es un error para el jugador "
        "que puede forzar la victoria desde el comienzo. Si no, es un aviso: la estrategia solo deja pasar "
        "un error del rival."},
       {"PLACE NF1 ON A\n", "PONER NF1 EN A\n"}},

      {Code::never_wins,
       {"play that stays won for ever without winning",
        "un juego que sigue ganado para siempre sin llegar a ganar"},
       {"Every move keeps the position won, yet the rival can bring the same situation round again for ever, "
        "which is a draw. Comparing moves with their values one at a time would miss this. Its severity is "
        "that of `missed-win`. The cure is a move that brings the win nearer.",
        "Cada jugada mantiene la posición ganada, pero el rival puede repetir la misma situación para "
        "siempre, y eso son tablas. Comparar las jugadas con sus valores de una en una no lo detectaría. Su "
        "gravedad es la de `missed-win`. Se cura con una jugada que acerque la victoria."},
       {"Going first:\n1. Win\n2. Block\n3. Take the centre\n4. Play anywhere\n",
        "Jugando primero:\n1. Ganar\n2. Bloquear\n3. Tomar el centro\n4. Jugar en cualquier casilla\n"}},

      {Code::unhandled_reply,
       {"a rival move that no arm, rule or row covers",
        "una jugada del rival que ninguna rama, regla o fila cubre"},
       {"The rival makes a legal move, no arm of the chain or selection matches it, and nothing after it "
        "gives a move either. For a list, no rule has a legal move; for a table, no row matches. It is an "
        "error. Add an arm, an `ELSE` or a row, or let `tateti complete` do it.",
        "El rival hace una jugada legal, ninguna rama de la cadena o selección coincide, y nada de lo que "
        "sigue da una jugada. En una lista, ninguna regla tiene una jugada legal; en una tabla, ninguna fila "
        "coincide. Es un error. Agregue una rama, un `SINO` o una fila, o deje que lo haga `tateti "
        "complete`."},
       {"Going second:\nIF RF1 = E THEN\n  PLACE NF1 ON A\nEND IF\n",
        "Jugando segundo:\nSI RF1 = E ENTONCES\n  PONER NF1 EN A\nFIN SI\n"}},

      {Code::unfinished,
       {"the instructions end before the game does", "las instrucciones terminan antes que la partida"},
       {"It is the strategy's turn and it has run out of statements, or it asks about a piece that is not on "
        "the board yet. It is an error. A game that can go on for ever needs an `EACH TURN` list at the end; "
        "`tateti complete` writes one.",
        "Le toca a la estrategia y se quedó sin instrucciones, o pregunta por una ficha que todavía no está "
        "en el tablero. Es un error. Una partida que puede durar para siempre necesita una lista `CADA "
        "TURNO` al final; `tateti complete` escribe una."},
       {"PLACE NF1 ON E\n", "PONER NF1 EN E\n"}},

      {Code::cut_off,
       {"the file ends inside a statement", "el archivo termina dentro de una instrucción"},
       {"The last statement is not whole, as happens when a text is pasted or saved only in part. All that "
        "comes before it is still checked, and the gaps of the blocks around it say that their missing arms "
        "may be in the lost text. It is an error.",
        "La última instrucción no está entera, como pasa cuando un texto se pega o se guarda solo en parte. "
        "Todo lo anterior se comprueba igual, y los huecos de los bloques que la rodean avisan que las ramas "
        "que faltan pueden estar en el texto perdido. Es un error."},
       {"PLACE NF1 ON E\nIF RF1 IS NOT\n", "PONER NF1 EN E\nSI RF1 NO ES\n"}},

      {Code::unreadable,
       {"a statement, row or answer that cannot be understood",
        "una instrucción, fila o respuesta que no se entiende"},
       {"A word that is not understood is never dropped, since it might be a \"not\". The games that reach "
        "the statement stop there, and the rest of the file is still checked. For a program, this is a "
        "crash, nonsense or silence. It is an error. Put `//` before remarks that are not instructions.",
        "Una palabra que no se entiende nunca se descarta, porque podría ser un \"no\". Las partidas que "
        "llegan a esa instrucción se detienen ahí, y el resto del archivo se comprueba igual. En un "
        "programa, es una caída, un disparate o silencio. Es un error. Escriba `//` delante de los "
        "comentarios que no sean instrucciones."},
       {"PLACE NF1 ON E\nPALCE NF2 ON A\n", "PONER NF1 EN E\nPONRE NF2 EN A\n"}},

      {Code::dead_branch,
       {"an arm, rule or row that no game can reach",
        "una rama, regla o fila a la que no llega ninguna partida"},
       {"No game uses this text: something earlier always takes its games, or its condition never holds, or "
        "the game is always over by then. It is a warning. The unused rows of a table are summed up in one "
        "finding.",
        "Ninguna partida usa este texto: algo anterior siempre se queda con sus partidas, o su condición "
        "nunca se cumple, o para entonces la partida siempre terminó. Es un aviso. Las filas sin uso de una "
        "tabla se resumen en un solo hallazgo."},
       {"RULES: tic-tac-toe\n1. Play anywhere\n2. Win\n",
        "REGLAS: tic-tac-toe\n1. Jugar en cualquier casilla\n2. Ganar\n"}},

      {Code::impossible_cell,
       {"a condition lists a cell that is always taken",
        "una condición nombra una casilla que siempre está ocupada"},
       {"The condition asks whether a piece is on a cell that another piece always holds at that point. It "
        "does no harm by itself, but is often a sign of a line copied from another case. It is a warning.",
        "La condición pregunta si una ficha está en una casilla que en ese punto siempre ocupa otra. No hace "
        "daño por sí misma, pero suele indicar una línea copiada de otro caso. Es un aviso."},
       {"PLACE NF1 ON E\nIF RF1 = A, E THEN\n  PLACE NF2 ON H\nEND IF\n",
        "PONER NF1 EN E\nSI RF1 = A, E ENTONCES\n  PONER NF2 EN H\nFIN SI\n"}},

      {Code::slow_win,
       {"a move that wins later than it could", "una jugada que gana más tarde de lo posible"},
       {"The move keeps the position won, but another would win sooner. It is a note, and never fails a "
        "check.",
        "La jugada mantiene la posición ganada, pero otra ganaría antes. Es una nota, y nunca hace fallar "
        "una comprobación."},
       {"RULES: tic-tac-toe\nGoing first:\n1. Fork\n2. Win\n3. Play anywhere\n",
        "REGLAS: tic-tac-toe\nJugando primero:\n1. Bifurcar\n2. Ganar\n3. Jugar en cualquier casilla\n"}},

      {Code::weak_defence,
       {"a move that loses sooner than it must", "una jugada que pierde antes de lo necesario"},
       {"The position is lost against perfect play, but another move would hold out longer and give the "
        "rival more chances to go wrong. It is a note, and never fails a check.",
        "La posición está perdida contra un juego perfecto, pero otra jugada resistiría más y le daría al "
        "rival más ocasiones de equivocarse. Es una nota, y nunca hace fallar una comprobación."},
       {"Going second:\n1. Play anywhere\n", "Jugando segundo:\n1. Jugar en cualquier casilla\n"}},

      {Code::asymmetric,
       {"a case that differs, harmlessly, from its mirror images",
        "un caso que difiere, sin daño, de sus simétricos"},
       {"Two or more cases that are rotations or reflections of this one agree on a move, and this one plays "
        "another that is just as good. It is a note: it may be a slip that happens to do no harm. `BY "
        "SYMMETRY` writes such cases once.",
        "Dos o más casos que son giros o reflejos de este coinciden en una jugada, y este hace otra igual de "
        "buena. Es una nota: puede ser un desliz que resultó inofensivo. `POR SIMETRIA` permite escribir "
        "esos casos una sola vez."},
       {"SELECT RF1\nCASE A: PLACE NF1 ON E\nCASE C: PLACE NF1 ON E\nCASE G: PLACE NF1 ON C\nEND SELECT\n",
        "SEGUN RF1\nCASO A: PONER NF1 EN E\nCASO C: PONER NF1 EN E\nCASO G: PONER NF1 EN C\nFIN SEGUN\n"}},

      {Code::unclosed,
       {"an `IF` without its `END IF`", "un `SI` sin su `FIN SI`"},
       {"Nothing ends this block, so it was read as running on to the next case, part or end of the file. "
        "Indentation ends blocks only in a part without any `END IF`. It is a note that says how far, in "
        "case that is not what was meant.",
        "Nada cierra este bloque, así que se leyó como si siguiera hasta el próximo caso, la próxima parte o "
        "el final del archivo. La sangría solo cierra bloques en una parte sin ningún `FIN SI`. Es una nota "
        "que dice hasta dónde, por si no era esa la intención."},
       {"PLACE NF1 ON E\nIF RF1 = A THEN\n  PLACE NF2 ON H\n",
        "PONER NF1 EN E\nSI RF1 = A ENTONCES\n  PONER NF2 EN H\n"}},

      {Code::misnumbered,
       {"a rule whose number is lower than the one before it",
        "una regla con un número menor que el de la anterior"},
       {"Rules are tried from top to bottom, whatever their numbers say. If the numbers give the order that "
        "was meant, move the lines to match.",
        "Las reglas se prueban de arriba hacia abajo, digan lo que digan sus números. Si los números dan el "
        "orden que se quería, mueva las líneas."},
       {"2. Block\n1. Win\n3. Play anywhere\n", "2. Bloquear\n1. Ganar\n3. Jugar en cualquier casilla\n"}},

      {Code::regression,
       {"play that is worse than the baseline's", "un juego peor que el de la línea de base"},
       {"A baseline records every move of the strategy, and this is a change from it that `diff` would call "
        "worse. It is an error even where the baseline accepts the fault that it leads to, since that fault "
        "now spoils a game that it did not spoil before.",
        "Una línea de base registra todas las jugadas de la estrategia, y este es un cambio que `diff` daría "
        "por peor. Es un error aunque la línea de base acepte la falla a la que lleva, porque esa falla "
        "arruina ahora una partida que antes no arruinaba."},
       {"Rules: tic-tac-toe\nGoing first:\nPLACE NF1 ON E\nIF RF1 = B THEN PLACE NF2 ON H\n",
        "Reglas: tic-tac-toe\nJugando primero:\nPONER NF1 EN E\nSI RF1 = B ENTONCES PONER NF2 EN H\n"},
       Message<>{
           "Rules: tic-tac-toe\nGoing first:\nPLACE NF1 ON E\nIF RF1 = B THEN PLACE NF2 ON A\n",
           "Reglas: tic-tac-toe\nJugando primero:\nPONER NF1 EN E\nSI RF1 = B ENTONCES PONER NF2 EN A\n"}},
  };
  static_assert(
      std::ranges::equal(wordings, code_names, {}, [](const CodeWording& one) { return name(one.code); }));
  return wordings;
}

}  // namespace tateti
