#include "report/words/catalogue/codes.hpp"

#include <algorithm>

namespace tateti {

std::span<const CodeWording> code_wordings() {
  static constexpr CodeWording wordings[] = {
      {Code::typo,
       {"Likely typo", "Probable errata"},
       {"a mistake that one small change is proved to put right",
        "un error que se corrige, comprobadamente, con un cambio pequeño"},
       {"Changing one cell, piece or word removes an error, or lets an unused case be used, and makes no "
        "game worse. tateti tried that change and played every game again. The finding points at the typo, "
        "which is not always where play goes wrong, and stands for all the trouble that it causes. It is an "
        "error if any of that is, and otherwise a warning. `tateti fix` makes the change.",
        "Cambiar una casilla, una ficha o una palabra elimina un error, o hace que se use un caso que no se "
        "usaba, y no empeora ninguna partida. tateti probó ese cambio y volvió a jugar todas las partidas. "
        "El hallazgo señala la errata, que no siempre está donde falla el juego, y representa todos los "
        "problemas que causa. Es un error si alguno de ellos lo es, y si no, un aviso. `tateti fix` hace el "
        "cambio."},
       {"PLACE NF1 ON E\nIF RF1 IS NOT A THEN\n  PLACE NF2 ON A\nELSE IF RF1 = B THEN\n  PLACE NF2 ON H\nEND "
        "IF\n",
        "PONER NF1 EN E\nSI RF1 NO ES A ENTONCES\n  PONER NF2 EN A\nSINO SI RF1 = B ENTONCES\n  PONER NF2 EN "
        "H\nFIN SI\n"}},

      {Code::illegal_move,
       {"Illegal move", "Jugada no permitida"},
       {"a move that the rules do not allow", "una jugada que las reglas no permiten"},
       {"In some game the strategy asks for a cell that is taken, banned or not adjacent, or for the wrong "
        "piece, or for a slide while there are pieces to place. That game counts as unfinished. It is an "
        "error. If the move is legal in your game, check `--rules`.",
        "En alguna partida la estrategia pide una casilla ocupada, prohibida o no contigua, o la ficha "
        "equivocada, o un desplazamiento cuando quedan fichas por poner. Esa partida cuenta como sin "
        "terminar. Es un error. Si la jugada es legal en su juego, revise `--rules`."},
       {"PLACE NF1 ON E\nMOVE NF1 TO A\n", "PONER NF1 EN E\nMOVER NF1 A A\n"}},

      {Code::losing_move,
       {"Losing move", "Jugada perdedora"},
       {"a move that turns a won or drawn position into a lost one",
        "una jugada que convierte una posición ganada o empatada en perdida"},
       {"Before this move the strategy could at least draw; after it, the rival can force a win. Where a "
        "rule allows several moves, one bad pick is enough. It is an error. A loss from a position that was "
        "already lost is not the strategy's fault, and is not reported.",
        "Antes de esta jugada la estrategia podía al menos empatar; después, el rival puede forzar la "
        "victoria. Si una regla permite varias jugadas, basta con que una sea mala. Es un error. Perder "
        "desde una posición que ya estaba perdida no es culpa de la estrategia, y no se informa."},
       {"PLACE NF1 ON B\n", "PONER NF1 EN B\n"}},

      {Code::missed_win,
       {"Missed win", "Victoria desperdiciada"},
       {"a move that turns a won position into a draw",
        "una jugada que convierte una posición ganada en empate"},
       {"The strategy could force a win, and after this move it cannot. It is an error for a side that can "
        "force a win from the start. Otherwise it is a warning: the strategy only fails to punish a mistake.",
        "La estrategia podía forzar la victoria, y después de esta jugada ya no. Es un error para el jugador "
        "que puede forzar la victoria desde el comienzo. Si no, es un aviso: la estrategia solo deja pasar "
        "un error del rival."},
       {"PLACE NF1 ON A\n", "PONER NF1 EN A\n"}},

      {Code::never_wins,
       {"Goes round in circles", "Da vueltas sin ganar"},
       {"a game that could be won, but goes round for ever",
        "una partida que se podría ganar, pero se repite para siempre"},
       {"Every move keeps the position won, yet the rival can bring the same situation round again for ever, "
        "which is a draw. Comparing moves with their values one at a time would miss this. It is an error or "
        "a warning, as `missed-win` is. What it needs is a move that brings the win nearer.",
        "Cada jugada mantiene la posición ganada, pero el rival puede repetir la misma situación para "
        "siempre, y eso es un empate. Comparar las jugadas con sus valores de una en una no lo detectaría. "
        "Es un error o un aviso, igual que `missed-win`. Hace falta una jugada que acerque la victoria."},
       {"Going first:\n1. Win\n2. Block\n3. Take the centre\n4. Play anywhere\n",
        "Jugando primero:\n1. Ganar\n2. Bloquear\n3. Tomar el centro\n4. Jugar en cualquier casilla\n"}},

      {Code::unhandled_reply,
       {"No answer to a move", "Jugada sin respuesta"},
       {"a rival move that no case, rule or row covers",
        "una jugada del rival que ningún caso, regla o fila cubre"},
       {"The rival makes a legal move, no `IF` or `CASE` fits it, and nothing after it gives a move either. "
        "For a list, no rule has a legal move; for a table, no row matches. It is an error. Add a case, an "
        "`ELSE` or a row, or let `tateti complete` do it.",
        "El rival hace una jugada legal, ningún `SI` ni `CASO` la cubre, y nada de lo que sigue da una "
        "jugada. En una lista, ninguna regla tiene una jugada legal; en una tabla, ninguna fila coincide. Es "
        "un error. Agregue un caso, un `SINO` o una fila, o deje que lo haga `tateti complete`."},
       {"Going second:\nIF RF1 = E THEN\n  PLACE NF1 ON A\nEND IF\n",
        "Jugando segundo:\nSI RF1 = E ENTONCES\n  PONER NF1 EN A\nFIN SI\n"}},

      {Code::unfinished,
       {"Instructions run out", "Faltan instrucciones"},
       {"the instructions end before the game does", "las instrucciones terminan antes que la partida"},
       {"It is the strategy's turn and it has run out of instructions, or it asks about a piece that is not "
        "on the board yet. It is an error. A game that can go on for ever needs an `EACH TURN` list at the "
        "end; `tateti complete` writes one.",
        "Le toca a la estrategia y se quedó sin instrucciones, o pregunta por una ficha que todavía no está "
        "en el tablero. Es un error. Una partida que puede durar para siempre necesita una lista `CADA "
        "TURNO` al final; `tateti complete` escribe una."},
       {"PLACE NF1 ON E\n", "PONER NF1 EN E\n"}},

      {Code::cut_off,
       {"Text cut off", "Texto cortado"},
       {"the file ends inside an instruction", "el archivo termina dentro de una instrucción"},
       {"The last instruction is not whole, as happens when a text is pasted or saved only in part. All that "
        "comes before it is still checked, and the cases that are missing around it may be in the lost text. "
        "It is an error.",
        "La última instrucción no está entera, como pasa cuando un texto se pega o se guarda solo en parte. "
        "Todo lo anterior se comprueba igual, y los casos que faltan a su alrededor pueden estar en el texto "
        "perdido. Es un error."},
       {"PLACE NF1 ON E\nIF RF1 IS NOT\n", "PONER NF1 EN E\nSI RF1 NO ES\n"}},

      {Code::unreadable,
       {"Not understood", "No se entiende"},
       {"an instruction, row or answer that cannot be understood",
        "una instrucción, fila o respuesta que no se entiende"},
       {"A word that is not understood is never dropped, since it might be a \"not\". The games that reach "
        "the instruction stop there, and the rest of the file is still checked. For a program, this is a "
        "crash, nonsense or silence. It is an error. Put `//` before remarks that are not instructions.",
        "Una palabra que no se entiende nunca se descarta, porque podría ser un \"no\". Las partidas que "
        "llegan a esa instrucción se detienen ahí, y el resto del archivo se comprueba igual. En un "
        "programa, es una caída, un disparate o silencio. Es un error. Escriba `//` delante de los "
        "comentarios que no sean instrucciones."},
       {"PLACE NF1 ON E\nPALCE NF2 ON A\n", "PONER NF1 EN E\nPONRE NF2 EN A\n"}},

      {Code::dead_branch,
       {"Never used", "Nunca se usa"},
       {"a case, rule or row that no game can reach",
        "un caso, una regla o una fila adonde no llega ninguna partida"},
       {"No game uses this text: something earlier is always used instead, or its condition never holds, or "
        "the game is always over by then. It is a warning. The unused rows of a table are summed up in one "
        "finding.",
        "Ninguna partida usa este texto: siempre se usa algo anterior en su lugar, o su condición nunca se "
        "cumple, o para entonces la partida siempre terminó. Es un aviso. Las filas sin uso de una tabla se "
        "resumen en un solo hallazgo."},
       {"RULES: tic-tac-toe\n1. Play anywhere\n2. Win\n",
        "REGLAS: tic-tac-toe\n1. Jugar en cualquier casilla\n2. Ganar\n"}},

      {Code::impossible_cell,
       {"Impossible cell", "Casilla imposible"},
       {"a condition lists a cell that is always taken",
        "una condición nombra una casilla que siempre está ocupada"},
       {"The condition asks whether a piece is on a cell that another piece always holds at that point. It "
        "does no harm by itself, but is often a sign of a line copied from another case. It is a warning.",
        "La condición pregunta si una ficha está en una casilla que en ese punto siempre ocupa otra. No hace "
        "daño por sí misma, pero suele indicar una línea copiada de otro caso. Es un aviso."},
       {"PLACE NF1 ON E\nIF RF1 = A, E THEN\n  PLACE NF2 ON H\nEND IF\n",
        "PONER NF1 EN E\nSI RF1 = A, E ENTONCES\n  PONER NF2 EN H\nFIN SI\n"}},

      {Code::slow_win,
       {"Slow win", "Victoria lenta"},
       {"a move that wins later than it could", "una jugada que gana más tarde de lo posible"},
       {"The move keeps the position won, but another would win sooner. It is a note, and never fails a "
        "check.",
        "La jugada mantiene la posición ganada, pero otra ganaría antes. Es una nota, y nunca hace fallar "
        "una comprobación."},
       {"RULES: tic-tac-toe\nGoing first:\n1. Fork\n2. Win\n3. Play anywhere\n",
        "REGLAS: tic-tac-toe\nJugando primero:\n1. Bifurcar\n2. Ganar\n3. Jugar en cualquier casilla\n"}},

      {Code::weak_defence,
       {"Weak defence", "Defensa débil"},
       {"a move that loses sooner than it must", "una jugada que pierde antes de lo necesario"},
       {"The position is lost against perfect play, but another move would hold out longer and give the "
        "rival more chances to go wrong. It is a note, and never fails a check.",
        "La posición está perdida contra un juego perfecto, pero otra jugada resistiría más y le daría al "
        "rival más ocasiones de equivocarse. Es una nota, y nunca hace fallar una comprobación."},
       {"Going second:\n1. Play anywhere\n", "Jugando segundo:\n1. Jugar en cualquier casilla\n"}},

      {Code::asymmetric,
       {"Odd one out", "Caso distinto"},
       {"a case that plays differently from the same case turned or flipped, without harm",
        "un caso que juega distinto que el mismo caso girado o reflejado, sin daño"},
       {"Two or more other cases are this one with the board turned or flipped. They agree on a move, and "
        "this one plays another that is just as good. It is a note: it may be a typo that happens to do no "
        "harm. With `BY SYMMETRY`, such cases are written only once.",
        "Otros dos o más casos son este mismo con el tablero girado o reflejado. Coinciden en una jugada, y "
        "este hace otra igual de buena. Es una nota: puede ser una errata que resultó inofensiva. Con `POR "
        "SIMETRIA`, esos casos se escriben una sola vez."},
       {"SELECT RF1\nCASE A: PLACE NF1 ON E\nCASE C: PLACE NF1 ON E\nCASE G: PLACE NF1 ON C\nEND SELECT\n",
        "SEGUN RF1\nCASO A: PONER NF1 EN E\nCASO C: PONER NF1 EN E\nCASO G: PONER NF1 EN C\nFIN SEGUN\n"}},

      {Code::unclosed,
       {"Left open", "Quedó sin cerrar"},
       {"an `IF` without its `END IF`", "un `SI` sin su `FIN SI`"},
       {"Nothing ends this `IF`, so it was read as running on to the next case, part or end of the file. "
        "Indentation ends blocks only in a part without any `END IF`. It is a note that says how far, in "
        "case that is not what was meant.",
        "Nada cierra este `SI`, así que se leyó como si siguiera hasta el próximo caso, la próxima parte o "
        "el final del archivo. La sangría solo cierra bloques en una parte sin ningún `FIN SI`. Es una nota "
        "que dice hasta dónde, por si no era esa la intención."},
       {"PLACE NF1 ON E\nIF RF1 = A THEN\n  PLACE NF2 ON H\n",
        "PONER NF1 EN E\nSI RF1 = A ENTONCES\n  PONER NF2 EN H\n"}},

      {Code::misnumbered,
       {"Numbers out of order", "Números en desorden"},
       {"a rule whose number is lower than the one before it",
        "una regla con un número menor que el de la anterior"},
       {"Rules are tried from top to bottom, whatever their numbers say. If the numbers give the order that "
        "was meant, move the lines to match.",
        "Las reglas se prueban de arriba hacia abajo, digan lo que digan sus números. Si los números dan el "
        "orden que se quería, mueva las líneas."},
       {"2. Block\n1. Win\n3. Play anywhere\n", "2. Bloquear\n1. Ganar\n3. Jugar en cualquier casilla\n"}},

      {Code::regression,
       {"Worse than before", "Peor que antes"},
       {"play that is worse than the baseline's", "una jugada peor que la de la línea de base"},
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
