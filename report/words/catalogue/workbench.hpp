// The workbench in the browser.
#pragma once

#include "report/words/catalogue/help.hpp"
#include "report/words/catalogue/page.hpp"
#include "report/words/catalogue/verdicts.hpp"

namespace tateti {

namespace msg {

inline constexpr Message<Number, Number> bench_file_of{"Checking file {0} of {1}",
                                                       "Comprobando el archivo {0} de {1}"};
inline constexpr Message<> bench_saved_as_utf8{
    "The text has a character that the file's encoding lacks, so it was saved as UTF-8.",
    "El texto tiene un carácter que falta en la codificación del archivo, así que se guardó como UTF-8."};
inline constexpr Message<Text> bench_needs_flags{
    "The file does not hold the game or the options that you chose here. Whoever checks it must choose them "
    "too: `{0}`.",
    "El archivo no guarda el juego ni las opciones que eligió aquí. Quien lo compruebe también debe "
    "elegirlos: `{0}`."};
inline constexpr Message<Text> bench_rules_heading{"Rules: {0}", "Reglas: {0}"};
inline constexpr Message<> bench_same_play{"It plays the same", "Juega igual"};
inline constexpr Message<> bench_card_name{"card", "tarjeta"};
inline constexpr Message<> bench_grades_name{"grades", "notas"};
inline constexpr Message<> bench_reports_name{"reports", "informes"};

}  // namespace msg

/// Its page reads one of these, or of `page_labels`, as data-say="name", and its script as say("name").
inline constexpr PageLabel workbench_labels[] = {
    {"bench-title", Message<>{"tateti: a workbench for strategies", "tateti: un taller de estrategias"}},
    {"old-browser",
     Message<>{
         "This browser cannot run the checker. Try a Chrome, Edge, Firefox or Safari from 2023 or later.",
         "Este navegador no puede ejecutar el comprobador. Pruebe con Chrome, Edge, Firefox o Safari de 2023 "
         "o posterior."}},
    {"crashed",
     Message<>{"The check stopped unexpectedly, perhaps for lack of memory. Your text is safe.",
               "La comprobación se detuvo de improviso, quizá por falta de memoria. Su texto está a salvo."}},

    {"strategy", Message<>{"Strategy", "Estrategia"}},
    {"examples", Message<>{"Examples", "Ejemplos"}},
    {"drafts", Message<>{"Your drafts", "Sus borradores"}},
    {"blank", Message<>{"A blank page", "Una página en blanco"}},
    {"blank-name", Message<>{"strategy.txt", "estrategia.txt"}},
    {"example-original", Message<>{"The original, with its mistakes", "La original, con sus errores"}},
    {"example-common-list",
     Message<>{"Tic-tac-toe: the usual five rules", "Tres en raya: las cinco reglas de siempre"}},
    {"example-never-loses",
     Message<>{"Tic-tac-toe: a list that never loses", "Tres en raya: una lista que nunca pierde"}},
    {"example-short",
     Message<>{"Ta-te-ti: perfect play to learn by heart", "Ta-te-ti: juego perfecto para memorizar"}},
    {"example-by-symmetry", Message<>{"Ta-te-ti: cases, by symmetry", "Ta-te-ti: casos, por simetría"}},
    {"example-first-player",
     Message<>{"Ta-te-ti: a table of positions", "Ta-te-ti: una tabla de posiciones"}},
    {"game", Message<>{"Game", "Juego"}},
    {"game-of-text", Message<>{"As the text says", "El que diga el texto"}},
    {"language", Message<>{"Language", "Idioma"}},
    {"open", Message<>{"Open…", "Abrir…"}},
    {"drop", Message<>{"Drop a strategy, a rules file, or the files of a whole class",
                       "Suelte una estrategia, un archivo de reglas o los archivos de toda una clase"}},
    {"download", Message<>{"Download", "Descargar"}},
    {"download-strategy", Message<>{"The strategy", "La estrategia"}},
    {"download-report", Message<>{"The report", "El informe"}},
    {"download-card", Message<>{"A card to print", "Una tarjeta para imprimir"}},
    {"download-json", Message<>{"The report as JSON", "El informe en JSON"}},
    {"complete", Message<>{"Complete", "Completar"}},
    {"complete-help", Message<>{"Fix it, and fill its gaps with perfect play",
                                "La arregla, y llena sus huecos con juego perfecto"}},
    {"shorten", Message<>{"Shorten", "Acortar"}},
    {"shorten-help", Message<>{"Complete it with as few rules as can be found",
                               "La completa con las menos reglas que se puedan hallar"}},

    {"options", Message<>{"Options", "Opciones"}},
    {"options-lead",
     Message<>{"Few strategies need these. When a message asks for a flag, set it here.",
               "Pocas estrategias las necesitan. Cuando un mensaje pida una opción, póngala aquí."}},
    {"open-rules", Message<>{"Open a rules file…", "Abrir un archivo de reglas…"}},
    {"done", Message<>{"Done", "Listo"}},
    {"flag-rules", Message<>{"a game of your own; the built-in ones are under Game",
                             "un juego propio; los incorporados están en Juego"}},
    {"flag-side", msg::flag_side},
    {"flag-cells", msg::flag_cells},
    {"flag-marks", msg::flag_marks},
    {"flag-column", msg::flag_column},
    {"flag-marks-by-turn", msg::flag_marks_by_turn},
    {"flag-by-symmetry", msg::flag_by_symmetry},
    {"flag-highest-best", msg::flag_highest_best},
    {"flag-lowest-best", msg::flag_lowest_best},
    {"flag-minimax-values", msg::flag_minimax_values},
    {"flag-limit", Message<>{"the most situations to check for each side (1000000)",
                             "el máximo de situaciones que se comprueban por turno (1000000)"}},
    {"flag-budget", Message<>{"rounds of search for each list, to shorten (4)",
                              "rondas de búsqueda por lista, para acortar (4)"}},
    {"both-sides", Message<>{"All that it covers", "Todos los que cubra"}},

    {"editor", Message<>{"The text of the strategy", "El texto de la estrategia"}},
    {"placeholder", Message<>{"Write a rule on each line, such as:\n1. If you can win, win\n2. Block the "
                              "opponent\n3. Take the centre",
                              "Escriba una regla por línea, por ejemplo:\n1. Si puedo ganar, ganar\n2. "
                              "Bloquear al rival\n3. Tomar el centro"}},
    {"redo", Message<>{"Redo", "Rehacer"}},
    {"discard", Message<>{"Discard", "Descartar"}},
    {"discard-sure", Message<Text>{"Discard your draft of {0}? This cannot be undone.",
                                   "¿Descartar su borrador de {0}? No se puede deshacer."}},
    {"is-document",
     Message<>{
         "This is the text of a document, with a line for each paragraph. It downloads as plain text.",
         "Este es el texto de un documento, con una línea por párrafo. Se descarga como texto sin formato."}},
    {"is-workbook",
     Message<>{"These are the rows of a workbook, one sheet after another. They download as CSV.",
               "Estas son las filas de un libro, una hoja tras otra. Se descargan como CSV."}},
    {"not-stored", Message<>{"This browser will not store your draft, so it lasts only as long as this tab. "
                             "Download it before you leave.",
                             "Este navegador no guarda su borrador, que dura solo lo que dure esta pestaña. "
                             "Descárguelo antes de irse."}},
    {"read-as", Message<>{"Read as", "Se lee como"}},
    {"set-aside", Message<>{"The dimmed text is taken as no instruction.",
                            "El texto atenuado no se toma como instrucción."}},
    {"cursor", Message<>{"The line at the cursor", "La línea del cursor"}},
    {"cursor-help", Message<>{"Put the cursor on an instruction to see its board.",
                              "Ponga el cursor en una instrucción para ver su tablero."}},
    {"apply", Message<>{"Apply the fix", "Aplicar el arreglo"}},
    {"apply-together", Message<>{"Apply it with the other fixes", "Aplicarlo con los demás arreglos"}},
    {"apply-all", Message<>{"Apply all the safe fixes", "Aplicar todos los arreglos seguros"}},
    {"can-undo", Message<>{"Undo takes it back.", "Deshacer lo revierte."}},

    {"verdict", Message<>{"Verdict", "Veredicto"}},
    {"first", msg::side_first},
    {"second", msg::side_second},
    {"checking", Message<>{"Checking…", "Comprobando…"}},
    {"not-checked", Message<>{"Not checked", "Sin comprobar"}},
    {"not-asked", Message<>{"Left out by `--side`", "Excluido por `--side`"}},
    {"check-as", Message<Text>{"Check it as {0}", "Comprobarla como {0}"}},
    {"since-opened", Message<>{"Since it was opened", "Desde que se abrió"}},
    {"since-pinned", Message<>{"Since it was pinned", "Desde que se fijó"}},
    {"pin", Message<>{"Pin", "Fijar"}},
    {"pin-help", Message<>{"Compare later edits with the text as it is now",
                           "Compara los próximos cambios con el texto tal como está ahora"}},
    {"unchanged", Message<>{"No edits yet", "Aún no hay cambios"}},
    {"not-compared", Message<>{"Not compared", "Sin comparar"}},
    {"cannot-compare", Message<Text>{"This text cannot be compared with the earlier one. {0}",
                                     "Este texto no se puede comparar con el anterior. {0}"}},
    {"nothing-before", Message<>{"There was no text to compare with. Pin this one.",
                                 "No había texto con que comparar. Fije este."}},
    {"changes", Message<>{"Changes", "Cambios"}},
    {"changes-lead", Message<>{"Edit the text, and this shows each game that got better or worse.",
                               "Edite el texto, y aquí verá cada partida que mejoró o empeoró."}},
    {"details", Message<>{"Details", "Detalles"}},
    {"tab-branches", Message<>{"Branches", "Ramas"}},
    {"tab-play", Message<>{"Play", "Jugar"}},

    {"working", Message<>{"Working…", "Trabajando…"}},
    {"cancel", Message<>{"Cancel", "Cancelar"}},
    {"dismiss", Message<>{"Close", "Cerrar"}},
    {"interrupted", Message<>{"The work was cancelled, because of a change that you made meanwhile.",
                              "El trabajo se canceló por un cambio que usted hizo mientras tanto."}},
    {"now-another-file", Message<Text, Text>{"It is a new file, {0}. {1} is still under Strategy.",
                                             "Es un archivo nuevo, {0}. {1} sigue en Estrategia."}},
    {"one-rules-file",
     Message<>{"Open one rules file at a time.", "Abra un solo archivo de reglas a la vez."}},
    {"rules-opened", Message<Text>{"The game is now that of {0}.", "El juego es ahora el de {0}."}},
    {"unreadable-file", Message<>{"The browser could not read that file or folder.",
                                  "El navegador no pudo leer ese archivo o carpeta."}},
    {"too-many", Message<Text, Text>{"This page takes up to {0} files and {1} MiB at once. For more, use the "
                                     "command line: `tateti verify FILES -o reports/`",
                                     "Esta página acepta hasta {0} archivos y {1} MiB a la vez. Para más, "
                                     "use la línea de comandos: `tateti verify ARCHIVOS -o informes/`"}},
    {"class", Message<>{"The class", "La clase"}},
    {"to-editor", Message<>{"Back to the editor", "Volver al editor"}},
    {"check-again", Message<>{"Check the files again", "Comprobar de nuevo los archivos"}},
    {"class-lead", Message<>{"Choose a name to open that file in the editor.",
                             "Elija un nombre para abrir ese archivo en el editor."}},
    {"download-grades", Message<>{"Download the grade sheet", "Descargar la planilla de notas"}},
    {"download-reports", Message<>{"Download all the reports", "Descargar todos los informes"}},
    {"report", Message<>{"Report", "Informe"}},
    {"report-of", Message<Text>{"Download the report on {0}", "Descargar el informe de {0}"}},
};

}  // namespace tateti
