app-title = Chess Tutor
tab-learn = Aprender
tab-play = Jugar
tab-board = Tablero
tab-rules = Reglas
tab-progress = Progreso
tab-teach = Enseñar
tab-settings = Ajustes
leave = Salir de esta página
more-below = Ver más
cancel = Cancelar
dismiss = Cerrar
file-path = Archivo
file-folder-path = Carpeta
file-any = Todos los archivos
file-open = Abrir
file-save = Guardar
file-browse = { $purpose ->
        [save] Elegir dónde guardar…
        [folder] Elegir carpeta…
       *[open] Elegir archivo…
    }
file-advice = { $purpose ->
        [folder] Suelta la carpeta en esta ventana o escribe su ruta.
       *[open] Suelta el archivo en esta ventana o escribe su ruta.
    }
file-no-dialog = Este equipo no muestra el selector de archivos: escribe aquí la ruta.
file-exists = Ese archivo ya existe.
file-replace = Reemplazarlo
file-keep = Conservarlo
file-failed = No se puede escribir { $path }: { $cause }.
board-label = Tablero de ajedrez. { $square }
square-empty = { $square }, vacía
square-with = { $square }, { $piece }
square-held = pieza levantada
square-in-check = en jaque
square-star = estrella
square-found = encontrada
square-dot = jugada posible
square-marked = { $meaning ->
        [threat] amenaza
        [blocked] prohibida
        [path] en el recorrido
        [hint] pista
       *[focus] resaltada
    }
board-side = { $side }: { $pieces }.
board-piece = { $piece } { $square }
board-bare = El tablero está vacío.
board-dark-corner = La esquina de abajo a la derecha es oscura.
board-stars = Estrellas: { $squares }.
board-marked = { $meaning ->
        [threat] Amenazas
        [blocked] Prohibidas
        [path] Recorrido
        [hint] Pistas
       *[focus] Resaltadas
    }: { $marks }.
board-arrow = flecha de { $from } a { $to }
board-last-move = Última jugada: de { $from } a { $to }.
spoken-move = { $piece } de { $from } a { $to }
spoken-capture = { $piece } de { $from } a { $to }, captura { $taken-un }
spoken-castling = { $side-las-cap } hacen el enroque { $wing ->
        [short] corto
       *[long] largo
    }
spoken-promotion = y se convierte en { $piece }
spoken-check = Jaque.
spoken-new-position = La posición ha cambiado.
tray-piece = { $piece-cap } de reserva
promotion-title = Elige la pieza nueva
promotion-choice = Coronar { $piece }
status-over = La partida ha terminado
status-done = Resuelto
status-you-play = Juegas con { $side-las }
status-count = Jugadas por bando sin capturar ni mover peón: { $moves }{ $limits ->
        [yes] . A las 50 se pueden reclamar tablas, y a las 75 son automáticas.
       *[no] {""}
    }
type-move = Escribe la jugada
type-answer = Tu respuesta
play-typed = Mover
check-answer = OK
flip = Girar
show-again = Ver otra vez
show-me = Muéstrame
watch-mate = Ver un mate
statistics-plot = Gráfico de tu Elo, de { $first } al principio a { $last } ahora
first-who = ¿Quién va a aprender?
    .name = Tu nombre
    .done = OK
welcome-title = { $stage ->
        [new] ¡Vamos a aprender ajedrez!
        [finished] ¡Ya sabes las reglas!
       *[returning] ¡Hola de nuevo!
    }
welcome-start = { $stage ->
        [new] Empezar: { $title }
       *[returning] Seguir: { $title }
    }
welcome-placement = ¿Ya sabes mover? Haz una prueba corta
chapter = { $number }. { $title }
side-lessons = Más sobre: { $title }
side-chapters = Si quieres más
badge = Insignia de «{ $title }»{ $earned ->
        [yes] {""}
       *[no] , aún sin ganar
    }
