terms-count = { $count ->
        [one] Un ejercicio.
       *[other] { $count } ejercicios.
    }
terms-due = { $passed ->
        [yes] Era para el { $date }, pero aún se puede entregar.
       *[no] Para el { $date }.
    }
terms-help = { $hints ->
        [yes] Se pueden pedir pistas.
       *[no] No hay pistas.
    } { $retries ->
        [yes] Si fallas, puedes volver a intentarlo.
       *[no] Solo cuenta tu primera respuesta. Una jugada que rompe una regla no la gasta.
    }
due-none = Sin fecha
due-tomorrow = Mañana
due-week = En una semana
fault-due-passed = La fecha de entrega, { $date }, ya pasó.
fault-hand = Indica con un número cuántos problemas recibe cada alumno.
set-assign = Asignar
assign-edit = Cambiar la tarea
assign-save = Guardar los cambios
assign-voids = Este cambio anularía parte del trabajo.
assign-raise = Subir { $title }
assign-lower = Bajar { $title }
assign-search = Buscar lecciones
    .none = Ninguna lección tiene esas palabras en su título o resumen.
assign-who = Para quién
assign-earlier = O trae a la clase una que ya esté en este equipo
assign-advice = En una clase en vivo, les llega sola a los alumnos. **Para casa**, dales el código, el archivo o un enlace: cada uno lo contiene todo. La abren con **Tareas**, en la pestaña Aprender, y te devuelven un código o un archivo para **Añadir**.
given-to = { $class }: { $who }.
given-change = Cambiarla
given-again = Asignarla otra vez
given-project = Proyectarla
week-both = Los dos niveles para todos
week-easier = Solo la más fácil
week-harder-group = La más difícil para { $group }
week-assign = Asignar la tarea de esta semana
week-given = La tarea de esta semana está asignada.
    .advice = Está en la página de la clase, con su código y su enlace.
assign-what = Qué hay que hacer
assign-add = Añadir lección o serie
assign-part = { $steps ->
        [0] { $puzzles ->
            [one] Un problema
           *[other] { $puzzles } problemas
        }
        [one] Una lección de un paso
       *[other] Una lección de { $steps } pasos
    }
assign-remove = Quitar { $title }
assign-sets = Series
assign-lessons = Lecciones
assign-file = Un archivo
assign-all-themes = Todos los temas
assign-not-a-set = Eso no es una lección ni una serie. Para usar un archivo de partidas o posiciones, impórtalo antes en el editor de series.
assign-words = Lo primero que ven los alumnos
assign-title = Título
assign-note = Una nota para la clase, si quieres
assign-due = Plazo
assign-due-field = O una fecha: 2027-01-31
assign-terms = Normas
assign-hints = Permitir pistas y ver soluciones
assign-retries = Permitir otro intento tras un fallo
assign-deals = Repartir problemas distintos a cada alumno
assign-hand = Problemas por alumno
    .advice = ¿Cuántos de los { $pool } problemas recibe cada alumno?
assign-make = Crear la tarea
assign-failed = Aún no se puede crear la tarea.
assign-link = Como enlace
    .advice = Si tu escuela tiene el tutor en un sitio web, un enlace abre allí la tarea.
    .site = Dirección web
    .copy = Copiar
    .copied = Enlace copiado.
assign-try = Probar como alumno
assignments-title = Tareas
assignments-started = Empezadas en este equipo
assignments-by-code = Abre un código de tu profe
assignments-by-file = O abre un archivo
assignments-code = El código
assignments-code-field = Pega aquí el código
assignments-open-code = Ir
assignments-failed = Eso no se puede abrir.
assignments-is-hand-in = Eso es una entrega, no una tarea. Tu profe la abre en Enseñar, con Corregir entregas.
assignments-is-other = No contiene ninguna tarea. Un código empieza con «ChessTutor-assignment» y termina con «EndOfCode».
intro-title = Tarea
intro-known = ¿Está aquí tu nombre?
intro-carry-on = Seguir
intro-who = { $others ->
        [yes] Si no, ¿cómo te llamas?
       *[no] ¿Cómo te llamas?
    }
intro-name = Tu nombre, como lo conoce tu profe
intro-start = Empezar
intro-name-missing = Primero escribe tu nombre.
intro-name-taken = { $name } ya está aquí. Si eres tú, pulsa el nombre de arriba. Si no, añade tu apellido.
status-closed = En esta tarea solo cuenta la primera respuesta.
hand-in = Entregar
finish-title = { $left ->
        [0] ¡Terminaste, { $name }!
       *[other] Lo que llevas, { $name }
    }
finish-text = { $solved ->
        [0] Aún no has resuelto nada.
       *[other] Has resuelto { $solved }. A la primera: { $first }.
    }{ $left ->
        [0] {""}
        [one] {" "}Queda un ejercicio pendiente.
       *[other] {" "}Quedan { $left } ejercicios pendientes.
    }
finish-exercises = Tus ejercicios
finish-advice = Envía a tu profe el código o el archivo.{ $done ->
        [yes] {""}
       *[no] {" "}Si luego haces más, vuelve a entregar.
    }
share-code = Como código
share-copy = Copiar el código
share-copied = Copiado: pégalo en un mensaje
share-file = Como archivo
share-saved = Guardado
