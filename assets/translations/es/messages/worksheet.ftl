sheet-name = Nombre
sheet-date = Fecha
sheet-key = Soluciones
sheet-page = Página { $page } de { $pages }
sheet-made-with = Hecho con Chess Tutor
sheet-source = Fuente: { $source }
sheet-explanation = Lee esto
sheet-notes = Notas docentes
sheet-notes-positions = Posiciones para mostrar
sheet-notes-answer = Solución: { $answer }
sheet-last-move = Última jugada: { $move }.
sheet-history = Jugadas hasta ahora: { $moves }.
sheet-no-castling = { $side-las-cap } ya movieron el rey o { $count ->
        [one] la torre de { $squares }
       *[other] las dos torres
    }.
sheet-quiet = Van { $plies } medias jugadas seguidas sin capturas ni jugadas de peón.
sheet-solo = Solo mueven { $side-las }.
sheet-circle = Rodea { $count ->
        [one] una casilla
       *[other] { $count } casillas
    }.
sheet-first-move = Escribe una primera jugada que { $draw ->
        [yes] haga tablas
       *[no] gane
    }.
sheet-place = Escribe en el tablero: { $pieces }.
sheet-place-many = { $piece } × { $count }
sheet-setup = ¿Qué hay que cambiar para poder empezar?
sheet-line = Encuentra { $moves ->
        [one] la mejor jugada
       *[other] las { $moves } mejores jugadas
    }.
sheet-refused = ¿Por qué no se puede hacer la jugada de la flecha?
sheet-refused-written = ¿Por qué no se puede jugar «{ $text }»?
sheet-why-not = Si no, ¿por qué?
sheet-write-square = Escribe el nombre de la casilla marcada.
sheet-write-move = Anota la jugada de la flecha.
sheet-any-of = Basta con { $count } de estas: { $squares }
sheet-might-go-on = La partida podría seguir con { $line }.
sheet-others = También vale: { $moves }.
sheet-put = { $piece } en { $square }
sheet-shift = de { $from } a { $to }
sheet-remove = quitar la pieza de { $square }
sheet-turn = girar el tablero
sheet-summary = { $exercises ->
        [one] un ejercicio
       *[other] { $exercises } ejercicios
    } en { $pages ->
        [one] una página
       *[other] { $pages } páginas
    }, y { $key ->
        [one] una página
       *[other] { $key } páginas
    } de soluciones
sheet-left-out = Se omite el ejercicio { $number } del archivo («{ $id }»): { $why }.
sheet-only-reading = es solo para leer
sheet-needs-opponent = se juega contra la máquina
sheet-needs-turning = necesita un tablero que se pueda girar
sheet-unsolved = el motor no encuentra la solución
sheet-missing-characters = A las fuentes les faltan estos caracteres, que se imprimen como «?»: { $characters }
sheet-shortened = El texto que empieza con «{ $start }» no cabe en la página, y sale cortado.
sheet-nothing = Nada de esto se puede hacer en papel: todos los pasos son para leer o necesitan la pantalla.
sheet-too-many = Una ficha tiene hasta { $most } ejercicios, y esta serie tiene { $count }.
sheet-failed = No se pudo crear el PDF: { $cause }
sheet-no-pupils = Aún no hay para quién imprimir. Primero añade alumnos a la clase.
sheet-workbook-failed = No se pudo crear el libro: { $cause }
sheet-cards = Tarjetas de entrada: { $class }
sheet-card-pictures = Toca tus dibujos en orden.
sheet-card-scan = Escanea y entra
sheet-home = Informe de ajedrez
sheet-home-title = Informe de ajedrez: { $name }
sheet-home-results = Tareas
sheet-home-none = Aún no ha habido tareas.
sheet-home-earlier = Estas son las últimas. { $count ->
        [one] Se omite una tarea anterior
       *[other] Se omiten { $count } tareas anteriores
    }.
sheet-home-solved = { $count } de { $of } resueltos
sheet-home-not-begun = Sin empezar
sheet-home-first-try = Resueltos a la primera
sheet-home-later-try = Resueltos con más intentos o ayuda
sheet-home-unsolved = Aún sin resolver
sheet-home-strong = Lo que va bien
sheet-home-weak = Conviene practicar
sheet-home-next = Qué hacer ahora
sheet-home-note = Una nota de su docente
sheet-home-more = y { $count } más
sheet-awards = Diplomas: { $class }
sheet-award-given = Se otorga este diploma a
sheet-award-took-part = por participar en nuestra clase de ajedrez.
sheet-award-solved = por resolver { $solved ->
        [one] un ejercicio
       *[other] { $solved } ejercicios
    } de ajedrez.
sheet-award-finished = por terminar { $finished ->
        [one] una tarea
       *[other] { $finished } tareas
    } de ajedrez.
sheet-award-both = por resolver { $solved ->
        [one] un ejercicio
       *[other] { $solved } ejercicios
    } de ajedrez y terminar { $finished ->
        [one] una tarea
       *[other] { $finished } tareas
    }.
sheet-award-praise = ¡Muy bien!
sheet-award-teacher = Docente
