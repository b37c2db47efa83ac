terminal-no-king = { $side-las } no tienen rey, así que es un tablero de práctica
terminal-undecided = la búsqueda no pudo decidir si esta posición está muerta
terminal-bad-entry = el elemento { $number } de las jugadas, `{ $text }`, { $legal ->
        [no] no es legal ({ $reason }). { $why }
       *[unclear] no está claro: { $why }
    }
terminal-pupils = { $count ->
        [one] { $count } alumno
       *[other] { $count } alumnos
    }
terminal-assignments = { $count ->
        [one] { $count } tarea
       *[other] { $count } tareas
    }
solve-over = La partida ha terminado. { $headline }
solve-none = { $side-las-cap } no pueden forzar el mate en { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas o menos
    }.
solve-found = { $side-las-cap } dan mate en { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
solve-keys = { $count ->
        [one] Clave
       *[other] Claves
    }: { $moves }
solve-line = Línea principal: { $moves }
reviewed-game = Partida { $number }: { $white } – { $black }
reviewed-nothing = No se encontró ningún error que se demuestre en pocas jugadas.
reviewed-mistake = { $played }: { $text }
reviewed-good = { $played }, bien jugado: { $text }
marks-overall = { $pupils }, { $solved } resuelto, { $first } de aciertos a la primera
marks-columns = Resueltos, A la primera, Errores, Ilegales, Pistas, Probadas, Minutos, Estudiante
marks-late = (con retraso)
marks-missing = Sin entregar
marks-rules = Reglas falladas
marks-hardest = Ejercicios más difíciles
    .line = { $task } ({ $count } de { $of } bien a la primera)
marks-mistakes = Errores más comunes
    .line = { $answer } en el ejercicio { $number }, { $pupils }: { $why }
marks-finished = { $title } (terminadas: { $finished })
marks-term-key = Ejercicios resueltos (… sin terminar, – sin empezar)
serving-join = Los alumnos entran en
serving-or = o en
serving-code = Código de clase
serving-teacher = Página docente
serving-folder = Carpeta
serving-assignment = Tarea
serving-loopback = Solo acepta conexiones de este equipo; añade --share para abrirla a la red local.
serving-stop = Pulsa Ctrl C para detenerla.
