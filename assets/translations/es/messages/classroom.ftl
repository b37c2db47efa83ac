fault-cut-off = El texto está cortado. Vuelve a copiarlo o enviarlo entero.
fault-altered = El código cambió por el camino, o le falta una parte. Vuelve a copiarlo o enviarlo.
fault-newer = Viene de una versión más nueva de Chess Tutor (formato { $format }). Actualiza Chess Tutor para abrirlo.
fault-too-large = Es demasiado grande: el límite es de { $megabytes } MB.
fault-actions = Registra más de { $most } acciones, que es el límite.
fault-too-many-codes = Se omitieron este código y los siguientes: un texto puede tener { $most } códigos, con { $megabytes } MB en total.
fault-class-too-large = Es demasiado grande para una lista de clase: el límite es de { $megabytes } MB.
fault-long-name = La línea { $line } de la lista de clase tiene un nombre de más de { $most } caracteres: «{ $row }».
fault-edits = Ha tenido más de { $most } ejercicios entre todas sus versiones. Asígnala como tarea nueva.
fault-no-format = No existe el formato 0.
fault-title = El título debe ser una línea de 1 a { $most } caracteres.
fault-note = La nota puede tener { $most } caracteres como máximo.
fault-part = «{ $part }» debe tener o pasos o problemas.
fault-items = Una tarea tiene de 1 a { $most } ejercicios, y esta tiene { $count }.
fault-deal = No se pueden repartir { $deal } con { $pool ->
        [one] 1 problema
       *[other] { $pool } problemas
    }.
fault-due = «{ $text }» no es una fecha. Escribe el año, el mes y el día, como en 2027-01-31.
fault-item = Ejercicio { $number }, «{ $id }»: { $why }
fault-in-part = Parte { $number }: { $why }
fault-key = la clave «{ $key }» es desconocida.
fault-identity = «{ $text }» no es un identificador.
fault-nameless = La línea { $line } de la lista de clase no tiene nombre: «{ $row }».
fault-class = Una lista de clase tiene de 1 a { $most } nombres, y esta { $empty ->
        [yes] no tiene ninguno
       *[no] tiene más
    }.
fault-class-sheets = cualquiera de las hojas { $sheets } podría ser la lista de clase; guarda la correcta en un archivo aparte
fault-emptied = Ya no contiene una entrega. Si venía de una clase en vivo, se reenviará cuando ese alumno vuelva a entrar.
fault-not-ours = No contiene ninguna entrega ni tarea.
tally-first-try = Bien a la primera
tally-solved = Resuelto al final
tally-failed = Mal
tally-gave-up = Se rindió
tally-read = Leído
tally-unfinished = Sin terminar
tally-not-tried = Sin intentar
stage-not-begun = Sin empezar
stage-begun = En curso
stage-finished = Terminó
voided-work = { $pupils ->
        [one] Un alumno tiene
       *[other] { $pupils } alumnos tienen
    } trabajo en { $exercises ->
        [one] un ejercicio
       *[other] { $exercises } ejercicios
    } que dejaría de contar como ahora.
submission-unreadable = Se omitió { $source }. { $why }
submission-other-assignment = { $others ->
        [0] Se omitió { $source }. { $name } hizo otra tarea, u otra versión de esta: «{ $title }».
       *[other] Se omitieron { $source } y { $others } más. Son de otra tarea: «{ $title }».
    }
submission-cut-short = La entrega de { $pupil } tarda demasiado en corregirse, y la corrección se interrumpió. La nota es de la parte corregida.
submission-same-name = { $pupils } se llaman igual: son alumnos distintos, o uno que volvió a empezar.
submission-not-listed = { $count ->
        [0] { $pupil } no está en la lista de clase.
       *[other] { $pupil } podría ser { $names }, así que sus entregas siguen pendientes.
    }
submission-merged = { $pupil } entregó { $copies } copias, que se unieron.
submission-late = { $pupil } entregó tarde, y trabajó por última vez el { $day }.
submission-others = otros
submission-doubtful = La entrega de { $pupil } no coincide con sus propias jugadas, en el ejercicio { $items }. La nota sale de las jugadas.
playback-start = El inicio
playback-restart = Volvió a empezar
playback-hint = Pidió una pista
playback-solution = Pidió la solución
playback-read = Lo leyó
follow-up-title = Refuerzo: { $title }
grid-rule-check = Jaque
grid-rule-checkmate = Jaque mate
grid-rule-stalemate = Ahogado
grid-rule-dead-position = Posiciones muertas
grid-rule-threefold = Triple repetición
grid-rule-fivefold = Quíntuple repetición
grid-rule-fifty-moves = Regla de las 50 jugadas
grid-rule-seventy-five-moves = Regla de las 75 jugadas
grid-rule-agreement = Tablas por acuerdo
grid-rule-resignation = Rendirse
grid-rule-timeout = Quedarse sin tiempo
grid-rule-en-passant = Captura al paso
grid-pupil = Estudiante
grid-status = Estado
grid-last-day = Último día
grid-given = Ejercicios
grid-solved = Resueltos
grid-first-try = A la primera
grid-wrong = Respuestas erróneas
grid-illegal = Jugadas ilegales
grid-hints = Pistas
grid-tried = Jugadas probadas
grid-seconds = Segundos
grid-rule = Errores: { $rule }
grid-handed-in = entregada
grid-not-begun = sin empezar
grid-late = con retraso
grid-missing = sin entregar
html-kind = Informe de la clase
html-due = para el { $day }
html-deal = { $deal } de { $pool } problemas por alumno
html-no-hints = sin pistas
html-no-retries = un solo intento
html-finished = alumnos terminaron
count-of = { $count } de { $of }
html-solved = resuelto por quienes empezaron
html-first-try = de aciertos a la primera
html-missing = Sin empezar
html-notices = Conviene saber
html-puzzles = Alumnos y problemas
html-rules = Alumnos y reglas
html-mistakes = Los errores más comunes
html-part = { $first } a { $last }: { $title }
html-minutes = Min
html-first-try-row = Bien a la primera, en %
html-breakers = Alumnos que fallaron
html-rules-key = ✗ indica cuántas veces falló la regla cada alumno, y ✓ cuántos ejercicios sobre ella acertó.
html-slips-key = El número pequeño cuenta los errores, las pistas y las jugadas probadas en una pregunta.
html-slips = Respuestas erróneas: { $wrong }. Jugadas ilegales: { $illegal }. Pistas: { $hints }. Jugadas probadas: { $tried }.
html-task = Ejercicio { $number } · { $goal }
html-count = { $illegal ->
        [yes] ilegal
       *[no] errónea
    } · { $count ->
        [one] 1 alumno
       *[other] { $count } alumnos
    }