own-lessons = ¿Tu profe te dio un archivo de lección? Suéltalo en esta ventana.
stars-earned = { $count } de 3 estrellas
steps-done = Pasos hechos: { $done } de { $total }
step-count = { $step } de { $total }
step-back = Atrás
retry = Repetir
next = Seguir
skip = Saltar
refused-as-asked = Ya lo has visto: ¡no se puede! { $reason }
why = ¿Por qué?
turn-board = Girar el tablero
take-off = Quitar
end-title = { $stars ->
        [0] Fin de la lección
        [3] ¡Perfecto!
       *[other] ¡Lección completa!
    }
end-text = { $stars ->
        [0] { $left ->
            [one] Falta un paso
           *[other] Faltan { $left } pasos
        }. Sigue ahora o vuelve más tarde.
        [3] Has ganado las tres estrellas.
       *[other] Puedes intentar ganar las tres estrellas cuando quieras.
    }
end-next = Siguiente: { $title }
end-play = Juega: { $title }
end-practise = Practica: { $title }
end-badge = ¡Has ganado una insignia!
    .text = Has superado la prueba de «{ $title }».
    .missed = Para ganar la insignia, acierta la mitad de los pasos a la primera. Vuelve a probar cuando quieras.
end-finish = Hacer los pasos que faltan
end-again = Empezar de nuevo
end-course = Volver al camino
placement-title = Empieza en «{ $chapter }»
placement-text = Acertaste { $right } de { $total } a la primera. Nada está bloqueado: puedes hacer cualquier lección.
placement-advice = En la prueba acertaste { $right } de { $total }, así que te conviene empezar en «{ $chapter }».
placement-start = Empezar: { $title }
faults-title = Este archivo no se puede abrir.
faults-text = No se cambió nada. Corrige lo que se indica abajo y vuelve a soltar aquí el archivo.
faults-copy = Copiar la lista
certificate = Diploma de ajedrez
    .text = ha completado todo el camino de Chess Tutor y ha aprendido las reglas del ajedrez.
    .date = Otorgado el { $date }
    .advice = Guarda tu diploma, y luego ábrelo e imprímelo.
    .standing = { $left ->
        [0] Te has ganado el diploma. ¡Muy bien!
        [one] Una lección más del camino y tendrás tu diploma.
       *[other] Termina { $left } lecciones más del camino y tendrás tu diploma.
    }
certificate-open = Recibe tu diploma
rules-title = Las reglas del ajedrez
rules-search = Busca: enroque, tablas, peón…
rules-none = Ninguna regla coincide. Prueba con otras palabras, como el nombre de una pieza.
rule-article = Leyes del Ajedrez de la FIDE, artículo { $article }
rule-done = Volver
play-title = Juega una partida
variant-chess = Ajedrez
    .summary = El juego completo, con el tutor a tu lado
variant-pawn-wars = Guerra de peones
    .summary = Solo peones: gana el primero en cruzar
variant-queen-against-pawns = Dama contra peones
    .summary = ¿Podrá la dama blanca frenar a ocho peones?
variant-knights-against-pawns = Caballos contra peones
    .summary = ¿Podrán dos caballos blancos frenar a cuatro peones?
play-opponent = Contra
level-first-day = 1 · Primer día
level-gentle = 2 · Suave
level-steady = 3 · Firme
level-sharp = 4 · Astuto
level-strong = 5 · Fuerte
play-two-people = Otra persona, aquí mismo
play-side = Tu bando
play-start = Empezar la partida
play-return = Volver a la partida
play-practice = Practica cómo ganar
game-goal = Da jaque mate al otro rey
    .race = Cruza el tablero con un peón antes que tu rival
    .catch = Captura todos los peones antes de que cruce uno
game-opponent = Rival: { $opponent }
game-take-back = Deshacer
game-take-it-back = Deshacerla
game-offer = ¿Tablas?
game-resign = Rendirse
game-really-resign = Sí, me rindo
game-how = Arrastra una pieza, o tócala y luego toca su casilla. Prueba cualquier jugada: el tutor te explica las que no se pueden hacer.
game-new = Nueva
game-again = Jugar otra vez
game-play-on = Seguir
game-claim = Reclamar tablas
game-accept = Aceptar las tablas
game-examine = Analizar
board-welcome = Mueve por los dos bandos, o pega una posición o una partida, y pregunta lo que quieras.
board-searching = Buscando…
board-result = { $winner ->
        [white] Ganaron las blancas
        [black] Ganaron las negras
       *[nobody] Tablas
    }
