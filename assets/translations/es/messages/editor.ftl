teach-new = Crear una serie
    .summary = Crea problemas o una lección entera, e imprímelos
teach-open = Abrir una serie
    .summary = De un archivo, como el de un colega
own-sets-all = Ver las { $count }
own-sets-fewer = Ver menos
own-set-not-saved = sin guardar
own-set-delete = Borrar «{ $title }»
    .title = Borrar una serie o lección
    .ask = ¿Borrar «{ $title }»?
    .advice = No se podrá recuperar. Las tareas creadas con ella y las copias en archivos quedan como están.
    .keep = No, conservarla
    .confirm = Sí, borrar
    .failed = No se pudo borrar: { $cause }.
set-kind-set = Serie
    .size = { $count ->
        [one] Un problema
       *[other] { $count } problemas
    }
    .advice = Una tarea puede repartir a cada alumno algunos problemas de una serie.
set-kind-lesson = Lección
    .size = { $count ->
        [one] Un paso
       *[other] { $count } pasos
    }
    .advice = Cada alumno recibe todos los pasos de una lección, en orden.
set-editor = { $lesson ->
        [yes] Editor de lecciones
       *[no] Editor de series
    }
set-title-field = { $lesson ->
        [yes] Título de la lección
       *[no] Título de la serie
    }
set-untitled = { $lesson ->
        [yes] Lección sin título
       *[no] Serie sin título
    }
set-add = { $lesson ->
        [yes] Añadir pasos
       *[no] Añadir problemas
    }
set-new = Nueva
set-preview = Probar
set-print = Imprimir
set-empty = { $lesson ->
        [yes] ¿De dónde salen los primeros pasos?
       *[no] ¿De dónde salen los primeros problemas?
    }
    .advice = Puedes combinar todo esto y deshacer lo que quieras. Tu trabajo se guarda solo.
set-status = { $size } · { $saved ->
        [yes] guardado
       *[no] guardando…
    }
set-status-at-risk = Sin guardar: { $cause }. Pulsa Guardar para tener una copia.
set-added = { $count ->
        [0] No se añadió nada
        [one] 1 añadido
       *[other] { $count } añadidos
    }{ $repeats ->
        [0] {""}
        [one] ; 1 ya estaba
       *[other] ; { $repeats } ya estaban
    }
set-saved-as = Copia guardada como { $name }
set-rated = { $turn } · Elo { $rating }
set-task-stars = Recoge las estrellas
set-trouble = Faltan series en la lista
set-damaged = No se pudo leer una serie. Su archivo se conserva en { $path }.
set-newer = Una serie es de un Chess Tutor más nuevo. Su archivo sigue en { $path }.
set-not-kept = Tus últimos cambios no están guardados
    .advice = No se pudieron escribir: { $cause }. Antes de cerrar la ventana, abre cada serie que diga «sin guardar» y pulsa Guardar para tener una copia.
detail-number = { $lesson ->
        [yes] Paso
       *[no] Problema
    } { $number } de { $count }
detail-try = Probar
detail-change = Cambiar
detail-up = Subir
detail-down = Bajar
wording-title = Título
    .example = Unas palabras encima del texto
wording-text = Texto antes del ejercicio
    .example = Lo primero que lee el alumno
wording-hints = Pistas
    .example = Una pista por línea
wording-after = Texto al resolverlo
    .example = Lo que se aprende con él
marks-draw = Dibujar en el tablero
marks-clear = Borrar marcas
marks-advice = Arrastra para trazar una flecha, o pulsa dos veces una casilla para marcarla. Repítelo para borrarla.
marks-focus = Mira aquí
marks-threat = Amenaza
marks-blocked = Bloqueo
marks-path = Ruta
marks-hint = Permitido
review-waiting = El motor lo está comprobando…
review-sound = Comprobado por el motor
review-remarks = Funciona, pero revísalo
review-unsound = Esto no funciona
review-playable = Listo para usar
review-answer = { $proved ->
        [yes] Solución
       *[no] Solución del autor
    }: { $answer }
review-also-mate = También hay mate en { $moves ->
        [one] una
       *[other] { $moves }
    }: { $keys }.
review-several = Hay { $count } soluciones. Vale cualquiera.
review-any-move = Vale cualquier jugada legal.
review-longer-mate = Aquí el mate más rápido es en { $moves } jugadas
preview-title = Como lo ve un alumno
source-drill = Crear problemas
    .summary = Elige tipo, nivel y cantidad
source-library = Lecciones y series listas
    .summary = Una entera, o una parte
source-board = Colocar una posición
    .summary = Pon las piezas y elige el objetivo
source-paste = Pegar un FEN
    .summary = Una posición o varias, de cualquier programa
source-import = Importar un archivo
    .summary = Problemas de Lichess, PGN, EPD o tu hoja de cálculo
source-page = Escribir una página
    .summary = Explica algo junto a un tablero
source-quiz = Hacer una pregunta
    .summary = Con tus propias respuestas para elegir
source-squares = Pedir casillas
    .summary = Por ejemplo, adónde puede ir una pieza
