not-allowed = Esa jugada no está permitida.
unreadable = No está claro qué jugada es.
    .detail = { $why }.
no-piece = Ahí no hay ninguna pieza.
    .detail = No hay nada { $place }, así que no hay pieza que mover.
    .help = Empieza en una casilla donde haya una pieza tuya.
no-such-piece = No tienes { $piece-ese }.
    .detail = { $side-las-cap } no tienen { $piece-un } { $place }.
    .help = Revisa la letra y la casilla, o elige otra pieza.
not-your-turn = Les toca a { $side-las }.
    .detail = { $owned-el } de { $from } es del otro bando.
    .help = Mueve una pieza de { $side-las }.
ambiguous = ¿Qué pieza quieres mover?
    .detail = { $culprits } pueden ir a { $to }.
    .help = Di cuál: escribe { $moves }.
wrong-shape = Esta pieza no se mueve así.
wrong-shape-still = Una jugada tiene que ir a algún sitio.
    .detail = Tu { $piece } ya está en { $from }, y no puedes pasar el turno.
wrong-shape-rook = La torre se mueve en línea recta.
    .detail = Va hacia arriba, hacia abajo o hacia los lados, y así no llega de { $from } a { $to }.
wrong-shape-bishop = El alfil se mueve en diagonal.
    .detail = Ninguna diagonal va de { $from } a { $to }.
wrong-shape-queen = La dama va en línea recta o en diagonal.
    .detail = Ninguna línea va de { $from } a { $to }, y la dama no puede girar.
wrong-shape-king = El rey se mueve de casilla en casilla.
    .detail = De { $from } a { $to } hay más de un paso.
wrong-shape-castling = Al enrocar, el rey va justo dos casillas.
    .detail = Si no enroca, solo da un paso, así que no puede ir de { $from } a { $to }.
wrong-shape-knight = El caballo se mueve en L.
    .detail = Va dos casillas en línea recta y una hacia un lado. Desde { $from }, así no llega a { $to }.
wrong-shape-pawn = El peón no se mueve así.
    .detail = Avanza una casilla, o dos en su primera jugada, y captura avanzando una casilla en diagonal. Nada de eso lo lleva de { $from } a { $to }.
wrong-shape-en-passant = El peón nunca captura de lado.
    .detail = Para capturar al paso el peón de { $to }, ve en diagonal a { $skipped }, la casilla que se saltó.
pawn-backward = Los peones nunca retroceden.
    .detail = La casilla { $to } queda por detrás de tu peón de { $from }, y un peón no puede dar la vuelta.
pawn-double-step = Este peón solo puede avanzar una casilla.
    .detail = Solo se pueden avanzar dos desde la fila { $rank }, donde empiezan tus peones. Este está en { $from }.
pawn-needs-capture = El peón solo va en diagonal para capturar.
    .detail = En { $to } no hay nada que tu peón pueda capturar.
pawn-captures-straight = El peón no puede capturar de frente.
    .detail = { $culprits } bloquea a tu peón.
    .help = Los peones capturan avanzando una casilla en diagonal.
en-passant-wrong-rank = Ahí no hay nada que capturar.
    .detail = Tu peón tampoco puede capturar al paso { $culprits }. Eso solo vale desde la fila { $rank }, y tu peón está en la fila { $actual }.
en-passant-expired = Ya es tarde para capturar al paso.
    .detail = { $culprits } avanzó dos casillas { $numbered ->
        [yes] en la jugada { $number }
       *[no] justo antes de la jugada 1
    }. Solo se podía capturar al paso en la jugada siguiente.
en-passant-not-double-step = Ese peón no se puede capturar al paso.
    .detail = { $culprits } avanzó solo una casilla, desde { $origin }. La captura al paso solo vale si avanza dos.
en-passant-no-right = Aquí no se puede capturar al paso.
    .detail = { $culprits } no avanzó dos casillas en la última jugada.
blocked = Hay algo en el camino.
    .detail = { $culprits } está entre { $from } y { $to }, y { $piece-un } no puede saltar.
own-piece = En esa casilla hay una pieza tuya.
    .detail = { $culprits } es de tu bando. No puedes capturar{ $culprits-lo } ni compartir su casilla.
captures-king = Al rey nunca se le captura.
    .detail = Puedes atacar al rey de { $to }, pero nunca capturarlo. Ganas si lo atacas y no puede escapar.
