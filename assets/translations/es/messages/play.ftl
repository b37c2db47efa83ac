paste-empty = no contiene ninguna posición ni jugada
paste-too-large = el tablero admite hasta { $megabytes } MB de partidas a la vez. Copia solo la que quieras
paste-too-many = el tablero admite hasta { $most } partidas a la vez. Copia solo la que quieras
paste-unreadable = Eso no se puede cargar.
    .detail = { $why }.
    .help = Pega un FEN, un PGN o jugadas como 1. e4 e5.
paste-loaded = { $count ->
        [0] La posición está en el tablero.
       *[other] La partida está en el tablero, en su última jugada.
    }
    .detail = { $count ->
        [0] Prueba una jugada o haz una pregunta.
       *[other] Recórrela hacia atrás, prueba una jugada o haz una pregunta.
    }
paste-stopped = La partida se detiene en { $written }
unreachable = Ninguna partida podría llegar aquí.
    .help = Aun así, te sirve como tablero de práctica.
oddity-no-king = { $side-las-cap } no tienen rey.
oddity-pawns = { $side-las-cap } tienen más de ocho peones.
oddity-promotions = { $side-las-cap } tienen más piezas extra que peones que pudieran haber coronado.
oddity-checks = Ninguna jugada podría dar a la vez los jaques desde { $squares }.
board-new-line = Esta jugada empieza una línea nueva.
    .detail = Sustituye a las jugadas que seguían. Con Deshacer las recuperas.
claim-by-declaring = { $side-las-cap } pueden reclamar tablas si anotan { $written } y avisan al árbitro, sin jugarla: esa jugada { $claim ->
        [threefold] daría la misma posición por tercera vez.
       *[fifty-moves] completaría cincuenta jugadas por bando sin capturas ni jugadas de peón.
    }
position-alive = No es una posición muerta: todavía puede haber mate.
position-undecided = La búsqueda no pudo decidir si aquí todavía puede haber mate.
recorded = El registro dice que { $termination ->
        [time] terminó { $result } por tiempo
        [resignation] terminó { $result } porque un bando se rindió
        [checkmate] terminó { $result } por jaque mate
        [stalemate] fueron tablas por ahogado
        [agreement] los jugadores acordaron tablas
        [repetition] fueron tablas por repetición
        [fifty-moves] fueron tablas por la regla de las 50 jugadas
        [material] fueron tablas, por falta de piezas para dar mate
        [abandoned] la partida quedó a medias, y se anotó { $result }
        [infraction] se rompió una regla, y se anotó { $result }
        [adjudication] un árbitro o un programa decidió el resultado: { $result }
       *[none] { $drawn ->
            [yes] fueron tablas
           *[no] terminó { $result }
        }
    }.
recorded-ask = Recorre la partida hacia atrás, o pregunta por qué terminó.
recorded-claimable = El registro dice que fueron tablas, y aquí se podían reclamar.
recorded-guess = No dice por qué, y nada en el tablero termina la partida, así que { $cause ->
        [decisive] lo más probable es que { $side-las } se rindieran o se quedaran sin tiempo.
        [unwinnable] o hubo acuerdo, o { $side-las } se quedaron sin tiempo. Eso también son tablas, porque { $other-las } nunca podrían dar mate.
       *[agreed] lo más probable es que se acordaran las tablas.
    }
recorded-disputed = Las Leyes de la FIDE dan otro resultado. { $by_the_laws }
    .help = Para esto, algunos sitios web usan una regla más simple que la de la FIDE.
recorded-already-over = Según las Leyes de la FIDE, la partida ya había terminado, así que ese resultado no contaría.
recorded-material = Según las Leyes de la FIDE, la partida seguiría, porque todavía puede haber mate. Da igual que sea improbable o que haga falta un error.
recorded-material-counted = Algunos sitios web solo cuentan las piezas, y terminan la partida cuando no se puede forzar el mate.
recorded-material-one-side = { $other-las-cap } nunca podrían dar mate, así que algunos sitios web dejan que { $side-las } pidan tablas sin más. En un tablero de verdad, tendrían que ofrecerlas.
recorded-material-undecided = Según las Leyes de la FIDE, solo son tablas si ninguna serie de jugadas legales lleva al mate. La búsqueda no pudo decidirlo aquí.
recorded-agreed-too-early = Según las Leyes de la FIDE, era muy pronto: antes, cada jugador debe hacer una jugada.
recorded-claim-help = Según las Leyes de la FIDE, estas tablas hay que reclamarlas. Muchos sitios web terminan la partida solos.
recorded-claim-unfounded = Según las Leyes de la FIDE, estas jugadas no bastan para esas tablas: { $claim ->
        [threefold] la misma posición no ha aparecido tres veces.
       *[fifty-moves] la cuenta de jugadas sin capturas ni jugadas de peón va en { $moves } por bando, no en 50.
    } Puede que falten jugadas en el registro.
recorded-not-on-board = El tablero no muestra eso: el bando al que le toca aún tiene una jugada legal. Puede que falten jugadas en el registro.
recorded-abandoned = Un jugador se fue, perdió la conexión o no llegó a empezar. Nada en el tablero termina aquí la partida.
recorded-ruling = Nada en el tablero termina aquí la partida. El resultado se decidió fuera del tablero.
play-wait = Le toca a la máquina.
play-may-claim = Con esta jugada, { $side-las } pueden reclamar tablas.
play-resign = ¿Seguro que { $side-las } se rinden?
    .detail = Rendirse es abandonar, y la partida termina.
play-resigned = Puedes rendirte en cualquier momento. Con Deshacer, la partida sigue.
play-offer = Hay una oferta de tablas.
    .detail = El otro bando puede aceptarla o seguir jugando.
play-offer-declined = La máquina prefiere seguir jugando.
    .detail = Para acordar tablas, los dos tienen que decir que sí.
play-offer-too-early = Aún es pronto para acordar tablas.
    .detail = Antes, cada jugador debe hacer al menos una jugada.
mini-last-rank = Ganan { $side-las }. Un peón ha cruzado el tablero.
mini-captured-all = Ganan { $side-las }.
    .detail = Han capturado todas las piezas del otro bando.
mini-no-move = Son tablas.
    .detail = { $side-las-cap } se han quedado sin jugadas.
