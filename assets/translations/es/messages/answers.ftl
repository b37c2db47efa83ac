solved = ¡Muy bien!
right = ¡Correcto!
not-quite = No del todo.
keep-going = Bien. Sigue así.
    .detail = { $reply }
try-possible = La pieza puede ir ahí.
solved-by-mate = ¡Muy bien! Así fuerzas el mate en { $moves } jugadas.
solved-but-mated = Es lo que se pedía, pero ten cuidado.
    .detail = Ahora { $side-las } pueden forzar el mate. { $reply }
refuted-by-mate = Así { $side-las } pueden forzar el mate.
    .detail = { $reply }
    .help = Hay una forma segura de hacerlo.
refuted = Así pierdes demasiado.
    .detail = { $reply }
    .help = Hay una forma segura de hacerlo.
works-too-slower = También sirve, pero es más lento.
    .detail = Así hacen falta { $moves } jugadas para dar mate.
works-too-mate = También sirve, si quieres ganar.
    .detail = { $moves ->
        [one] Es jaque mate.
       *[other] Fuerza el mate en { $moves } jugadas.
    }
works-too-gain = También sirve.
    .detail = Es una buena jugada, pero este ejercicio busca otra.
works-too-draw = También sirve, pero es más lento.
    .detail = Puedes seguir dando jaques hasta que sean tablas.
works-too-holds = También sirve.
    .detail = Parece que salva la partida, pero hay una forma segura.
works-too-promotion = También sirve.
    .detail = Debería ganar, pero otra pieza es aún mejor.
works-too-goal = Ahora prueba esto: { $goal }
miss-drawn = Así la partida acaba en tablas.
miss-stalemated = Es ahogado, así que nadie gana.
miss-won = Así ganas, pero este paso pide otra cosa.
miss-mate-flee = Es jaque, pero el rey puede escapar.
    .detail = { $reply } Para que sea mate, no debe haber salida.
miss-mate-block = Es jaque, pero { $piece-el } puede bloquearlo.
    .detail = { $reply } Para que sea mate, no debe haber salida.
miss-mate-capture = Es jaque, pero { $piece-el } puede capturar tu pieza.
    .detail = { $reply } Para que sea mate, no debe haber salida.
miss-mate-needs-check = { $mate ->
        [yes] El jaque mate siempre empieza con un jaque.
       *[no] Busca una casilla desde la que una pieza llegue al rey.
    }
miss-check = Eso no es jaque.
    .detail = { $piece } no ataca al rey de { $king }.
    .help = { miss-mate-needs-check }
miss-check-blocked = Eso no es jaque.
    .detail = { $piece } apunta al rey, pero { $shield } está en medio.
    .help = { miss-mate-needs-check }
miss-stalemate = { $side-las-cap } aún pueden mover.
    .detail = { $reply }
miss-stalemate-check = Es jaque, así que no puede ser ahogado.
    .detail = El rey está atacado por { $checkers }. Un rey ahogado está a salvo en su casilla.
miss-escape = Así sales del jaque, pero de otra forma.
    .detail = Has { $way ->
        [flee] apartado tu rey
        [block] bloqueado el jaque
       *[capture] capturado la pieza atacante
    }.
    .help = Esta vez, { $wanted ->
        [flee] lleva tu rey a una casilla segura
        [block] pon una pieza en medio
       *[capture] captura la pieza que da jaque
    }.
miss-no-capture = Esa jugada no captura nada.
    .detail = No había ninguna pieza en { $to }.
    .help = Para capturar, ve a una casilla donde haya una pieza del otro bando.
miss-capture = Esa no es la captura que necesitas.
    .detail = { $left } { $count ->
        [one] sigue
       *[other] siguen
    } en el tablero. { $deed }
miss-reach = Esa es otra casilla.
    .detail = La jugada está permitida, pero tu { $piece } está en { $to }, no en { $square }.
miss-other-piece = Ahora no hay que mover esa pieza.
    .detail = Has movido tu { $piece }, pero tienes que mover { $wanted }.
miss-castle = Esa jugada no es un enroque.
    .detail = { $deed }
    .help = Para enrocar, mueve tu rey dos casillas hacia la torre.
