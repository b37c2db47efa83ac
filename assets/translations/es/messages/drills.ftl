puzzles-pieces = Mueve las piezas
drill-move-rook = Mueve la torre
    .summary = Recoge estrellas en línea recta
drill-move-bishop = Mueve el alfil
    .summary = Recoge estrellas por las diagonales
drill-move-queen = Mueve la dama
    .summary = Recoge estrellas en todas direcciones
drill-move-king = Mueve el rey
    .summary = Recoge estrellas paso a paso
drill-move-knight = Mueve el caballo
    .summary = Recoge estrellas a saltos
drill-move-pawn = Mueve el peón
    .summary = Recoge estrellas sin retroceder
drill-give-check = Da jaque
    .summary = Busca una jugada que ataque al rey
drill-spot = ¿Mate o ahogado?
    .summary = Jaque mate, ahogado, jaque o nada
drill-spot-mate = Reconoce el mate
    .summary = ¿De verdad es mate, o hay salida?
drill-spot-stalemate = Reconoce el ahogado
    .summary = ¿De verdad es ahogado, o queda una jugada?
drill-mate-in-1 = Mate en una
    .summary = Busca la jugada que acaba la partida
drill-mate-in-2 = Mate en dos
    .summary = Fuerza el mate contra toda defensa
drill-mate-in-3 = Mate en tres
    .summary = Piensa tres jugadas por delante
drill-avoid-stalemate = Evita el ahogado
    .summary = No dejes escapar una partida ganada
drill-force-stalemate = Fuerza el ahogado
    .summary = Salva una partida que parece perdida
drill-escape-check = Sal del jaque
    .summary = Huye, bloquea o captura
drill-legal-or-not = ¿Se puede o no?
    .summary = Juzga una jugada y di por qué
drill-can-castle = ¿Puedes enrocar?
    .summary = Revisa todas las condiciones
drill-en-passant = Captura al paso
    .summary = ¿Se puede capturar el peón al paso?
drill-promote = Coronación
    .summary = Elige la pieza correcta
drill-squares = Nombra las casillas
    .summary = Coordenadas, desde los dos lados
drill-hanging-piece = Piezas colgadas
    .summary = Captura lo que nadie protege
drill-fork = Horquillas
    .summary = Ataca a dos piezas a la vez
drill-find-threat = Busca la amenaza
    .summary = ¿Qué pretende esa jugada?
drill-save-piece = Salva la pieza
    .summary = Mueve, protege, bloquea o captura
drill-stop-mate = Evita el mate
    .summary = Adelántate y pon a salvo a tu rey
drill-pin = Clavadas
    .summary = Gana una pieza que no puede huir
drill-skewer = Enfiladas
    .summary = Gana la pieza que está detrás
drill-discovered-attack = Ataques descubiertos
    .summary = Mueve una pieza y ataca con dos
drill-pawn-ending = Rey y peón
    .summary = Corona una dama, o impídelo
level-tours = { $level ->
        [1] Cada estrella está a una jugada
        [2] Más estrellas, y algunas más lejos
        [3] Hay algo en el camino
        [4] Piensa qué estrella va primero
       *[5] Un camino largo, con muchos desvíos
    }
level-pawn-tours = { $level ->
        [1] Cada estrella está a una jugada
        [2] Elige cuándo capturar
        [3] Dos peones se reparten las estrellas
        [4] Piensa adónde va cada peón
       *[5] Un camino largo, con muchos desvíos
    }
level-checks = { $level ->
        [1] Pocas piezas y un jaque sencillo
        [2] Los caballos también dan jaque
        [3] Más piezas, y jaques de peón
        [4] Hay jaques bloqueados y jaques descubiertos
       *[5] Bien escondido en un tablero lleno
    }
level-moves = { $level ->
        [1] Pocas jugadas para elegir
        [2] Un poco más que mirar
        [3] Algunas jugadas solo parecen buenas
        [4] Jugadas más largas e inesperadas
       *[5] Bien escondido, con errores tentadores
    }
level-threats = { $level ->
        [1] Solo hay una pieza atacada
        [2] Una pieza protegida también puede peligrar
        [3] Falsas alarmas y amenazas de mate
        [4] Puede amenazar una pieza que no se movió
       *[5] Bien escondida entre falsas alarmas
    }
level-defence = { $level ->
        [1] Pocas piezas, y a menudo varias formas
        [2] Un poco más que mirar
        [3] La primera idea puede fallar
        [4] Solo sirven unas pocas jugadas
       *[5] Bien escondido en un tablero lleno
    }
