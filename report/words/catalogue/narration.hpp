// The game that shows a finding, and its fix.
#pragma once

#include "report/words/catalogue/message.hpp"

namespace tateti::msg {

inline constexpr Message<Number, Text> note_mirrors_say{
    "turned to fit this one, its {0} mirror {0|case says|cases say} {1}",
    "{0|llevado|llevados} a este, {0|su|sus} {0} {0|caso simétrico dice|casos simétricos dicen} {1}"};
inline constexpr Message<Number> note_mirrors{
    "its {0} mirror {0|case already plays|cases already play} this way",
    "{0|su|sus} {0} {0|caso simétrico ya juega|casos simétricos ya juegan} así"};

inline constexpr Message<> scene_start{"at the start", "al comienzo"};
inline constexpr Message<Text> scene_after{"after {0}", "después de {0}"};
inline constexpr Message<Text, Text> scene_heading{"{0}, with {1} to move:", "{0}, le toca a {1}:"};
inline constexpr Message<Text, Text, Text> scene_step{"{0} plays {1}: {2}", "{0} juega {1}: {2}"};
inline constexpr Message<> scene_no_move{"the strategy has no move here",
                                         "la estrategia no tiene jugada aquí"};
inline constexpr Message<> scene_no_legal_move{"the strategy's move is illegal here",
                                               "la jugada de la estrategia es ilegal aquí"};
inline constexpr Message<> scene_tested_here{"this is the first game that tests the condition",
                                             "esta es la primera partida que evalúa la condición"};
inline constexpr Message<Text, Text> scene_plays{"the strategy plays {0}, which {1}",
                                                 "la estrategia juega {0}, que {1}"};
inline constexpr Message<Text, Text> scene_best{"best is {0}, which {1}", "lo mejor es {0}, que {1}"};
inline constexpr Message<Text, Text> scene_already_lost{
    "the position is already lost: the best defence, {0}, {1}",
    "la posición ya está perdida: la mejor defensa, {0}, {1}"};
inline constexpr Message<Text> scene_repeats{"{0} leads back here, again and again",
                                             "{0} vuelve aquí, una y otra vez"};
inline constexpr Message<Text, Text> scene_sequel{"a lost game: {0} {1}", "una partida perdida: {0} {1}"};
inline constexpr Message<Text> scene_replies{"rival moves left unanswered: {0}",
                                             "jugadas del rival sin respuesta: {0}"};
inline constexpr Message<Text> scene_suspects{"suspect lines, the likeliest first: {0}",
                                              "líneas sospechosas, de más a menos probable: {0}"};
inline constexpr Message<Number> scene_positions{"this is the first of {0} such positions",
                                                 "es la primera de {0} posiciones así"};

inline constexpr Message<Text, Text> fix_safe{"fix: {0}; checked: {1}", "arreglo: {0}; comprobado: {1}"};
inline constexpr Message<Text, Text> fix_unsafe{
    "possible fix (needs `--unsafe`): {0}; checked: {1}",
    "arreglo posible (necesita `--unsafe`): {0}; comprobado: {1}"};
inline constexpr Message<Text, Text> fix_replace{"{0} -> {1}", "{0} -> {1}"};
inline constexpr Message<Text> fix_remove{"remove `{0}`", "quitar `{0}`"};
inline constexpr Message<Text, Text> fix_swap{"swap lines {0} and {1}", "intercambiar las líneas {0} y {1}"};
inline constexpr Message<Text, Text> fix_at_line{"{0} at line {1}", "{0} en la línea {1}"};
inline constexpr Message<Number, Text> fix_all_won{"all {0} games {1} are then won",
                                                   "así se ganan las {0} partidas {1}"};
inline constexpr Message<Text, Text> fix_guarantees{"{1}, it then guarantees {0}", "{1}, así garantiza {0}"};
inline constexpr Message<> fix_no_worse{"this fault is gone, and no game is worse",
                                        "este fallo desaparece, y ninguna partida empeora"};
inline constexpr Message<Text> fix_with_others{"with the other fixes, {0}", "con los demás arreglos, {0}"};

}  // namespace tateti::msg