miss-wing = Ese es el enroque { $wing ->
        [short] corto
       *[long] largo
    }.
    .help = Esta vez, enroca por el otro lado.
miss-en-passant = Eso no es una captura al paso.
    .detail = { $deed } Si haces otra jugada, pierdes la oportunidad.
miss-promotion = No ha coronado ningún peón.
    .detail = { $deed } El peón solo cambia al llegar a la última fila.
miss-promotion-piece = Se puede elegir { $chosen-un }, pero esta vez elige { $wanted-un }.
miss-draw = Así no consigues tablas.
    .detail = { $deed }
miss-no-draw = { $side-las-cap } pueden seguir jugando.
    .detail = { $reply } Busca una jugada que no deje elegir a { $side-las }.
miss-mated = Así te pueden dar mate.
    .detail = { $reply }
miss-loses = Así puedes perder una pieza.
    .detail = Pierdes { $points ->
        [one] un punto
       *[other] { $points } puntos
    }. { $reply }{ $more ->
        [yes] {" "}Al acabar las capturas, has perdido más de lo que has ganado.
       *[no] {""}
    }
miss-taken = El rey captura tu pieza.
    .detail = { $reply }
    .help = Aleja tus piezas de él, o protégelas.
miss-too-little = Así { $points ->
        [0] no ganas nada
        [one] solo ganas un punto
       *[other] solo ganas { $points } puntos
    }.
    .detail = Cuenta lo que queda al acabar las capturas. Hay una forma de ganar { $wanted }.
miss-other = Esa jugada está permitida, pero no es lo que se pide.
miss-defended = { $side-las-cap } tienen respuesta.
    .detail = { $reply } Después ya no puedes lograrlo en { $moves ->
        [one] la jugada que te queda
       *[other] las { $moves } jugadas que te quedan
    }.
miss-no-mate-follows = Después ya no hay mate en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }.
miss-check-answered = Es jaque, pero { $side-las } tienen respuesta.
    .detail = { $reply } { miss-no-mate-follows }
miss-threat-met = { $side-las-cap } pueden evitar tu mate.
    .detail = Querías dar mate en { $threat }. { $reply } { miss-no-mate-follows }
miss-no-threat = Así { $side-las } tienen tiempo de salvarse.
    .detail = { $reply } { miss-no-mate-follows }
miss-too-slow = Desde ahí no puedes terminar.
    .detail = Con tu { $piece } en { $to }, no puedes lograrlo en { $moves ->
        [one] la jugada que te queda
       *[other] las { $moves } jugadas que te quedan
    }.
miss-line = Se puede, pero busca otra jugada.
    .detail = { $deed }
miss-allowed = Esa jugada está permitida. Ahora prueba la que no lo está.
    .detail = { $deed }
miss-other-rule = Eso también rompe una regla, pero no la de este paso. Léelo otra vez y vuelve a probar.
play-out-of-moves = Ya has usado { $moves ->
        [one] tu única jugada
       *[other] las { $moves } jugadas
    }.
    .detail = El tablero vuelve al principio. Pide una pista cuando quieras ver una buena jugada.
miss-ending-run = Ahora tu rey no alcanza al peón.
    .detail = { $reply } Tu rey está fuera del cuadrado del peón.
    .help = Entra en el cuadrado mientras puedas.
miss-ending-push = Ahora no puedes frenar al peón.
    .detail = { $reply } Con la ayuda de su rey, se convertirá en dama.
    .help = Deja tu rey en el camino del peón.
miss-ending-lead = Ahora el otro rey puede abrirle paso a su peón.
    .detail = { $reply } El peón se convertirá en dama.
    .help = Deja tu rey en el camino del peón, y no dejes pasar al otro rey.
miss-ending-opposition = Ahora { $side-las } ganan la oposición.
    .detail = { $reply } Los reyes están frente a frente, y te toca mover a ti.
    .help = Intenta quedar frente al otro rey cuando les toque a { $side-las }.
miss-ending-catch = Ahora el rey alcanza a tu peón.
    .detail = { $reply } Ha entrado en el cuadrado del peón.