make-kind = Tipo
make-level = Nivel
make-mix = Mezcla
make-count = Cuántos
make-number = Número
make-add = Añadir { $count }: { $drill }
make-bad-count = Escribe un número de 1 a { $most }
make-progress = Creando y comprobando problemas: { $done } de { $count }
pick-sets = Series
pick-lessons = Lecciones
pick-all = Todos
pick-none = Ninguno
pick-add = Añadir { $count }
paste-advice = Pega un FEN y luego elige su objetivo. Con varios FEN o un PGN, el motor pone los objetivos.
paste-field = FEN o PGN
compose-title = Elige el objetivo
compose-position = Posición
compose-add = { $lesson ->
        [yes] Añadir este paso
       *[no] Añadir a la serie
    }
compose-replace = Guardar cambios
compose-try = Prueba en el tablero la jugada que debe juzgar el alumno. No hace falta que esté permitida.
compose-play = Juega la solución en el tablero, con las respuestas del otro bando.
compose-kind = Tipo de ejercicio
compose-page = Texto
    .example = Lo que lee el alumno. La negrita va entre **dos asteriscos**.
compose-question = Pregunta
    .example = Lo que se le pregunta al alumno
compose-needs-text = { $page ->
        [yes] Escribe el texto. Tras añadir la página, podrás ponerle título y dibujar en su tablero.
       *[no] Escribe la pregunta.
    }
step-kind-puzzle = Problema
step-kind-read = Lectura
step-kind-quiz = Pregunta
step-kind-click = Elegir casillas
quiz-right = Respuesta correcta
    .example = La respuesta que está bien
quiz-wrong = Respuesta errónea { $number }
    .example = Texto de la respuesta errónea { $number }
    .why = Por qué está mal la respuesta { $number }
    .remove = Quitar la respuesta { $number }
quiz-add = Otra respuesta errónea
quiz-needs-right = Escribe la respuesta correcta.
quiz-needs-wrong = Escribe una respuesta errónea.
quiz-needs-why = Explica por qué «{ $answer }» está mal.
quiz-has-twins = Hay dos respuestas iguales.
square-rule = Las casillas correctas
square-rule-squares = Las mías
    .advice = En el tablero, pulsa cada casilla correcta.
square-rule-moves_of = Jugadas de una pieza
    .advice = En el tablero, pulsa la pieza. El motor busca sus jugadas.
square-rule-attackers_of = Atacantes
    .advice = En el tablero, pulsa la pieza o la casilla atacada.
square-rule-defenders_of = Protectoras
    .advice = En el tablero, pulsa la pieza o la casilla protegida.
square-rule-capture = Piezas en peligro
    .advice = El motor busca las piezas que el otro bando amenaza con ganar.
square-rule-mate = Una amenaza de mate
    .advice = El motor busca las casillas en las que el otro bando amenaza mate.
aim-mate = Mate en { $moves }
aim-naming = Nombrar la posición
aim-legality = ¿Se puede?
aim-own-moves = Mis jugadas
aim-check = Jaque
aim-escape = Salir del jaque
aim-capture = Capturar
aim-win = Ganar una pieza
aim-castle = Enrocar
aim-en-passant = Al paso
aim-promote = Coronar
aim-stop-mate = Evitar el mate
aim-avoid-stalemate = Evitar el ahogado
aim-stalemate = Ahogado
fetch-advice = Toma problemas del archivo de Lichess (.csv o .zst), de un PGN o estudio de Lichess, de un EPD, de una lista de FEN o de una hoja de cálculo (.xlsx, .ods o .csv) con una columna FEN.
fetch-filter = Déjalo vacío para tomar todos los problemas.
fetch-themes = Tema
    .example = Como fork, o mate in 2
fetch-ratings = Elo
    .example = Como 600-1200
fetch-count = Cuántos como máximo
    .example = Como 24
fetch-bad-count = La cantidad de problemas debe ser un número entero, de 1 en adelante.
fetch-read = Leerlo
fetch-progress = Leyendo y comprobando: { $count } hasta ahora
fetch-nothing = No se importó ningún problema.
fetch-found = { $count ->
        [one] Un problema listo
       *[other] { $count } problemas listos
    } para añadir
fetch-all-notes = Ver las { $count } notas
fetch-found-themes = Pulsa un tema para tomar solo sus problemas
fetch-theme = { $theme } ({ $count })
fetch-more-themes = Más temas
fetch-search = Buscar más como estos en el archivo
fetch-positions = Posiciones
fetch-more-positions = Más posiciones
open-advice = Abre una serie o una lección (.toml). Para tomar problemas de otro archivo, usa «Añadir problemas».
open-checking = El motor está comprobando cada problema…
open-faulty = No se cambió nada. Corrige lo que se indica abajo y vuelve a abrir el archivo.
save-title = Guardar copia en un archivo
save-advice = «{ $title }» · { $size }. La copia es un archivo de texto, que puedes compartir y que los alumnos pueden soltar en su ventana.
print-title = Imprimir una ficha
print-advice = «{ $title }» se convierte en un PDF para imprimir, con las soluciones en páginas aparte.
print-too-long = Esta serie es muy larga para imprimirla.
print-per-page = Diagramas por página
print-two = 2, para jugar encima
print-four = 4, muy grandes
print-six = 6, grandes
print-twelve = 12, pequeños
print-paper = Papel
print-a4 = A4
print-letter = Carta
print-file = Dónde guardarla
print-working = Calculando las soluciones…
print-done = La ficha está lista
    .detail = { $path } tiene { $summary }.
print-more-warnings = Y { $count } más.
print-show = Abrir para imprimir
print-no-viewer = Ningún programa de este equipo lo abrió. Abre tú el archivo.
