// The card that a strategy is learnt from.
#pragma once

#include "report/words/catalogue/message.hpp"

namespace tateti::msg {

inline constexpr Message<Text> card_title{"How to play {0}", "Cómo jugar a {0}"};
inline constexpr Message<> card_use_rules{"On each turn, use the first rule that gives you a move.",
                                          "En cada turno, use la primera regla que le dé una jugada."};
inline constexpr Message<> card_use_boards{"On each turn, find the board that fits and play its move.",
                                           "En cada turno, busque el tablero que coincide y haga su jugada."};
inline constexpr Message<> card_then_rules{
    "Once no board fits, use the first rule that gives you a move.",
    "Cuando ya ninguno coincida, use la primera regla que le dé una jugada."};
inline constexpr Message<> card_take_wins{"Win at once whenever you can.",
                                          "Gane en el acto siempre que pueda."};
inline constexpr Message<Text> card_list_from{"For games that come here {0}",
                                              "Para las partidas que llegan aquí {0}"};

inline constexpr Message<Text, Text> card_sure_of{"against {0}, {1}", "contra {0}, {1}"};
inline constexpr Message<> card_sure_draw{"at least a draw", "al menos un empate"};
inline constexpr Message<> card_lost_anyway{"no defence holds if the rival plays perfectly",
                                            "ninguna defensa alcanza si el rival juega perfecto"};

inline constexpr Message<Number> card_exception{"Exception: board {0} below, if it fits",
                                                "Excepción: el tablero {0} de abajo, si coincide"};
inline constexpr Message<Number, Number> card_exceptions{
    "Exceptions: the first of boards {0} to {1} below that fits",
    "Excepciones: el primero de los tableros {0} a {1} de abajo que coincida"};
inline constexpr Message<Text, Text> card_reason{"Here {0} {1}.", "Aquí {0} {1}."};
inline constexpr Message<Text, Text, Text, Text> card_contrast{"Here {0} {1}; {2} {3}.",
                                                               "Aquí {0} {1}; {2} {3}."};
inline constexpr Message<> card_unused{"No game uses this rule.", "Ninguna partida usa esta regla."};
inline constexpr Message<> card_unread{"No example, since some of the text was not understood.",
                                       "Sin ejemplo, porque parte del texto no se entendió."};
inline constexpr Message<> card_as_drawn{"only as drawn", "solo tal cual"};

inline constexpr Message<Text> card_after{"Opening: {0}", "Apertura: {0}"};
inline constexpr Message<Text> card_after_reply{"Reply: {0}", "Respuesta: {0}"};
inline constexpr Message<Text> card_after_either{"Rival's first: {0}", "Primera del rival: {0}"};
inline constexpr Message<> card_after_any{"In any game", "En cualquier partida"};
inline constexpr Message<> card_at_start{"To start", "Para empezar"};
inline constexpr Message<> card_centre{"the centre", "el centro"};
inline constexpr Message<> card_corner{"a corner", "una esquina"};
inline constexpr Message<> card_side{"a side", "un lado"};
inline constexpr Message<> card_any_opening{"any opening", "cualquier apertura"};

inline constexpr Message<> card_key_ours{"your piece", "ficha propia"};
inline constexpr Message<> card_key_rivals{"the rival's", "del rival"};
inline constexpr Message<> card_key_empty{"empty", "vacía"};
inline constexpr Message<> card_key_ignored{"anything", "cualquier cosa"};
inline constexpr Message<> card_key_move{"your move", "jugada"};
inline constexpr Message<> card_note_choice{"If a rule allows several moves, choose any.",
                                            "Si una regla permite varias jugadas, elija cualquiera."};
inline constexpr Message<> card_note_lines{"The lines of a rule are tried from the top.",
                                           "Las líneas de una regla se prueban de arriba abajo."};
inline constexpr Message<> card_note_turns{"A board also fits turned or flipped.",
                                           "Un tablero también vale girado o reflejado."};
inline constexpr Message<Text> card_note_some_turns{"A board also fits {0}, but in no other way.",
                                                    "Un tablero también vale {0}, pero de ningún otro modo."};
inline constexpr Message<> card_left_right{"flipped left to right", "reflejado de izquierda a derecha"};
inline constexpr Message<> card_top_bottom{"flipped top to bottom", "reflejado de arriba abajo"};
inline constexpr Message<> card_half_turn{"turned half round", "girado media vuelta"};
inline constexpr Message<> card_quarter_left{"turned a quarter left", "girado un cuarto a la izquierda"};
inline constexpr Message<> card_quarter_right{"turned a quarter right", "girado un cuarto a la derecha"};
inline constexpr Message<> card_falling_diagonal{"flipped over the diagonal from the top left",
                                                 "reflejado en la diagonal que baja desde la izquierda"};
inline constexpr Message<> card_rising_diagonal{"flipped over the diagonal from the top right",
                                                "reflejado en la diagonal que baja desde la derecha"};
inline constexpr Message<> card_note_groups{
    "Boards stand under the rival's first move, and are needed only in games that begin so.",
    "Los tableros figuran bajo la primera jugada del rival, y solo hacen falta en las partidas que empiezan "
    "así."};
inline constexpr Message<> card_note_play{
    "To play a cell is to place a piece there or, once all are placed, to slide one there.",
    "Jugar en una casilla es poner allí una ficha o, si ya están todas puestas, desplazar una hasta allí."};
inline constexpr Message<> card_note_block{"To block is to take a cell on which the rival would win.",
                                           "Bloquear es ocupar una casilla en la que ganaría el rival."};
inline constexpr Message<> card_note_force{
    "A move forces a win if you can win on your next turn, whatever the rival answers.",
    "Una jugada fuerza la victoria si permite ganar en el turno siguiente, responda lo que responda el "
    "rival."};
inline constexpr Message<> card_note_knight{
    "A knight's move is two cells one way and one cell across.",
    "Un salto de caballo son dos casillas en una dirección y una hacia el costado."};
inline constexpr Message<> card_note_values{"Each reason supposes perfect play from there on.",
                                            "Cada motivo supone juego perfecto de ahí en adelante."};
inline constexpr Message<> card_note_faulty{"✗ marks where some game goes wrong.",
                                            "✗ señala dónde sale mal alguna partida."};

}  // namespace tateti::msg