miss-ending-capture = El rey captura tu peón.
    .detail = { $reply }
    .help = Mantén tu rey cerca para protegerlo.
miss-ending-block = Ahora el rey puede frenar a tu peón.
    .detail = { $reply } Si { $side-las } no se equivocan, son tablas.
    .help = Deja que tu rey vaya delante y abra camino.
miss-new-queen = La nueva dama se escapa.
    .detail = Tu rey aún puede capturarla.
ending-saved = ¡Muy bien! Has salvado la partida.
ending-held = ¡Muy bien! El peón no puede pasar.
    .detail = Si sigues jugando así, son tablas.
click-solved = { $count ->
        [one] ¡Esa es!
        [2] Has encontrado las dos.
       *[other] Has encontrado las { $count }.
    }
click-the-piece = Esa es la propia pieza.
    .detail = Elige las casillas a las que puede ir.
click-wrong = Esa no.
    .detail = Has elegido la casilla { $light ->
        [yes] clara
       *[no] oscura
    } { $square }.
click-empty = No hay ninguna pieza en esa casilla.
    .detail = Elige las piezas que podrían capturar en { $target }.
click-wrong-side = Eso es { $coloured-un }.
    .detail = Busca las piezas de { $side-las }.
click-blocked = Algo le corta el paso a esa pieza.
    .detail = { $piece } apunta a { $target }, pero { $blocker } está en medio.
click-out-of-reach = Esa pieza no llega hasta ahí.
    .detail = { $piece } solo ataca las casillas marcadas{ $pawn ->
        [yes] : el peón captura en diagonal hacia delante
       *[no] {""}
    }.
threat-found-capture = { $piece } amenaza con capturar { $target }.
threat-found-mate = { $piece } amenaza con dar mate en { $to }.
threat-the-king = Sí, tu rey está en peligro.
    .detail = Ahora elige la casilla a la que iría la pieza rival.
threat-no-check = Ahí no hay jaque mate.
    .detail = { $side-las-cap } ni siquiera pueden dar jaque en esa casilla.
threat-only-check = Sería jaque, pero tienes salida.
    .detail = { $answer }
threat-not-yours = Elige una de tus piezas.
    .detail = ¿Cuál de ellas podrías perder?
threat-not-attacked = A esa pieza nada la ataca.
    .detail = { $piece } está a salvo donde está.
threat-not-allowed = Esa pieza no se puede capturar.
    .detail = { $piece } está atacad{ $piece-o }, pero al capturar{ $piece-lo } { $side-las } dejarían a su rey en jaque.
threat-protected = Esa pieza está atacada, pero protegida.
    .detail = Si { $side-las } capturan { $piece }, puedes recapturar y no pierdes nada.
place-ready = El tablero está listo para jugar.
place-turned = ¡Casilla clara a la derecha!
    .detail = Ahora cada jugador tiene una casilla clara en su esquina derecha.
place-not-turned = El tablero ya está bien puesto.
    .detail = Tu esquina derecha es una casilla clara, como debe ser.
place-taken = Esa casilla está ocupada.
    .detail = Ahí está { $piece }, y en una casilla solo cabe una pieza.
place-at-home = { $piece-ese-cap } está en su casilla.
    .detail = En { $square } empieza { $coloured-un }, así que se queda.
    .help = { $extra ->
        [yes] Busca { $coloured-el } que sobra.
       *[no] Quita una pieza solo si sobra.
    }
place-wrong-square = Esa casilla es { $square }.
    .detail = { $piece-el } va en { $target }, donde se cruzan la columna { $file } y la fila { $rank }.
stars-avoid = No te pares en una cruz.
    .detail = Tu { $piece } tiene que buscar un camino sin pararse en { $to }.
stars-stranded = Así dejas una estrella a la que no puedes llegar.
    .detail = Con tu { $piece } en { $to }, ya no podrías recoger { $count ->
        [one] la estrella
       *[other] todas las estrellas
    } de { $stars }.
stars-solved = ¡Tienes todas las estrellas!{ $over ->
        [yes] {" "}También hay un camino más corto.
       *[no] {""}
    }
    .detail = Has usado { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }{ $over ->
        [yes] . Se puede hacer en { $par }, si quieres volver a probar.
       *[no] , y no hay un camino más corto.
    }