ask-position = { $standing ->
        [drawn] ¿Por qué son tablas?
        [won] ¿Por qué es mate?
        [recorded-draw] ¿Por qué fueron tablas?
        [recorded-win] ¿Por qué terminó?
       *[open] ¿Son tablas?
    }
ask-last-move = ¿Por qué se podía?
ask-timeout = ¿{ $side } sin tiempo?
ask-resign = ¿Se rinden { $side-las }?
board-clear-drawing = Borrar las flechas
board-game-of = Partida { $game } de { $total }
board-players = { $white } – { $black }, { $result }
board-previous-game = Partida anterior
board-next-game = Partida siguiente
board-first = Inicio
board-forward = Avanzar
board-last = Final
board-new = Nueva
board-edit = Colocar
board-paste = Pegar
board-undo = Deshacer
board-redo = Rehacer
board-copy-fen = Copia FEN
board-copy-pgn = Copia PGN
board-copied = Copiado
board-draw = Flechas
board-large-text = Ampliar
board-paste-here = Pega aquí un FEN, un PGN o jugadas
board-load = Cargar
editor-advice = Arrastra piezas al tablero, o elige una y toca casillas. Para quitar una pieza, arrástrala fuera.
editor-castling = Enroque { $wing ->
        [short] corto
       *[long] largo
    } de { $side-las }
editor-en-passant = Se puede capturar al paso en { $square }
editor-clear = Vaciar
editor-remove = Quitar
editor-start = Inicial
editor-done = Listo
first-profile = Aprendiz
progress-totals = { $done ->
        [one] 1 lección terminada
       *[other] { $done } lecciones terminadas
    }
progress-badges = Tus insignias
progress-abilities = Lo que sabes hacer
    .none = Termina una lección del camino y aparecerá aquí.
progress-exercises = { $done ->
        [one] Un ejercicio hecho
       *[other] { $done } ejercicios hechos
    } en lecciones, series y tareas, con { $stars ->
        [one] una estrella
       *[other] { $stars } estrellas
    }
standing-breaking = Reglas para practicar ({ $count })
standing-learning = Reglas que estás aprendiendo ({ $count })
standing-known = Reglas que ya sabes ({ $count })
standing-record = { $broken ->
        [0] Lección: { $title }
        [one] Un fallo · { $title }
       *[other] { $broken } fallos · { $title }
    }
profile-switch = Cambiar o añadir perfil
profile-export = Exportar
    .advice = Guarda el progreso de este perfil en un archivo, para conservarlo o llevarlo a otro equipo.
profile-import = Importar
    .advice = Elige un archivo exportado. Se suma a lo que ya hay, sin borrar nada.
profile-namesake = Aquí ya hay alguien que se llama «{ $name }». ¿Es la misma persona?
    .apart = No, añadir como «{ $name }»
    .merge = Sí, unir los dos perfiles
profile-picture = Dibujo
avatar-cat = Gato
avatar-dog = Perro
avatar-fox = Zorro
avatar-bear = Oso
avatar-panda = Panda
avatar-rabbit = Conejo
avatar-frog = Rana
avatar-lion = León
avatar-mouse = Ratón
avatar-penguin = Pingüino
avatar-pig = Cerdito
avatar-monkey = Mono
profile-rename = Renombrar
    .name = El nombre nuevo
profile-delete = Borrar
    .ask = ¿Borrar el perfil «{ $name }»?
    .advice = También se borran sus estrellas y sus tareas, y no se pueden recuperar. Expórtalo antes para tener una copia.
    .keep = No, conservarlo
    .confirm = Sí, borrar
profile-new = Nombre del nuevo perfil
profile-add = Añadir
profile-done = Listo.
profile-failed = No ha funcionado.
profile-exported = Guardado en { $path }
profile-imported = Importado en { $name }. Registros nuevos: { $added }; ya estaban: { $known }{ $damaged ->
        [0] {""}
       *[other] ; dañados y omitidos: { $damaged }
    }.
