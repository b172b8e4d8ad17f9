// A rule in everyday words plays like its plain spelling, or is reported. It is never read as something else.

#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// A list in which every position can arise, so that any difference between two rules shows.
std::string list_with(const std::string& rule) {
  return "Rules: tic-tac-toe\n1. " + rule + "\n2. Anywhere\n";
}

void check_rules(const std::string& plain, const Strings& wordings) {
  REQUIRE_FALSE(plays_alike(list_with("Anywhere"), list_with(plain), "tic-tac-toe"));
  for (const std::string& wording : wordings) {
    CAPTURE(plain, wording);
    CHECK(plays_alike(list_with(plain), list_with(wording), "tic-tac-toe"));
  }
}

void check_conditions(const std::string& plain, Strings wordings) {
  const auto guard = [](const std::string& condition) { return "If " + condition + ", play B"; };
  std::ranges::transform(wordings, wordings.begin(), guard);
  check_rules(guard(plain), wordings);
}

TEST_CASE("a condition and its move complete each other") {
  check_rules("Win",
              {"Si puede ganar, ganar", "If there is a winning move, take it", "Ganar si se puede",
               "If there is a move that wins, play it", "Si tengo dos en línea, poner la tercera",
               "If you have two in a row and the third is free, play the third", "Completar tres en línea",
               "Si puedo ganar\n   hacerlo", "Si es posible:\n   ganar", "Si hay dos en línea, ganar"});
  check_rules("Block",
              {"Bloquear al rival si puede ganar", "Si hay dos en línea, bloquear",
               "Si el rival tiene dos en línea, completarla", "If the opponent has a threat, block it",
               "If the opponent has two in a row, play the third to block", "Bloquear la amenaza del rival",
               "If they have two in a row, play in the third square"});
  check_rules("Block a fork",
              {"If there is a fork, block it", "Bloquear al rival si puede hacer una bifurcación",
               "If the opponent can fork:\n   block"});
  check_rules("Centre", {"If the centre is not taken, take it", "Take the centre if it is still free",
                         "Jugar en el centro del tablero", "Si E ya está libre, ocuparla"});
  check_rules("Corner", {"Take a corner if one exists", "Take one of the corners if they are free"});
  check_rules("Side", {"Jugar en cualquier lado libre"});
  check_rules("If I cannot win, block", {"Si no puede ganar, bloquear", "Bloquear si no puedo ganar"});
  check_rules("Block\n1. Block a fork", {"If the opponent can win or can fork, block"});
}

TEST_CASE("the name of a rule is not a rule") {
  check_rules("Win", {"Win: if you have two in a row, play the third", "Ganar - completar la línea"});
  check_rules("If the opponent has E, play a corner",
              {"Corner: if the opponent has the centre, take a corner", "Corner - if they have E, take one",
               "Esquina: si el rival tiene el centro, cualquiera"});
}

TEST_CASE("a rule may be wrapped, and may end in its condition") {
  check_rules("Opposite corner",
              {"Play the opposite\n   corner", "Play in the corner\n   opposite the opponent"});
  check_rules("If the opponent has E, play a corner",
              {"Take a corner\n   if the opponent has the centre",
               "If the opponent has\n   the centre, take a\n   corner"});
  check_rules(
      "If the opponent has E, play A, else play B",
      {"Play A if the opponent has E, otherwise B", "Jugar en A si el rival tiene E; si no, jugar en B"});
  check_rules("First free of A, C", {"Poner en A, luego C", "Play A and then C"});
  CHECK(plays_alike("NF1 = E\nSI RF1 = A\nNF2 = H\nSINO\nNF2 = A\nFIN SI\nGANAR\n",
                    "NF1 = E\nPoner NF2 en H si RF1 = A, sino poner NF2 en A\nGANAR\n"));
  CHECK(plays_alike("NF1 = E\nSI RF1 = A\nNF2 = H\nFIN SI\nPONER EN C\n",
                    "NF1 = E\nPoner NF2 en H si RF1 = A\nPONER EN C\n"));
}

TEST_CASE("conditions on several cells") {
  check_conditions("(the rival has A) and (the rival has I)",
                   {"el rival tiene A y I", "el rival tiene A e I", "el rival tiene A y tiene I",
                    "the opponent plays A and I"});
  check_conditions("(A y I son del rival) o (C y G son del rival)",
                   {"el rival tiene dos esquinas opuestas", "el rival tiene A y I o C y G"});
  check_conditions("el rival tiene A, C, G, I", {"el rival tiene todas las esquinas"});
  check_conditions("(the rival has E) and (the rival has A or C or G or I)",
                   {"the opponent has the centre and a corner", "el centro y una esquina son del rival"});
  check_conditions("(E is taken) and (A is taken)", {"el centro y A no están libres"});
  check_conditions("(the rival has A) and (I can win)", {"the rival has A and I can win"});
  check_conditions("BOARD = .../.../...", {"the board is empty", "el tablero está vacío"});
  check_conditions("A is free", {"A ya está libre", "A is still free"});
  check_conditions("E is taken", {"there is a piece in the centre"});
}