legal-right-so-far = Exacto, no se puede.
    .detail = Ahora elige el motivo.
legal-not-allowed = En realidad, no se puede.
    .detail = Mira otra vez y elige el motivo.
legal-other-reason = Ese no es el motivo.
classify-no-check = El rey no está en jaque.
    .detail = Nada ataca su casilla, { $king }.
classify-in-check = Mira otra vez: el rey está en jaque.
    .detail = { $checkers } lo { $count ->
        [one] ataca
       *[other] atacan
    }.
classify-can-move = { $side-las-cap } aún tienen una jugada.
    .detail = { $reply }
classify-no-move = ¿De verdad pueden mover { $side-las }?
classify-only-move = La única jugada: { $only }
classify-try-it = Intenta encontrar una jugada permitida.
classify-also-a-move = Además, hay una jugada. { $reply }
classify-alive = Todavía puede haber mate.
    .detail = Cuenta aunque hagan falta jugadas muy malas. Mira.
classify-count = Cuenta otra vez.
    .detail = Cada bando ha hecho { $moves } jugadas desde la última captura o jugada de peón.
classify-setup = Mira otra vez.
    .detail = { $faulty ->
        [yes] Aquí hay algo mal.
       *[no] Esa parte está bien.
    } Revisa primero la esquina, luego los peones y luego cada pieza, de las torres hacia dentro.
write-unreadable = Eso no se entiende.
    .detail = { $why }.
write-square-solved = Correcto: { $square }.
    .detail = Está en la columna { $file } y la fila { $rank }.
write-other-square = Esa es la casilla de la cruz.
    .detail = { $wrong ->
        [file] El número de { $square } está bien, pero mira otra vez la letra.
        [rank] La letra de { $square } está bien, pero mira otra vez el número.
       *[both] Desde la casilla marcada, sigue la columna hasta su letra y la fila hasta su número.
    }
write-solved = ¡Correcto!
    .detail = { $exact ->
        [yes] La jugada es { $standard }.
       *[no] En una planilla valdría. En los libros se escribe { $standard }.
    }
write-no-such-move = Esa no es la jugada que se hizo.
    .detail = { $deed }
    .help = Escribe la letra mayúscula de la pieza, si no es un peón, y luego la casilla a la que llega.
write-other-move = Esa es otra jugada.
    .detail = Lo que has escrito significa esto: { $deed }
write-ambiguous = Después de la letra, añade la columna de la que salió la pieza, o su fila si comparten columna.
write-promotion-needed = Después de la casilla, añade la letra de la pieza nueva, como en e8=D.
write-castling = El enroque tiene su propio signo.
    .detail = El enroque corto es O-O, y el largo es O-O-O.
write-pawn-letter = El peón no lleva letra mayúscula.
    .detail = Escribe su jugada solo con minúsculas.
write-pawn-file = Di qué peón captura.
    .detail = Empieza con la letra de la columna de la que salió.
write-piece-letter = Empieza con la mayúscula de la pieza.
    .detail = La letra { $piece-del } es { $letter }.
write-small-file = Las columnas van en minúscula.
    .detail = Las mayúsculas son para las piezas.
write-no-capture = No se ha capturado nada.
    .detail = La x es solo para las capturas.
write-no-check = Ese signo no va aquí.
    .detail = El + es solo para el jaque, y esta jugada no da jaque.
write-no-mate = Ese signo no va aquí.
    .detail = Tanto # como ++ significan jaque mate, y esta jugada no da mate.
write-no-en-passant = No ha sido una captura al paso.
    .detail = Las letras e.p. son solo para un peón que captura al paso.