castle-king-moved = No puedes enrocar: tu rey ya se movió.
    .detail = Tu rey de { $from } se movió en la jugada { $number }. Ya nunca podrá enrocar, aunque vuelva a su casilla.
    .help = Pon a salvo a tu rey con jugadas normales.
castle-no-rook = No puedes enrocar: la torre no está.
    .detail = { $fate ->
        [left] Tu torre salió de { $corner } en la jugada { $number }.
        [captured] Tu torre de { $corner } fue capturada en la jugada { $number }.
       *[unknown] No tienes torre en { $corner }.
    } Ya nunca podrás enrocar por este lado.
    .help = { castle-other-wing }
castle-rook-moved = No puedes enrocar: esa torre ya se movió.
    .detail = Tu torre de { $corner } se movió en la jugada { $number }. Ya nunca podrás enrocar por este lado.
    .help = { castle-other-wing }
castle-no-right = Ya no puedes enrocar { $away ->
        [yes] por ningún lado
       *[no] por este lado
    }.
    .detail = { $away ->
        [yes] Tu rey está en { $from }, así que ya salió de { $home }.
       *[no] { $other ->
            [yes] Tu rey no se ha movido, así que se movió la torre de { $corner }.
           *[no] Tu rey o la torre de { $corner } se movieron antes; esta posición no dice cuál.
        }
    } El derecho se pierde para siempre.
    .help = { castle-other-wing }
castle-other-wing = { $other ->
        [yes] Conservas el derecho a enrocar por el otro lado.
       *[no] Pon a salvo a tu rey con jugadas normales.
    }
castle-blocked = Aún no puedes enrocar: el camino no está libre.
    .detail = { $culprits } { $count ->
        [one] está
       *[other] están
    } entre tu rey y tu torre{ $far ->
        [yes] , y la torre no puede saltar por encima
       *[no] {""}
    }. Eso impide enrocar por ahora.
    .help = Enroca cuando todas las casillas entre los dos estén vacías.
castle-in-check = No puedes enrocar estando en jaque.
    .detail = { $culprits } { $count ->
        [one] ataca
       *[other] atacan
    } a tu rey. Eso impide enrocar por ahora: conservas el derecho mientras el rey y la torre no se muevan.
castle-through-check = No puedes enrocar pasando por un jaque.
    .detail = Tu rey pasaría por { $square }, y { $culprits } { $count ->
        [one] ataca
       *[other] atacan
    } esa casilla. Eso impide enrocar por ahora.
    .help = Enroca cuando { $square } sea segura: bloquea el ataque o echa a la pieza atacante.
castle-into-check = No puedes enrocar y quedar en jaque.
    .detail = Tu rey llegaría a { $square }, y { $culprits } { $count ->
        [one] ataca
       *[other] atacan
    } esa casilla. Eso impide enrocar por ahora.
    .help = Enroca cuando { $square } sea segura: bloquea el ataque o echa a la pieza atacante.
kings-touch = Los reyes nunca están juntos.
    .detail = En { $to }, tu rey estaría junto { $culprits-al }.
    .help = Deja al menos una casilla entre los reyes.
piece-defended = Esa pieza está protegida.
    .detail = Si tu rey capturara { $victim }, quedaría atacado por { $culprits }.
    .help = El rey solo captura piezas sin protección.
into-check = Ahí tu rey estaría en jaque.
    .detail = En { $to } quedaría atacado por { $culprits }{ $behind ->
        [yes] , porque el ataque sigue por la misma línea más allá del rey
       *[no] {""}
    }.
    .help = El rey solo puede ir a casillas seguras.
double-check = Jaque doble: tienes que mover el rey.
    .detail = { $culprits } atacan a la vez a tu rey de { $king }. Ninguna otra pieza puede parar dos jaques.
still-in-check = Tu rey sigue en jaque.
    .detail = { $culprits } ataca a tu rey de { $king }, y esa jugada no lo evita.
en-passant-exposes-king = Capturar al paso dejaría a tu rey en jaque.
    .detail = Sin tu peón en { $from } ni el otro en { $captured }, tu rey quedaría atacado por { $culprits }.
pinned = Tu { $piece } está clavad{ $piece-o }.
    .plainly = Esa pieza tiene que seguir tapando a tu rey.
    .detail = Si fuera de { $from } a { $to }, { $culprits } atacaría a tu rey.
    .help = Mueve otra pieza, o saca antes a tu rey de { $line }.