level-pawn-endings = { $level ->
        [1] Una carrera entre rey y peón
        [2] Los últimos pasos
        [3] Los reyes luchan por el paso
        [4] Solo sirve una primera jugada
       *[5] Un camino largo, desde muy lejos
    }
level-spotting = { $level ->
        [1] No hay nada escondido
        [2] Mira todas las piezas
        [3] Otra pieza puede ayudar, o estar clavada
        [4] La ayuda puede venir de lejos
       *[5] Mira todo el tablero
    }
level-rules = { $level ->
        [1] Casos sencillos
        [2] Un poco más que revisar
        [3] Algunas jugadas solo parecen prohibidas
        [4] Más piezas que tener en cuenta
       *[5] Como en plena partida
    }
level-squares = { $level ->
        [1] Casi siempre del lado de las blancas
        [2] Desde los dos lados
        [3] Sin letras ni números de ayuda
        [4] Sin letras ni números, y con más piezas
       *[5] Sin letras ni números, casi siempre con negras
    }
drill-at-level = { $drill } · Nivel { $level }
drill-find-square = Elige la casilla { $square }
drill-seen-from = Ves el tablero desde el lado de { $side-las }.
drill-tour-plain = Lleva tu { $piece } a todas las estrellas.
drill-tour-captures = Lleva tu { $piece } a todas las estrellas. Puede capturar piezas negras.
drill-tour-crosses = Lleva tu { $piece } a todas las estrellas. No te pares en una cruz.
drill-tour-attacked = Recoge todas las estrellas. Tu rey no puede pisar casillas atacadas.
drill-tour-pawn-captures = Lleva tu peón a todas las estrellas. Captura en diagonal.
drill-tour-pawns = Recoge todas las estrellas con tus dos peones. No pueden retroceder.
drill-text-check = Haz una jugada que ataque al rey.
idea-check = Busca al otro rey. ¿Qué pieza puede moverse para atacarlo?
drill-text-hanging = Puedes capturar una pieza gratis.
drill-goal-hanging = Captura la pieza colgada
drill-text-fork = Ataca a dos piezas con una jugada y luego captura una.
drill-goal-fork = Gana una pieza con una horquilla
drill-text-pin = Ataca a una pieza que no puede huir porque tiene detrás otra más valiosa.
drill-goal-pin = Gana una pieza con una clavada
drill-text-skewer = Ataca a una pieza valiosa. Cuando se mueva, captura la de detrás.
drill-goal-skewer = Gana una pieza con una enfilada
drill-text-discovered = Aparta una pieza del camino de otra, para que ataquen las dos.
drill-goal-discovered = Gana una pieza con un ataque descubierto
drill-text-threat-capture = Mira la última jugada. ¿Cuál de tus piezas está en peligro?
drill-text-threat-mate = El otro bando amenaza mate. ¿A qué casilla iría su pieza?
drill-text-save = Una de tus piezas está en peligro.
drill-goal-save = Salva tu pieza sin perder nada
drill-text-stop-mate = El otro bando amenaza mate.
drill-goal-stop-mate = Evita el mate sin perder nada
drill-text-win-ending = Tu peón puede ganar, pero si das un mal paso, el otro rey lo frena.
drill-goal-win-ending = Corona tu peón sin peligro
drill-text-draw-ending = Tu rey puede frenar al peón, pero si das un mal paso, se te escapa.
drill-goal-draw-ending = Frena al peón y haz tablas
drill-text-trap = Cuidado: aquí una jugada natural ahoga al rey.
drill-text-room = Vas ganando, pero aquí muchas jugadas ahogan al rey. Asegúrate de que el otro bando pueda mover.
drill-text-lost = Vas perdiendo. ¿Puedes quedarte sin ninguna jugada?
drill-text-promote = La dama suele ser lo mejor, pero no siempre.
drill-goal-promote = Corona el peón y elige la pieza que gana
drill-text-castling = Ni el rey ni su torre se movieron antes de las jugadas que ves.
set-label = Nivel { $level }, serie { $letter }
set-title = { $drill } · { $label }
set-source = Creado por el generador de Chess Tutor. El Elo es aproximado.
drill-after-promote = { $point ->
        [rook] Una dama no habría dejado jugadas legales: ahogado.
        [knight] Una dama no habría dado mate. Solo el caballo llega al rey.
        [fork] Una dama no habría bastado. El caballo ataca al rey y a la dama a la vez.
       *[queen] Esta vez la dama era la elección correcta.
    }