hint = Pista
hint-piece = Fíjate en { $piece }.
hint-move = Mueve { $piece } a { $to }.
hint-promotion = Mueve { $piece } a { $to } y elige { $choice-un }.
hint-type = Escribe { $text }
hint-first-letter = Empieza con «{ $letter }».
hint-file = Busca en la columna { $file }.
hint-follow-arrow = Sigue la flecha verde.
hint-look-at-dot = Mira el punto verde.
hint-look-at-marks = Mira las casillas marcadas.
hint-square = Elige { $square }.
hint-put = Pon { $piece-el } en { $square }.
hint-setup = Piensa dónde va { $piece-el } de { $side-las }.
hint-ruled-out = No es «{ $answer }».
hint-one-left = Solo queda una respuesta.
hint-try-it = Prueba la jugada en el tablero, a ver qué pasa.
hint-none = Desde aquí ya no se puede lograr. Pulsa Repetir para empezar de nuevo.
idea-spot = Hazte dos preguntas. ¿Está atacado el rey en su casilla? ¿Hay alguna jugada permitida?
idea-mate = { $start ->
        [now] Mira todos los jaques que puedes dar.
        [sacrifice] Prepárate para entregar algo.
        [check] Empieza con un jaque que deje pocas opciones.
       *[quiet] La primera jugada no es un jaque.
    } { $flights ->
        [0] El rey no tiene casillas libres.
        [one] El rey tiene una casilla libre, que está marcada.
       *[other] Las casillas libres del rey están marcadas.
    }
idea-final-pattern = Busca este mate. { $idea }
idea-escape = { $way ->
        [flee] Busca una casilla segura junto a tu rey.
        [block] Algo puede ponerse en medio.
       *[capture] Puedes capturar la pieza atacante.
    }
idea-room = Mira primero qué podría mover el otro bando. Si no tiene nada, déjale una casilla a su rey.
idea-stalemate = Tu rey no puede moverse. Entrega tu última pieza libre y será ahogado.
idea-promote = Imagina cada pieza en la última fila. ¿Da jaque? ¿Puede mover todavía el otro bando?
idea-threat-capture = Mira la última jugada. ¿Qué pieza está atacada ahora, y qué la protege?
idea-threat-mate = Mira todos los jaques que podría dar el otro bando.
idea-save = La flecha muestra el peligro. { $way ->
        [move] Busca una casilla segura para tu pieza.
        [protect] Otra pieza puede proteger a la tuya.
        [block] Algo puede ponerse en medio.
       *[capture] Puedes capturar la pieza atacante.
    }
idea-stop-mate = La flecha muestra el mate. ¿Puedes capturar, bloquear, proteger esa casilla o darle sitio a tu rey?
idea-ending-run = El otro rey está fuera del cuadrado del peón. ¡No esperes!
idea-ending-push = Tu rey está bien colocado. El peón también puede moverse.
idea-ending-catch = Entra en el cuadrado del peón, que está marcado.
idea-ending-capture = ¿Hay algo que proteja al peón?
idea-ending-opposition = Ponte frente al otro rey, con una casilla en medio.
idea-ending-lead = Deja que tu rey vaya primero. Ve a las casillas de delante del peón.
idea-ending-block = Deja tu rey en el camino del peón. Prepárate para ponerte frente al otro rey.
idea-fork = Busca una casilla desde la que una pieza ataque a dos.
idea-hanging = Mira cada pieza que atacas y pregúntate qué la protege.
idea-pin = Busca una clavada: una pieza que no puede moverse porque tiene detrás otra más valiosa.
idea-skewer = Busca una enfilada: ataca a una pieza valiosa que tenga otra detrás.
idea-discovered = Busca un ataque descubierto: una de tus piezas le tapa el camino a otra.
solution = La solución
solution-moves = La solución: { $moves }
named-pattern = Este mate tiene nombre: { $name }. { $idea }
named-fork = Eso ha sido una horquilla.
named-hanging = Era una pieza colgada.
named-pin = Eso ha sido una clavada.
named-skewer = Eso ha sido una enfilada.
named-discovered = Eso ha sido un ataque descubierto.
tactic-fork = { $piece } ataca a la vez { $targets-al }: es una horquilla.
tactic-hanging = Nada protege { $piece-al }.
tactic-pin = { $piece } clava { $pinned-al }, que tiene detrás { $behind-al }.
tactic-skewer = { $piece } ataca en enfilada { $front-al } y, detrás, { $behind-al }.
tactic-discovered = { $moved } ha descubierto un ataque { $piece-del } contra { $target }.
