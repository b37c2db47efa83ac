goal-within = { $goal } { $moves ->
        [one] en una jugada
        [2] en 2 jugadas
        [3] en 3 jugadas
       *[other] en { $moves } jugadas o menos
    }
goal-mate = da jaque mate
goal-stalemate = ahoga al rey
goal-check = da jaque
goal-escape = { $way ->
        [flee] aparta tu rey del jaque
        [block] bloquea el jaque
        [capture] captura la pieza que da jaque
       *[any] sal del jaque
    }
goal-capture = captura una pieza
goal-capture-piece = captura { $victim }
goal-capture-all = captura todas las piezas
goal-reach = llega a { $square }
goal-move = mueve { $piece }
goal-castle = haz el enroque{ $wing ->
        [short] {" "}corto
        [long] {" "}largo
       *[any] {""}
    }
goal-en-passant = captura al paso
goal-promote = corona un peón
goal-promote-to = corona { $piece-un }
goal-refused = prueba la jugada prohibida
goal-safe = pon tus piezas a salvo
goal-win = gana { $points ->
        [one] un punto
       *[other] { $points } puntos
    }
goal-stop-mate = evita el mate
goal-avoid-stalemate = juega sin riesgo y sin ahogar al rey
goal-no-stalemate = { $task }. Cuidado con el ahogado
goal-draw = fuerza las tablas
task-read = Mira con atención
task-read-and-try = Prueba la jugada que quieras
task-click = { $count ->
        [one] Elige una casilla
       *[other] Elige { $count } casillas (llevas { $found })
    }
task-place = { $count ->
        [0] Ya están todas las piezas
        [one] Pon una pieza en el tablero
       *[other] Pon { $count } piezas en el tablero
    }
task-place-for = Pon { $piece-el } donde { $state ->
        [mate] dé jaque mate
        [check] dé jaque
       *[stalemate] ahogue al rey
    }
task-setup = Deja el tablero listo para jugar
task-turn = Gira el tablero hasta que quede bien
task-stars = Recoge { $stars ->
        [one] la estrella
       *[other] todas las estrellas
    }. Se puede en { $par ->
        [one] una jugada
       *[other] { $par } jugadas
    }{ $moves ->
        [0] {""}
       *[other] {" "}(llevas { $moves })
    }
task-line = { $moves ->
        [one] Encuentra la jugada correcta
       *[other] Encuentra las jugadas: faltan { $moves }
    }
task-refused = Prueba la jugada, a ver qué pasa
task-legal = ¿Puede ir a { $to } { $piece-el } de { $from }?
task-legal-castling = ¿Pueden { $side-las } hacer el enroque { $wing ->
        [short] corto
       *[long] largo
    }?
task-legal-promotion = ¿Puede { $piece-el } de { $from } ir a { $to } y convertirse en { $choice }?
task-legal-staying = ¿Puede el peón ir a { $to } y seguir siendo peón?
task-legal-empty = ¿Puede ir una pieza de { $from } a { $to }?
task-legal-written = ¿Se puede jugar «{ $text }» tal como está escrito?
task-why-not = ¿Por qué no se puede?
task-classify = ¿Qué pasa aquí?
task-timeout = { $side-las-cap } se quedan sin tiempo. ¿Cuál es su resultado?
task-spot-setup = ¿Está el tablero listo para jugar?
task-quiz = Elige una respuesta
task-write-square = Escribe el nombre de la casilla marcada
task-write-move = Escribe la jugada que se acaba de hacer
choice-allowed = Sí
choice-not-allowed = No
class-checkmate = Jaque mate
class-stalemate = Ahogado
class-check = Solo jaque
class-ongoing = La partida sigue
class-none = Nada de eso
class-no-claim = No se pueden reclamar tablas
class-dead-position = Posición muerta: nadie puede dar mate
class-threefold = Se pueden reclamar tablas: repetición
class-fivefold = Ya son tablas: quíntuple repetición
class-fifty-moves = Se pueden reclamar tablas: 50 jugadas
class-seventy-five-moves = Ya son tablas: 75 jugadas
class-timeout-loss = Es una derrota
class-timeout-draw = Son tablas
class-right-setup = Sí, todo está bien
class-board-turned = No, el tablero está girado
class-too-many = No, sobra una pieza
class-wrong-side = No, hay una pieza en el otro ejército
class-pawn-wrong-rank = No, un peón está fuera de su fila
class-king-queen-swapped = No, un rey y una dama están cambiados
class-queen-wrong-colour = No, una dama no está en su color
class-knight-bishop-swapped = No, un caballo y un alfil están cambiados
class-wrong-home = No, una pieza no está en su sitio
class-piece-missing = No, falta una pieza
because-no-piece = No existe esa pieza
    .not = Sí hay una pieza de ese tipo.
