intake-advice = Trae las entregas: una carpeta entera, los archivos que quieras, o códigos.
intake-hand-ins = Entregas
    .files = { $browser ->
        [yes] De archivos
       *[no] De una carpeta
    }
    .codes = O pega sus códigos
    .box = Pega códigos, o mensajes enteros que los contengan
intake-lacking = { $count ->
        [one] Una entrega es
       *[other] { $count } entregas son
    } de «{ $title }», que no está en esta clase. Para corregir ese trabajo, suelta o pega la tarea que recibieron los alumnos.
intake-class = Lista de clase
    .files = O tómalos de una hoja de cálculo (.xlsx, .ods o .csv) o de un archivo de texto
    .names = Nombres de los alumnos
    .box = Un nombre por línea
    .use = Añadir estos nombres
intake-added = { $count ->
        [0] Nada nuevo: la clase ya tenía todo ese trabajo.
        [one] Se guardó una entrega.
       *[other] Se guardaron { $count } entregas.
    }
intake-elsewhere = Parte del trabajo es de { $class }, y se guardó allí.
intake-more-left-out = { $count ->
        [one] Se omitió 1 más.
       *[other] Se omitieron { $count } más.
    }
intake-no-hand-ins = La tarea está en la clase.
intake-not-a-class = { $name } es una entrega, una tarea o un respaldo, no una lista de clase.
intake-class-opened = La clase está abierta.
intake-backup-alone = Es el respaldo de una clase. Ábrelo por separado.
intake-pasted = Texto pegado
intake-nothing = No se encontró ninguna entrega.
intake-no-code = No hay ningún código en lo que pegaste. Un código empieza con «ChessTutor-».
report-working = Leyendo y corrigiendo…
report-add = Añadir
report-export = Exportar
report-follow-up = Crear serie de refuerzo
    .short = Refuerzo
report-summary = Resumen
summary-first-try = de aciertos a la primera
summary-solved = resuelto (si empezaron)
summary-rules = Reglas para repasar
    .detail = { $count ->
        [0] Nadie falló ninguna regla.
       *[other] Cuántos alumnos fallaron cada una.
    }
summary-pupils = { $count ->
        [0] nadie
        [one] 1 alumno
       *[other] { $count } alumnos
    }
summary-no-class = Añade una lista de clase para ver quién falta.
    .add = Añadir lista de clase
summary-nobody-missing = Nadie: todos han empezado.
summary-unfinished = Empezaron y no terminaron
summary-late = Con retraso (plazo: { $day })
summary-all = Ver todo ({ $count })
report-grid = Tabla. { $cell }
report-score = { $count }/{ $of }{ $late ->
        [yes] {" "}· tarde
       *[no] {" "}resueltos
    }
report-puzzles = Problemas
    .advice = El número cuenta errores y pistas. Pulsa una celda para ver el intento.{ $dealt ->
        [yes] {" "}Si está vacía, no le tocó a ese alumno.
       *[no] {""}
    }
    .figure = Bien a la primera
    .none = Esta tarea no tiene nada que resolver.
    .column = Ejercicio { $number }: { $count } de { $of } bien a la primera.
    .cell = ejercicio { $number }: { $outcome }
    .not-dealt = No le tocó
report-wrong = { $count ->
        [one] 1 respuesta errónea
       *[other] { $count } respuestas erróneas
    }
report-illegal = { $count ->
        [one] 1 jugada ilegal
       *[other] { $count } jugadas ilegales
    }
report-hints = { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
report-tried = { $count ->
        [one] 1 jugada probada
       *[other] { $count } jugadas probadas
    }
report-rules = Reglas
    .advice = El número cuenta errores: púlsalo para ver uno. En blanco: sin datos.
    .figure = Fallaron
    .none = No apareció ninguna regla en estas entregas.
    .right = Siempre bien
    .mixed = A veces mal
    .wrong = Casi siempre mal
    .column = { $rule }: { $count ->
        [0] nadie falló
        [one] 1 alumno falló
       *[other] { $count } alumnos fallaron
    }.
    .cell = { $rule }: { $wrong } mal, { $right } bien
replay-title = Ejercicio { $number } · { $name }
replay-result = { $outcome } · { $time }
replay-step = Paso { $step } de { $total }, tras { $time }
replay-time = { $minutes ->
        [0] { $seconds } s
       *[other] { $minutes } min { $seconds } s
    }
replay-next = Otro paso
replay-done = Volver al informe
export-name = Informe de { $title }
export-html = Página web
    .advice = Un archivo HTML con las tablas y los tableros, para leer en un navegador, imprimir o enviar.
export-csv = Hoja de cálculo
    .advice = Un archivo CSV con una fila por alumno, para tu registro de notas.
export-done = El archivo está guardado.
export-show = Abrirlo