promotion-needed = Tu peón tiene que convertirse en otra pieza.
    .detail = Un peón que llega a { $to } no puede seguir siendo peón.
    .help = Elige dama, torre, alfil o caballo.
bad-promotion = Al coronar no se puede elegir { $choice-un }.
    .detail = En { $to } el peón tiene que cambiar: no puede ser rey ni seguir siendo peón.
    .help = Elige dama, torre, alfil o caballo.
bad-promotion-early = Aún es pronto para coronar.
    .detail = Tu peón estaría en { $to }, y solo cambia al llegar a la fila { $rank }.
    .help = Haz la jugada sin pieza nueva.
bad-promotion-piece = Solo coronan los peones.
    .detail = Tu { $piece } de { $from } sigue siendo { $piece }, vaya adonde vaya.
    .help = Haz la jugada sin pieza nueva.
game-over = La partida ha terminado.
game-over-help = Deshaz una jugada o empieza de nuevo.
instead-targets = { $piece-este-cap } puede ir a { $squares }{ $more ->
        [yes] , por ejemplo
       *[no] {""}
    }.
instead-along-pin = También puede quedarse en la línea e ir a { $squares }.
instead-stuck = { $piece-este-cap } no puede moverse ahora, así que elige otra pieza.
instead-ways-out = Para salir del jaque, podrías { $ways }.
way-flee = mover tu rey a { $to }
way-block = bloquear en { $to } con tu { $piece }
way-capture = capturar { $checker } con tu { $piece }
instead-checkmate = Tampoco sirve nada más: es jaque mate.
instead-stalemate = Tampoco se puede mover nada más: es ahogado.
instead-game-over = Tampoco se puede hacer otra jugada: la partida ha terminado.
board-turned = El tablero está mal girado.
    .detail = Cada jugador tiene una casilla oscura en su esquina derecha. Tiene que ser clara.
    .help = Gira el tablero un cuarto de vuelta. Recuerda: casilla clara a la derecha.
too-many = Sobra { $piece-un }.
    .detail = { $side-las-cap } empiezan solo con { $count }, así que sobra { $coloured-el } de { $square }.
    .help = Quita esa pieza del tablero.
wrong-side = Esa pieza está en el lado equivocado.
    .detail = { $coloured-el } de { $square } está en el otro ejército. { $side-las-cap } se colocan en las filas { $first } y { $second }.
    .help = Pon esa pieza en { $homes }.
pawn-wrong-rank = Los peones empiezan en la segunda fila.
    .detail = { $coloured-el } de { $square } está fuera de su fila. Los peones forman un muro justo delante de las otras piezas.
    .help = Ponlo en { $homes }.
king-queen-swapped = El rey y la dama están cambiados.
    .detail = { $coloured-el } de { $square } ocupa la casilla de la otra pieza. La dama empieza en su color, con el rey al lado.
    .help = Pon { $piece-el } en { $homes }.
queen-wrong-colour = La dama empieza en su color.
    .detail = { $coloured-el } va en una casilla { $colour ->
        [white] clara, y { $square } es oscura
       *[black] oscura, y { $square } es clara
    }.
    .help = Ponla en { $homes }.
knight-bishop-swapped = El caballo y el alfil están cambiados.
    .detail = { $coloured-el } no empieza en { $square }. Los caballos van junto a las torres, y los alfiles junto al rey y la dama.
    .help = Pon { $piece-el } en { $homes }.
wrong-home = { $piece-el-cap } no empieza ahí.
    .detail = { $coloured-el } de { $square } no está en su sitio.
    .help = Pon esa pieza en { $homes }.
piece-missing = Falta { $piece-un }.
    .detail = { $side-las-cap } empiezan con { $count }, y en { $square } falta { $coloured-un }.
    .help = Pon esa pieza en { $square }.
unplayable = Esa posición no se puede jugar.
flaw-several-kings = { $side-las-cap } tienen más de un rey.
flaw-pawn = El peón de { $square } no puede estar ahí: los peones empiezan en su segunda fila y cambian en la última.
flaw-kings-touch = Los reyes de { $a } y { $b } están juntos.
flaw-waiting-check = { $side-las-cap } reciben jaque desde { $square }, pero les toca a { $other-las }. A un jaque hay que responder enseguida.