warning-title = Sobre tu trabajo guardado
warning-damaged = { $count ->
        [one] No se pudo leer una línea
       *[other] No se pudieron leer { $count } líneas
    } de tu archivo de progreso. El archivo se conserva, y todo lo demás se está usando.
warning-cannot-read = No se puede leer tu progreso anterior: { $cause }.
warning-cannot-write = Tu progreso no se está guardando: { $cause }. Se conserva mientras esta ventana siga abierta, y puedes exportarlo en Progreso.
warning-newer = Tu progreso lo guardó un Chess Tutor más nuevo, así que este no toca el archivo. Lo que hagas ahora no se guarda, pero puedes exportarlo en Progreso.
warning-settings-damaged = No se pudieron leer algunos ajustes. El archivo se conserva en { $path }.
warning-settings-newer = Los ajustes los guardó un Chess Tutor más nuevo, así que los cambios no se conservarán.
warning-settings-cannot-write = No se pueden guardar los ajustes: { $cause }.
rule-no-piece = Mueve una pieza que esté ahí
rule-not-your-turn = Se juega por turnos
rule-ambiguous = Escribe qué pieza se mueve
rule-wrong-shape = Cada pieza tiene su movimiento
rule-pawn-backward = Los peones nunca retroceden
rule-pawn-double-step = Dos casillas, solo en la primera jugada del peón
rule-pawn-needs-capture = El peón solo va en diagonal para capturar
rule-pawn-captures-straight = El peón nunca captura de frente
rule-en-passant-wrong-rank = Al paso, solo desde la quinta fila
rule-en-passant-expired = Al paso, solo enseguida
rule-en-passant-not-double-step = Al paso, solo tras un paso doble
rule-en-passant-no-right = Capturar al paso depende de la última jugada
rule-blocked = Solo saltan los caballos
rule-own-piece = No ocupes la casilla de una pieza tuya
rule-captures-king = Al rey nunca se le captura
rule-castle-king-moved = Si el rey se movió, no hay enroque
rule-castle-no-rook = Sin torre no hay enroque
rule-castle-rook-moved = No se enroca con una torre que se movió
rule-castle-no-right = El derecho a enrocar no se recupera
rule-castle-blocked = El enroque necesita casillas vacías
rule-castle-in-check = No se enroca estando en jaque
rule-castle-through-check = No se enroca pasando por un jaque
rule-castle-into-check = No se enroca para quedar en jaque
rule-kings-touch = Los reyes nunca se tocan
rule-piece-defended = El rey solo captura piezas sin protección
rule-into-check = Nunca te pongas en jaque
rule-double-check = En jaque doble, mueve el rey
rule-still-in-check = Hay que responder al jaque
rule-en-passant-exposes-king = Capturar al paso no debe destapar al rey
rule-pinned = Una pieza clavada debe seguir tapando a su rey
rule-promotion-needed = El peón que llega al final debe cambiar
rule-bad-promotion = Corona dama, torre, alfil o caballo
rule-game-over = Acabada la partida, no se mueve más
settings-size = Tamaño del texto
    .step = { $percent } %
settings-contrast = Tablero de alto contraste
settings-colours = Colores
theme-system = Como el sistema
theme-light = Claro
theme-dark = Oscuro
settings-board = En el tablero
settings-dots = Marcar con puntos adónde va cada pieza
settings-motion = Menos animaciones
settings-explanations = Mostrar siempre toda la explicación
settings-coach = Entrenador: avisarme de errores graves contra la máquina
settings-keys = Teclado
    .text =
        - **Tab** pasa de un botón a otro, y al tablero.
        - En el tablero, las **flechas** eligen una casilla, e **Intro** levanta una pieza o la coloca. **Esc** la suelta.
        - Empieza a escribir para hacer una jugada, como **e4** o **g1f3**.
        - Al resolver un paso, **Intro** lleva al siguiente.
        - **Av Pág** y **Re Pág** desplazan el texto.
        - **Ctrl +** y **Ctrl −** agrandan o reducen todo.
settings-about = Chess Tutor { $version } enseña las Leyes del Ajedrez de la FIDE (2023). No necesita cuenta ni envía nada a ningún sitio, salvo a la clase a la que te unas.
