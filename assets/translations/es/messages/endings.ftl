ongoing = La partida continúa.
    .detail = Juegan { $side-las }, que no están en jaque y { $count ->
        [0] no tienen jugadas legales
        [one] tienen una jugada legal
       *[other] tienen { $count } jugadas legales
    }.
check = { $side-las-cap } están en jaque.
    .detail = { $checkers } { $count ->
        [one] ataca
       *[other] atacan
    } al rey.
checkmate = Jaque mate. Ganan { $other-las }.
    .detail = { $checkers } { $count ->
        [one] ataca
       *[other] atacan
    } al rey de { $king }, y no hay salida.
stalemate = Ahogado. Son tablas.
    .detail = El rey de { $king } no está en jaque, pero { $side-las } no tienen jugadas legales.
flight-covered = { $guard } ataca { $squares }.
flight-defended = El rey no puede capturar { $victim }: { $guards } { $victim-lo } { $count ->
        [one] protege
       *[other] protegen
    }.
flight-own = En { $squares } hay { $count ->
        [one] una pieza
       *[other] piezas
    } del propio rey.
rescue-alone = { $side-las-cap } no tienen otra pieza para capturar o bloquear.
rescue-double-check = Es jaque doble: capturar o bloquear no frena a las dos piezas atacantes.
rescue-no-capture = Ninguna otra pieza puede capturar { $checker }.
rescue-capture-pinned = { $piece } no puede capturar: está clavad{ $piece-o } por { $pinner }.
rescue-knight = El jaque de un caballo nunca se puede bloquear.
rescue-no-gap = No hay sitio para bloquear: { $checker } está justo al lado del rey.
rescue-no-block = Ninguna pieza puede bloquear en { $squares }.
rescue-block-pinned = { $piece } no puede bloquear en { $to }: está clavad{ $piece-o } por { $pinner }.
stuck-alone = { $side-las-cap } no tienen otra pieza que mover.
stuck-pinned = { $piece } no puede moverse: descubriría el ataque { $pinner-del }.
stuck-pawn = { $piece } está bloqueado por { $blocker }, y no tiene nada que capturar.
stuck-hemmed-in = { $piece } está encerrad{ $piece-o } por sus propias piezas.
dead-position = Posición muerta. Son tablas.
    .detail = { $cause ->
        [kings] Solo quedan los reyes, y un rey nunca puede dar jaque.
        [lone] Un rey y { $piece-un } no pueden dar mate a un rey solo, ni con su ayuda.
        [bishops] Todos los alfiles van por el mismo color, así que un rey siempre puede pasar al otro.
        [wall] Los peones están bloqueados, y nada puede pasar para dar mate.
       *[other] Se juegue lo que se juegue, nadie puede recibir mate.
    } Cuando ya nadie puede dar jaque mate, la partida termina al instante.
moment-start = al principio
moment-after = tras la jugada { $number } de { $side-las }
differs-turn = El tablero estaba igual { $moment }, pero entonces les tocaba a { $side-las }, así que no cuenta.
differs-castling = El tablero estaba igual { $moment }, pero entonces { $side-las } aún tenían derecho al enroque { $wing ->
        [short] corto
       *[long] largo
    }, así que no cuenta.
differs-en-passant = El tablero estaba igual { $moment }, pero entonces un peón podía capturar al paso en { $square }, así que no cuenta.
repeated = Este tablero ya se ha visto antes.
    .detail = La posición ha aparecido { $times ->
        [one] una vez
       *[other] dos veces
    }: { $moments }. A la tercera, se pueden reclamar tablas.
repeated-but-different = Esto no es triple repetición.
    .detail = Las piezas han estado así { $seen } veces, pero la misma posición exacta, solo { $times ->
        [one] una vez
       *[other] dos veces
    }: { $moments }.
claim-threefold = { $side-las-cap } pueden reclamar tablas por repetición.
    .detail = La misma posición ha aparecido { $times } veces: { $moments }.
    .help = Si nadie reclama, la partida sigue, aunque muchos sitios web la terminan al instante.
threefold = Tablas por repetición.
    .detail = La misma posición apareció { $times } veces, y se reclamaron tablas: { $moments }.
fivefold = Quíntuple repetición. Son tablas.
    .detail = La misma posición ha aparecido { $times } veces: { $moments }. No hace falta reclamar.
claim-fifty-moves = { $side-las-cap } pueden reclamar tablas por la regla de las 50 jugadas.
    .detail = Cada bando ha hecho { $moves } jugadas sin capturas ni jugadas de peón.
    .help = Si nadie reclama, la partida sigue, aunque muchos sitios web la terminan al instante.
fifty-moves = Tablas por la regla de las 50 jugadas.
    .detail = Cada bando hizo { $moves } jugadas sin capturas ni jugadas de peón, y se reclamaron tablas.
seventy-five-moves = Setenta y cinco jugadas. Son tablas.
    .detail = Cada bando ha hecho { $moves } jugadas sin capturas ni jugadas de peón. { $moves ->
        [75] No hace falta reclamar.
       *[other] La partida terminó sola a las 75, así que las demás jugadas no cuentan.
    }
agreement = Tablas por acuerdo.
    .detail = Un jugador ofreció tablas y el otro aceptó. Cada uno suma medio punto.
loss-cause = { $resigned ->
        [yes] { $side-las-cap } se rinden
       *[no] { $side-las-cap } se quedan sin tiempo
    }
loss = { loss-cause }. Ganan { $other-las }.
    .detail = { $other-las-cap } aún podrían dar mate desde aquí, aunque hicieran falta jugadas muy malas.
loss-lone-piece = Aquí basta { $piece-un } para dar mate, si las piezas de { $side-las } estorban a su propio rey.
loss-drawn = { loss-cause }, pero son tablas.
    .detail = { $other-las-cap } no podrían dar mate con ninguna serie de jugadas legales, así que no se les puede dar la victoria.
    .help = Algunos sitios web solo cuentan las piezas, y pueden decidir otra cosa.
loss-undecided = { loss-cause }. El resultado está sin decidir.
    .detail = { $other-las-cap } ganan si pueden dar mate con alguna serie de jugadas legales; si no, son tablas. La búsqueda no encontró aquí ese mate, ni pudo demostrar que no existe.
