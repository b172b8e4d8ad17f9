// All that is said about programs and bots.
#include "report/words/catalogue/message.hpp"

namespace tateti {

std::span<const ProblemWording> program_wordings() {
  static constexpr ProblemWording wordings[] = {
      {problems::program_cannot_start, "cannot start `{0}`: {1}", "no se puede iniciar `{0}`: {1}"},
      {problems::program_bad_command,
       "`--bot` takes a command with its quotes closed, such as 'python3 mybot.py'",
       "`--bot` lleva una orden con sus comillas cerradas, como 'python3 mibot.py'"},
      {problems::program_bad_marks,
       "`--marks` takes EMPTY,FIRST,SECOND, such as `,X,O`; a program's EMPTY is found by trial",
       "`--marks` lleva VACÍA,PRIMERO,SEGUNDO, como `,X,O`; la VACÍA de un programa se averigua probando"},
      {problems::program_other_tongue,
       "`--program` runs files named .py, .js or .mjs; `--bot` tests a program in any other language",
       "`--program` ejecuta archivos .py, .js o .mjs; `--bot` prueba un programa en cualquier otro lenguaje"},
      {problems::program_not_run,
       "this is source code, which is run only if you say so: `tateti verify --program {0}`",
       "es código fuente, que solo se ejecuta si usted lo pide: `tateti verify --program {0}`"},
      {problems::program_cannot_load, "the program does not load: {0}",
       "el programa no se puede cargar: {0}"},
      {problems::program_never_loads,
       "the program was still running here {0} s after it began to load (`--timeout` allows longer)",
       "el programa seguía aquí {0} s después de empezar a cargarse (`--timeout` da más tiempo)"},
      {problems::program_no_such_function, "it has no function `{0}`; it has {1}",
       "no tiene ninguna función `{0}`; tiene {1}"},
      {problems::program_which_function,
       "more than one function gives a move: {0}; choose with `--function NAME`",
       "más de una función da una jugada: {0}; elija con `--function NOMBRE`"},
      {problems::program_which_marks,
       "`{0}` could be playing either mark; choose with `{1}` or `{2}`, the second player's mark last",
       "`{0}` podría jugar con cualquiera de las dos marcas; elija con `{1}` o `{2}`, con la del segundo "
       "jugador al final"},
      {problems::program_not_all_asked,
       "the program did not answer every position in time; `tateti verify` shows where",
       "el programa no respondió a tiempo en todas las posiciones; `tateti verify` muestra dónde"},
      {problems::program_interrupted, "the check was interrupted", "se interrumpió la comprobación"},
      {problems::program_out_of_time, "the check stopped at its budget of {0} s; `--budget` allows longer",
       "la comprobación se detuvo al agotar sus {0} s; `--budget` da más tiempo"},

      {problems::program_not_understood,
       "no function was found that gives a move in {0}; name it with `--function`, name the game with "
       "`--rules`, or finish the adapter `{1}`",
       "no se halló ninguna función que dé una jugada de {0}; indíquela con `--function`, indique el juego "
       "con `--rules`, o termine el adaptador `{1}`"},
      {problems::program_only_a_part,
       "`{0}` gives a move, but the program seems to choose some moves elsewhere; check that part alone with "
       "`--function {0}`, or the whole by finishing the adapter `{1}`",
       "`{0}` da una jugada, pero parece que el programa elige algunas en otro sitio; compruebe solo esa "
       "parte con `--function {0}`, o el todo terminando el adaptador `{1}`"},
      {problems::program_move_changed,
       "this line seems to change the move that `{0}` gives, or to take cell 0 for no move; check the "
       "function alone with `--function {0}`, or the whole by finishing the adapter `{1}`",
       "esta línea parece cambiar la jugada que da `{0}`, o tomar la casilla 0 por falta de jugada; "
       "compruebe solo la función con `--function {0}`, o el todo terminando el adaptador `{1}`"},
      {problems::program_lacks_library,
       "no function gave a move, perhaps for want of `{0}`, which could not be imported; install it, or "
       "finish the adapter `{1}`",
       "ninguna función dio una jugada, quizá por falta de `{0}`, que no se pudo importar; instálelo, o "
       "termine el adaptador `{1}`"},
      {problems::program_stumbled,
       "no function gave a move, perhaps because loading raised {0}; put that right, or finish the adapter "
       "`{1}`",
       "ninguna función dio una jugada, quizá porque la carga lanzó {0}; corríjalo, o termine el adaptador "
       "`{1}`"},
      {problems::program_depends_on,
       "`{0}` depends on `{1}`, which only the game's own loop or interface keeps; finish the adapter `{2}`",
       "`{0}` depende de `{1}`, que solo mantiene el ciclo o la interfaz del propio juego; termine el "
       "adaptador `{2}`"},

      {problems::program_silent,
       "the program gave no answer in {0} s (does it flush its output? `--timeout` allows longer)",
       "el programa no respondió en {0} s (¿vacía su salida? `--timeout` da más tiempo)"},
      {problems::program_exited, "the program exited with status {0} instead of answering",
       "el programa terminó con el código {0} en vez de responder"},
      {problems::program_crashed, "the program crashed instead of answering: {0}",
       "el programa se cayó en vez de responder: {0}"},
      {problems::program_nonsense,
       "the program answered `{0}`, which is not a move (`--cells` says how it names the cells)",
       "el programa respondió `{0}`, que no es una jugada (`--cells` indica cómo nombra las casillas)"},
      {problems::program_unasked,
       "the program wrote a stray line, `{0}`, without being asked; debugging output belongs on standard "
       "error",
       "el programa escribió una línea de más, `{0}`, sin que se le preguntara; los mensajes de depuración "
       "van en la salida de error"},
      {problems::program_too_long, "the program's answer is over the limit of {0} KiB",
       "la respuesta del programa supera el límite de {0} KiB"},
      {problems::program_raised, "the program crashes with {0}", "el programa se cae con {0}"},
      {problems::program_too_slow,
       "the program was still running after {0} s (is it an endless loop? `--timeout` allows longer)",
       "el programa seguía en marcha tras {0} s (¿es un ciclo sin fin? `--timeout` da más tiempo)"},
      {problems::program_not_a_move, "the program gives `{0}`, which is not a move",
       "el programa da `{0}`, que no es una jugada"},
      {problems::program_not_written, "the program leaves the board without exactly one new move of its own",
       "el programa deja el tablero sin exactamente una jugada nueva suya"},
      {problems::program_needs_interface,
       "the program asks its interface for `{0}`, which is not there to answer",
       "el programa le pide `{0}` a su interfaz, que no está para responder"},

      {problems::reading_call,
       "`{0}` plays {2}, and is asked as in `{1}`; if that is wrong, use `--function` or `--marks`",
       "`{0}` juega con {2}, y se le pregunta como en `{1}`; si no es así, use `--function` o `--marks`"},
      {problems::reading_last_move,
       "`{0}` is told only the rival's last move, as in `{1}`; `--function` names another",
       "a `{0}` solo se le dice la última jugada del rival, como en `{1}`; `--function` nombra otra"},
      {problems::reading_clicks,
       "the rival's moves are made as clicks on its cells, as in `{0}`; `--function` names a function to "
       "call instead",
       "las jugadas del rival se hacen como clics en sus casillas, como en `{0}`; `--function` nombra una "
       "función a la que llamar"},
      {problems::reading_adapter, "the program is asked through the adapter `{0}`",
       "al programa se le pregunta mediante el adaptador `{0}`"},
      {problems::reading_returns, "it returns its move, naming the cells {0}",
       "devuelve su jugada, con las casillas {0}"},
      {problems::reading_leaves, "it leaves its move in `{0}`, naming the cells {1}",
       "deja su jugada en `{0}`, con las casillas {1}"},
      {problems::reading_writes, "it writes its move into the board", "escribe su jugada en el tablero"},
      {problems::reading_returns_board, "it returns the board after its move",
       "devuelve el tablero tras su jugada"},
      {problems::reading_game, "it was taken to play {0}; `--rules` names another game",
       "se entendió que juega a {0}; `--rules` nombra otro juego"},
      {problems::reading_remembers,
       "it remembers things between moves, so each game began afresh and was played in order",
       "recuerda cosas entre jugadas, así que cada partida empezó de cero y se jugó en orden"},
      {problems::reading_not_first,
       "it does not seem written to go first, and fails there, so that side was left out; `--side first` "
       "checks it",
       "no parece escrito para jugar primero, y ahí falla, así que ese turno quedó fuera; `--side first` lo "
       "comprueba"},
      {problems::reading_not_second,
       "it does not seem written to go second, and fails there, so that side was left out; `--side second` "
       "checks it",
       "no parece escrito para jugar segundo, y ahí falla, así que ese turno quedó fuera; `--side second` lo "
       "comprueba"},
      {problems::reading_stumbled, "as it loaded without its game loop, line {0} raised {1}",
       "al cargarse sin su ciclo de juego, la línea {0} lanzó {1}"},
      {problems::reading_todays_imports,
       "the old version imported {0} as it is today, so changes there are not compared",
       "la versión anterior importó {0} tal como está hoy, así que no se comparan sus cambios"},

      {problems::doubt_draws, "its random draws could not all be followed, so they were sampled",
       "no se pudieron seguir todos sus sorteos, así que se tomó una muestra"},
      {problems::doubt_order,
       "it goes through a set of strings, whose order differs from run to run, and only one order was "
       "followed",
       "recorre un conjunto de cadenas, cuyo orden cambia en cada ejecución, y solo se siguió un orden"},
      {problems::doubt_clock, "it looks at the clock, so its answers were sampled",
       "mira el reloj, así que se tomó una muestra de sus respuestas"},
      {problems::doubt_drew_first,
       "it draws at random before the game begins, and only one such draw was followed",
       "sortea algo antes de empezar la partida, y solo se siguió uno de esos sorteos"},
      {problems::doubt_memory, "it can remember too many different things for all of them to be followed",
       "puede recordar demasiadas cosas distintas como para seguirlas todas"},
      {problems::doubt_cache,
       "a table that it fills was taken for a cache, and kept from one game to the next",
       "una tabla que va llenando se tomó por una caché, y se conservó de una partida a otra"},

      {problems::remark_not_asked,
       "the program was not asked any more after those failures; the remaining games count as unfinished",
       "tras esos fallos no se le preguntó más al programa; las partidas restantes cuentan como sin "
       "terminar"},
      {problems::remark_questions,
       "the program was asked about {0} {0|position|positions}, {1} {1|time|times} in all; every answer that "
       "it gave was followed up",
       "se le preguntó al programa por {0} {0|posición|posiciones}, {1} {1|vez|veces} en total; se siguió "
       "cada respuesta que dio"},
      {problems::remark_process_per_game,
       "after other games it went wrong in `{0}`, but a fresh process did not, so each game was given a "
       "process of its own",
       "tras otras partidas falló en `{0}`, pero un proceso nuevo no, así que cada partida tuvo su propio "
       "proceso"},
      {problems::note_not_replayed, "there was no time left to replay this game in a fresh process",
       "no quedó tiempo para repetir esta partida en un proceso nuevo"},
      {problems::note_misses_win, "it could have won at once", "podía ganar en el acto"},
      {problems::note_misses_block, "it fails to block, and the rival wins at once",
       "no bloquea, y el rival gana en el acto"},
      {problems::label_next_suspect, "may be at fault too (suspect {0})",
       "también puede ser la causa (sospechosa {0})"},
  };
  return wordings;
}

}  // namespace tateti
