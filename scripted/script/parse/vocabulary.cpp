#include "scripted/script/parse/vocabulary.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "tateti/strings.hpp"

namespace tateti {
namespace {

using enum Word;

/// Spellings are folded (lower case, no accents or apostrophes) and separated by commas.
struct Entry {
  Word word;
  std::string_view spanish;
  std::string_view english;
  Word then = none;
  Voice voice = Voice::unsaid;
};

constexpr Entry entries[] = {
    {if_, "si,cuando,en caso de que", "if,when"},
    {then, "entonces,hacer,y luego,y despues,->,=>", "then,do,and then,->,=>"},
    {else_,
     "sino,de lo contrario,en caso contrario,caso contrario,en otro caso,en ultimo caso,como ultimo recurso,"
     "si nada de lo anterior,si ninguna de las anteriores,si no se cumple nada de lo anterior",
     "else,otherwise,or else,failing that,as a last resort,if all else fails,if none of the above,"
     "if none of the above applies,if none of the above apply"},
    {else_, "sinosi,en cambio si", "elseif,elif,elsif", if_},
    {end_if, "fin si,finsi,fin - si,fin del si,fin de si", "end if,endif,end - if"},
    {select, "selec case,selec,segun,segun sea,seleccionar,seleccionar caso,selec caso",
     "select case,select,switch"},
    {case_, "caso,opcion", "case"},
    {default_, "de otro modo,deotromodo,por defecto,otro caso,cualquier otro caso", "default,case else"},
    {end_case, "fin caso,fincaso,fin case,fin del caso", "end case,endcase"},
    {end_select, "fin segun,finsegun,fin - segun,fin selec,finselec,fin seleccionar,fin selec case,end selec",
     "end select,endselect,end switch,endswitch"},
    {end, "fin", "end"},
    {each_turn, "cada turno,en cada turno,para cada turno,en cada jugada",
     "each turn,every turn,on each turn,on every turn"},
    {end_each_turn, "fin cada turno", "end each turn"},
    {go_to_list, "pasar a cada turno", "go to each turn"},
    {by_symmetry, "por simetria,y sus simetricos", "by symmetry,symmetrically"},
    {wrapper, "algoritmo,proceso,estrategia", "algorithm,process,strategy"},
    {end_wrapper, "fin algoritmo,finalgoritmo,fin proceso,finproceso,fin del algoritmo",
     "end algorithm,endalgorithm,end strategy"},
    {begin, "inicio", "begin"},
    {place,
     "poner,pone,pon,ponga,puso,colocar,coloca,coloque,coloco,ubicar,ubica,ubique,ubico,marcar,marca,marque,"
     "marco,ha puesto,ha colocado",
     "place,places,placed,put,puts,mark,marks,marked,drop"},
    {place, "pongo,puse,ponemos,pusimos,colocamos,ubicamos,marcamos", "", none, Voice::ours},
    {slide, "mover,mueve,mueva,movio,desplazar,desplaza,deslizar,desliza", "move,moves,moved,slide,slides"},
    {slide, "moverla,moverlo,movela,muevela,deslizarla,desplazarla", "move it,slide it", it},
    {slide, "muevo,movemos", "", none, Voice::ours},
    {play,
     "jugar,juega,juga,elegi,juegue,jugo,jugando,tomar,toma,tome,tomo,ocupar,ocupa,ocupe,ocupo,elegir,elige,"
     "eligio,escoger,crear,crea,formar,generar,armar,haz,hacerlo,hacerla,hazlo,intentar,intenta,buscar,"
     "completar,completa,completarla,ha jugado",
     "play,plays,played,playing,take,takes,took,choose,chooses,pick,occupy,occupies,create,make,get,go,"
     "goes,try,claim,grab,do it,do so,complete"},
    {play, "jugamos,tomamos,ocupamos,elijo,elegimos,hago,completo", "", none, Voice::ours},
    {win,
     "ganar,gana,gane,gano,ganamos,victoria,jugada ganadora,movimiento ganador,tres en linea,tres en raya,"
     "3 en linea,3 en raya,completar la linea,completar una linea,completar linea,formar una linea,"
     "formar linea,hacer una linea,hacer linea,hacer tateti",
     "win,wins,winning,winning move,three in a row,3 in a row,complete the line,complete a line,"
     "complete the row,make a line,form a line"},
    {block, "bloquear,bloquea,bloquee,bloqueo,bloqueamos,cubrir,cubre,tapar,tapa,impedir,evitar",
     "block,blocks,blocking,prevent,stop"},
    {fork,
     "bifurcacion,bifurcaciones,bifurcar,doble amenaza,amenaza doble,una amenaza doble,la amenaza doble,"
     "jugada doble,dos amenazas,tenedor",
     "fork,forks,double threat,two threats"},
    {centre, "centro,central,medio", "centre,center,middle,central"},
    {corner, "esquina,vertice,rincon", "corner"},
    {corner, "esquinas,las esquinas,cuatro esquinas", "corners,the corners,four corners", all},
    {opposite_corners, "esquinas opuestas,las esquinas opuestas,dos esquinas opuestas",
     "opposite corners,two opposite corners"},
    {opposite, "opuesta,opuesto,contraria", "opposite"},
    {side, "lado,lateral,borde,costado,arista", "side,edge"},
    {side, "lados,laterales,bordes,los lados,los laterales,los bordes", "sides,edges,the sides,the edges",
     all},
    {any,
     "cualquier,cualquiera,alguna,algun,alguno,cualquier otra,cualquier otro,donde sea,donde se pueda,"
     "lo que quede,cualquier parte",
     "any,anywhere,anything,some,one of,either,any other,whatever is left,whatever is free"},
    {adjacent, "adyacente,vecina,vecino,contigua", "adjacent,neighbouring,neighboring"},
    {in_order, "en ese orden,en este orden,en orden", "in that order,in this order"},
    {random, "al azar,azar,aleatoria,aleatorio,aleatoriamente", "at random,random,randomly"},
    {free, "libre,libres,vacia,vacio,vacias,vacios,disponible,disponibles,desocupada,restante",
     "free,empty,available,open,vacant,unoccupied,remaining,they are free,they are empty"},
    {taken, "ocupada,ocupado,ocupadas,ocupados,tomada,tomado", "taken,occupied,taken by,occupied by"},
    {start,
     "comenzar,comienza,comience,empezar,empieza,empiece,iniciar,inicia,arranca,salir,sale,yendo,ir,va",
     "start,starts,starting,going,moving,begins"},
    {we, "comienzo,comenzamos,comencemos,empiezo,empezamos,empecemos,voy,vamos", "", start},
    {player, "jugador,jugadora", "player"},
    {at, "en,sobre", "at,on,in,into,onto"},
    {to, "a,al,hacia,hasta", "a,to,towards,toward"},
    {from, "de,del,desde,entre", "from,of,among"},
    {piece_word, "ficha,fichas,pieza,piezas,x", "piece,pieces,stone,counter,x"},
    {first, "primer,primera,primero,primeros,1er,1ra,1era,1ro,1o,1a", "first,1st"},
    {second, "segunda,segundo,segundos,2da,2do,2o,2a", "second,2nd"},
    {third, "tercer,tercera,tercero,3er,3ra,3era,3o,3a", "third,3rd"},
    {fourth, "cuarta,cuarto,4ta", "fourth,4th"},
    {fifth, "quinta,quinto,5ta", "fifth,5th"},
    {is, "=,==,<-,:=,es,esta,estan,son,sea,este,somos,soy,igual,es igual a,igual a,es igual que",
     "=,==,<-,:=,is,are,am,its,equals,is equal to,equal to,matches"},
    {is_not,
     "<>,!=,=/=,es distinto de,es distinta de,distinto de,distinta de,es distinto a,es diferente de,"
     "diferente de,distinto a,diferente a,es diferente a,es distinta a",
     "<>,!=,=/=,isnt,arent,differs from,is different from"},
    {not_, "no,!", "not,!,doesnt,dont,does not,do not"},
    {not_, "", "cannot,cant", can},
    {and_, "y,&,&&", "and,&,&&"},
    {or_, "o,u,|,||", "or,|,||"},
    {nor, "ni", "nor,neither"},
    {we,
     "yo,mi,mis,mia,mio,mias,mios,nosotros,nos,nuestra,nuestro,nuestras,nuestros,propia,propio,tu,te,tuya,"
     "tuyo",
     "i,we,you,my,mine,our,ours,your,yours,us,me"},
    {rival, "rival,oponente,contrario,adversario,contrincante,enemigo,otro jugador",
     "rival,rivals,opponent,opponents,enemy,other player,they,them,their,theirs"},
    {have, "tiene", "has,have,holds"},
    {have, "tengo,tenes,tenemos,tienes", "", none, Voice::ours},
    {have, "hay,existe,queda,quedan", "there is,there are,theres,exists", none, Voice::impersonal},
    {can, "puede,pueda,podria,va a,esta por,esta a punto de,amenaza,amenaza con",
     "can,could,is about to,are about to,about to,threatens,threatens to,is going to"},
    {can, "puedo,podes,puedes,podemos", "", none, Voice::ours},
    {can, "se puede,posible,es necesario,hace falta", "possible,needed,necessary", none, Voice::impersonal},
    {board, "tablero", "board"},
    {all, "todas,todos,ambas,ambos", "all,every,both"},
    {two_in_line,
     "dos en linea,dos en raya,dos en fila,dos fichas en linea,2 en linea,2 en raya,una amenaza,la amenaza,"
     "su amenaza,amenazas",
     "two in a row,2 in a row,two in a line,two in line,threat,threats"},
    {game_name, "tateti,ta - te - ti", "tic - tac - toe,tic tac toe,tictactoe"},
    {noun, "casilla,casillas,casillero,celda,posicion,lugar,espacio,cuadro,jugada,movimiento",
     "cell,cells,square,squares,space,spot,position"},
    {later, "luego,despues,finalmente,por ultimo", "finally"},
    {filler,
     "debo,hay que,el,la,los,las,lo,le,un,una,su,se,que,para,por,con,como,ya,todavia,aun,esa,ese,ahi,"
     "alli,ahora,siempre,"
     "simplemente,inmediatamente,partida,juego,del tablero,en el tablero,en una jugada,en un movimiento,"
     "en este turno,en esta jugada,en el proximo turno,en el siguiente turno,en su proximo turno,"
     "en su siguiente turno,en la proxima jugada,en la siguiente jugada,en su proxima jugada,en su turno",
     "the,an,it,must,should,themselves,yourself,one,that,this,there,for,with,as,already,still,now,always,"
     "just,simply,immediately,game,"
     "of the board,on the board,in one move,this turn,on this turn,on this move,next turn,next move,"
     "on the next turn,on the next move,on their next turn,on their next move,in the next move"},
    // Only legal moves are ever chosen, so this is "any" again.
    {any, "legal,valido,valida", "legal,valid"},
};

constexpr std::pair<std::string_view, Word> punctuation[] = {{",", comma}, {":", colon},     {".", stop},
                                                             {";", stop},  {"-", dash},      {"(", open},
                                                             {")", close}, {"...", ellipsis}};

struct Phrase {
  Meaning meaning;
  bool goes_on = false;
};

template <class Visitor>
void for_each_spelling(Visitor visit) {
  for (const Entry& entry : entries) {
    for (const Language language : {Language::spanish, Language::english}) {
      std::string_view rest = language == Language::spanish ? entry.spanish : entry.english;
      while (!rest.empty()) {
        const std::string_view spelling = rest.substr(0, rest.find(','));
        visit(spelling, Meaning{entry.word, entry.then, language, entry.voice});
        rest.remove_prefix(std::min(rest.size(), spelling.size() + 1));
      }
    }
  }
}

const Phrase* find_phrase(std::string_view words) {
  static const auto phrases = [] {
    std::unordered_map<std::string_view, Phrase> table(1024);
    for (const auto& [sign, word] : punctuation) table[sign].meaning.word = word;
    for_each_spelling([&](std::string_view spelling, Meaning meaning) {
      Meaning& known = table[spelling].meaning;
      if (known.word != none) meaning.language.reset();
      known = meaning;
      for (auto space = spelling.find(' '); space != std::string_view::npos;
           space = spelling.find(' ', space + 1))
        table[spelling.substr(0, space)].goes_on = true;
    });
    return table;
  }();
  const auto found = phrases.find(words);
  return found == phrases.end() ? nullptr : &found->second;
}

}  // namespace

const Meaning* look_up(std::string_view phrase) {
  const Phrase* found = find_phrase(phrase);
  return found != nullptr && found->meaning.word != none ? &found->meaning : nullptr;
}

bool begins_phrase(std::string_view words) {
  const Phrase* found = find_phrase(words);
  return found != nullptr && found->goes_on;
}

const std::vector<std::string>& known_words() {
  static const auto words = [] {
    std::vector<std::string> list;
    std::unordered_set<std::string> seen;
    for_each_spelling([&](std::string_view spelling, Meaning) {
      for (std::string& word : split(spelling))
        if (word.size() > 1 && word[0] >= 'a' && word[0] <= 'z' && seen.insert(word).second)
          list.push_back(std::move(word));
    });
    return list;
  }();
  return words;
}

}  // namespace tateti
