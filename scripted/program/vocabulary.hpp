// The words that authors put in their names, in English, Spanish, Portuguese and French. See `has_word`.
#pragma once

#include <string_view>

namespace tateti::programs::words {

inline constexpr std::string_view computer =
    "ai ia comp compu* cpu bot pc com machine maquina robot ordi* ordenador agent me my self";
inline constexpr std::string_view human =
    "human* hu user usuario you your rival opp* opon* enemy adversa* other";
/// The human's, where something else is named as the computer's.
inline constexpr std::string_view player = "player jugador jogador joueur";
inline constexpr std::string_view mark =
    "player* jugador jogador joueur mark* marca letter letra symbol* simbolo sign signo piece ficha peca "
    "token icon "
    "char side turn turno vez tour current who choice team color";
inline constexpr std::string_view board =
    "board* tablero tabuleiro grid grille plateau state estado cells squares table tabla tab field matri* "
    "morpion velha tateti ttt b "
    "game pos*";
inline constexpr std::string_view surely_board =
    "board* gameboard tablero tabuleiro grid grille plateau state";
inline constexpr std::string_view depth = "depth d prof* ply plies";
inline constexpr std::string_view maximising = "max* is ismax* minimi*";
inline constexpr std::string_view setting =
    "level nivel niveau diff* dific* strategy estrateg* mode modo depth prof* size name* speed";
inline constexpr std::string_view level = "level nivel niveau diff* dific* strategy estrateg*";
/// A flag that a menu may turn before the game can begin.
inline constexpr std::string_view begun =
    "game* active started start running playing over ended finished can allow* lock* enabled single one vs "
    "versus "
    "mode turn";
inline constexpr std::string_view tally =
    "score* win* wins loss* loses ties tie draws games points punt* pont* nodes";
inline constexpr std::string_view move =
    "last prev* ultim* move moves jugada jogada row col column fila index pos position";
inline constexpr std::string_view unbeatable = "impossi* imposible unbeatable perfe* expert*";
inline constexpr std::string_view strong = "best smart* hard impossible unbeatable perfect dificil imposible";
inline constexpr std::string_view weak = "easy basic* medium normal facil medio random* dumb aleat*";
inline constexpr std::string_view search = "minimax minmax mini negamax alphabeta mcts";
inline constexpr std::string_view moving =
    "move* turn* play* jug* jog* coup choose choice pick* best mejor melhor eleg* escolh* strateg* decide";
inline constexpr std::string_view free = "free libre* livre* avail* empt* vac* open left remaining dispon*";
/// Any of these, anywhere in its text, suggests that a program may go first.
inline constexpr std::string_view starting =
    "first primer* primeir* premier starts starter starting empie* comien* begins";

}  // namespace tateti::programs::words