TEST_CASE("a small a is a cell only where nothing else fits") {
  for (const char* rule :
       {"Mover cualquier ficha a una casilla libre", "Play in a square at random", "Make a legal move",
        "Move to a free cell", "Move any piece to an adjacent empty cell", "Place or move anywhere",
        "If none of the above, take whatever is left", "Si hay una casilla libre, ocuparla"}) {
    CAPTURE(rule);
    CHECK(plays_alike("1. Win\n2. Anywhere\n", "1. Win\n2. " + std::string(rule) + "\n"));
  }
  check_rules("Centre", {"Put a mark in the centre", "Make a play in the centre", "Put a O in the centre",
                         "Centre: a player marks the centre"});
  check_rules("A", {"Take A now", "Poner en A una ficha"});
}

TEST_CASE("whose piece or corner is meant") {
  check_rules("Block", {"Si me puede ganar, bloquear", "Si puede ganar el rival, jugar ahí"});
  check_rules("Win", {"Si puedo ganar al rival, hacerlo", "Ganar (si puedo)"});
  check_rules("If I have A, play I", {"If I have A, play the opposite corner"});
  check_rules("If the rival has A, play I",
              {"If the rival has A, play the opposite corner", "If the rival has A and I is free, take it"});
  check_rules("If I have A, play I, by symmetry",
              {"If I have a corner, play the opposite corner", "Play the corner opposite to mine",
               "Play my opposite corner", "If the corner opposite mine is free, take it"});
  check_conditions("the rival has E", {"el rival ocupa el centro", "the opponent occupies the centre"});
  check_conditions("the rival has A, C, G, I",
                   {"el rival tiene las esquinas", "the opponent has the corners"});
  check_conditions("the rival has A or C or G or I",
                   {"el rival tiene una de las esquinas", "the opponent has one of the corners"});
  check_conditions("RF1 = A, C, G, I", {"el rival empieza en una esquina"});
  check_conditions("(the rival has A) and (B is free) and (C is free)",
                   {"the rival has A, and B and C are free"});
}

TEST_CASE("a rule for the first turn is not a heading") {
  check_rules("If the board is empty, play A",
              {"If we start, play A", "Si empiezo yo, jugar en A", "If you go first, play A"});
  check_rules("If the board is empty, play I", {"If I start, play I"});
  check_rules("If BOARD = X.. / ... / ... by symmetry, E\n1. If BOARD matches .X.|...|... by symmetry, E",
              {"Si empieza el rival, tomar el centro"});
}

TEST_CASE("otherwise, in order, both and neither") {
  check_rules("Centre\n1. Corner", {"Tomar el centro, si no una esquina", "Centro, y si no, esquina",
                                    "Centre, corner, in that order"});
  check_conditions("(A is taken) and (C is taken)",
                   {"neither A nor C is free", "ni A ni C están libres", "both A and C are taken"});
  check_conditions("RF1 <> A, C", {"RF1 is neither A nor C", "RF1 no es ni A ni C"});
  check_rules("Win", {"If the player has two in a row, win", "Si puedo formar una línea, hacerlo"});
}

TEST_CASE("where a slide starts") {
  for (const auto& [plain, wording] : {std::pair{"Move A-E", "If I have A, move it to E"},
                                       {"Move A-E", "Mover A a E"},
                                       {"Move A-E", "Mover la ficha A a E"},
                                       {"Move E-A", "Si el centro es mío, moverla a A"},
                                       {"Move E-B", "Mover del centro a B"},
                                       {"Mover de E a cualquier casilla", "Move E anywhere"},
                                       {"Centre", "Move to E"},
                                       {"Play C or G", "Jugar a C o a G"},
                                       {"Corner", "Mover a una de las esquinas"}}) {
    CAPTURE(wording);
    CHECK(plays_alike("1. " + std::string(plain) + "\n2. Anywhere\n",
                      "1. " + std::string(wording) + "\n2. Anywhere\n"));
  }
  const std::string script = bundled("by-symmetry.txt");
  CHECK(plays_alike(script, replaced(script, "MOVE NF2 TO A", "MOVE IT TO A")));
  CHECK(plays_alike(script,
                    replaced(script, "MOVE NF2 TO D\n      MOVE NF2 TO A", "Mover NF2 a D y luego a A")));
}

TEST_CASE("a rule that could mean two things is reported") {
  for (const char* rule : {"If X has the centre, play a corner",
                           "If X can win, play B",
                           "Si pone en B, jugar en E",
                           "Si la segunda ficha está en A, jugar en E",
                           "If RF2 is in the opposite corner, play E",
                           "If the opposite side is free, take it",
                           "If you can make two in a row, do so",
                           "If there are two in a row, play the third",
                           "Si al rival le puedo ganar, jugar en E",
                           "If the rival has A, C and G or I, play E",
                           "If the opponent plays A, C, G and I, play E",
                           "Mover de una esquina a E",
                           "Move from a corner",
                           "Mover la ficha del centro",
                           "Move it to E",
                           "Take the centre, or a corner if the centre is taken",
                           "Start in a corner",
                           "Play an adjacent corner",
                           "Play E -> A -> C",
                           "Mover NF2 -> D -> A",
                           "Mover NF2 a D a A",
                           "Si el centro es suyo, jugar en A",
                           "Jugar al lado de mi ficha",
                           "Si es posible, hacerlo",
                           "If it is obviously possible, win",
                           "If the opponent has the board, play E"}) {
    CAPTURE(rule);
    CHECK(outline_of(verdict_of(list_with(rule)), Severity::error) == Strings{"unreadable@2"});
  }
}

}  // namespace
}  // namespace tateti::test