because-not-your-turn = Le toca al otro bando
    .not = La pieza sí es del bando al que le toca.
because-ambiguous = No dice qué pieza es
    .not = No hay dos piezas entre las que elegir.
because-wrong-shape = Esa pieza nunca se mueve así
    .not = En un tablero vacío, la pieza podría hacer esta jugada.
because-pawn-backward = Los peones nunca retroceden
    .not = El peón va hacia delante, hacia el otro bando.
because-pawn-double-step = Dos casillas, solo desde la fila inicial
    .not = El peón no va demasiado lejos.
because-pawn-needs-capture = El peón solo va en diagonal para capturar
because-pawn-captures-straight = El peón no puede capturar de frente
    .not = El peón no intenta capturar una pieza que tenga delante.
because-en-passant-wrong-rank = Desde esa fila no se captura al paso
    .not = El peón está en su quinta fila, que es la correcta.
because-en-passant-expired = Ya es tarde para capturar al paso
    .not = El avance de dos casillas fue justo la última jugada.
because-en-passant-not-double-step = El otro peón no avanzó dos casillas
    .not = El otro peón sí llegó avanzando dos casillas.
because-en-passant-no-right = El otro peón no acaba de avanzar dos casillas
because-blocked = Hay una pieza en el camino
    .not = En su camino no hay nada que frene a esta pieza.
because-own-piece = Ahí hay una pieza de su bando
    .not = En esa casilla no hay ninguna pieza de su bando.
because-captures-king = Al rey nunca se le captura
because-castle-king-moved = El rey ya se movió
    .not = El rey aún no se ha movido.
because-castle-no-rook = La torre no está en su esquina
because-castle-rook-moved = La torre ya se movió
because-castle-no-right = El rey o la torre se movieron antes
because-castle-blocked = Hay una pieza entre el rey y la torre
    .not = Todas las casillas entre el rey y la torre están vacías.
because-castle-in-check = El rey está en jaque
    .not = Nada ataca al rey en su casilla.
because-castle-through-check = El rey cruzaría una casilla atacada
    .not = Nada ataca la casilla que cruza el rey.
because-castle-into-check = El rey quedaría en jaque
    .not = Nada ataca la casilla a la que llega el rey.
because-kings-touch = Los reyes quedarían juntos
    .not = Seguiría habiendo espacio entre los reyes.
because-piece-defended = La pieza que captura está protegida
because-into-check = Ahí el rey estaría atacado
    .not = Nada ataca esa casilla.
because-double-check = En jaque doble hay que mover el rey
because-still-in-check = El rey seguiría en jaque
    .not = Ahora el rey no está en jaque.
because-en-passant-exposes-king = Capturar al paso destaparía al rey
because-pinned = La pieza está clavada ante su rey
    .not = La pieza no está tapando ningún ataque a su rey.
because-promotion-needed = El peón debe convertirse en otra pieza
because-bad-promotion = Esa coronación no es posible
because-game-over = La partida ya ha terminado
