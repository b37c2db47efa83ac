teach-title = Para docentes
teach-text = Registra tu clase una vez, asígnale trabajo cada semana y mira en qué regla falla cada alumno. Todo se queda en este equipo.
teach-classes = Tus clases
teach-class-summary = { $pupils ->
        [0] Sin lista
        [one] Un alumno
       *[other] { $pupils } alumnos
    } · { $assignments ->
        [one] una tarea
       *[other] { $assignments } tareas
    }
teach-new-class = Nueva clase
    .summary = Escribe o pega los nombres, o usa una hoja de cálculo
teach-open-class = Abrir una clase
    .summary = De un respaldo o de otro equipo
teach-latest = Lo último en { $class }
teach-give = Enseñar
teach-assign = Asignar una tarea
    .summary = Lecciones y problemas, para clase o para casa
teach-report = Corregir entregas
    .summary = Pega códigos o suelta archivos, y mira qué reglas repasar
teach-project = Mostrar en el proyector
    .summary = Cualquier lección o serie, muy grande
teach-pupil = Abrir una tarea
    .summary = Hazla como la haría un alumno
teach-sets = Tus series
confirm = Sí, hazlo
class-first-name = Mi clase
class-done = Listo
class-assignments = Tareas
class-pupils = Alumnos
class-term = Trimestre
class-files = Archivos
class-new-advice = Ponle nombre a la clase y escribe la lista de alumnos. Cada uno recibe tres dibujos para entrar. Luego podrás cambiarlo todo.
class-name = Nombre de la clase
class-bad-name = La clase necesita un nombre. { $why }
class-make = Crear la clase
class-renamed = La clase ya tiene su nombre nuevo.
class-no-assignments = Esta clase aún no tiene tareas.
class-finished = Terminadas: { $finished }
class-archived = Ver archivadas ({ $count })
class-too-many-assignments = Una clase puede tener { $most } tareas. Crea una clase nueva para el próximo año.
class-assignment-gone = Esa tarea ya no está en la clase.
class-no-list = Esta clase no tiene lista, así que los alumnos escriben cualquier nombre. Con lista, cada uno tiene su lugar y encuentra su trabajo en cualquier dispositivo.
class-add-pupils = Añadir alumnos
class-use-hand-ins = Partir de los nombres de las entregas
class-removed = Bajas
    .summary = Su trabajo se conserva, pero no se muestra
class-open-backup = Un respaldo
    .advice = Abre el archivo creado con Respaldo. Si la clase ya está aquí, se añade lo que le falte y no se quita nada.
class-open-folder = La carpeta de una clase
    .advice = Abre como clase una carpeta de tareas y entregas. Se queda donde está, y el trabajo nuevo se guarda en ella.
class-export = Imprimir o guardar
class-place = { $browser ->
        [yes] La clase se guarda solo en este navegador. Si borras los datos del navegador, se pierde.
       *[no] La clase se guarda en { $path }.
    }
class-delete = { $own ->
        [yes] Borrar la clase
       *[no] Quitarla de la lista
    }
    .question = { $own ->
        [yes] «{ $name }» y todo el trabajo de sus alumnos se borrarán para siempre.
       *[no] «{ $name }» dejará de estar en la pestaña Enseñar. Su carpeta queda como está.
    }
backup-never = Esta clase no tiene ningún respaldo.
    .where = Hazlo en «Archivos», con Respaldo.
backup-last = El último respaldo se hizo { $days ->
        [0] hoy
        [one] ayer
       *[other] hace { $days } días
    }.
backup-assignment = Tarea { $number }
backup-hand-in = Entrega { $number }
export-cards = Tarjetas
    .advice = Una tarjeta para cada alumno, con su nombre y sus tres dibujos. Durante una clase en vivo, lleva también un código QR, que sirve mientras la dirección no cambie.
export-certificates = Diplomas
    .advice = Un PDF con un diploma para cada alumno.
export-workbook = Registro de notas
    .advice = Un libro (.xlsx) con las notas de cada alumno en cada tarea.
export-mark-book = Notas en CSV
    .advice = Las mismas notas en un archivo CSV.
export-backup = Respaldo
    .advice = Toda la clase en un archivo, que se abre en cualquier equipo y en el navegador. Contiene los dibujos de entrada y el trabajo de los alumnos: guárdalo bien.
state-open = Abierta
    .advice = Se ofrece a los alumnos en la clase en vivo.
state-closed = Cerrada
    .advice = Ya no se ofrece a los alumnos. El trabajo que se entregue sigue contando.
state-archived = Archivada
    .advice = Está cerrada, y no sale en las listas ni en la tabla del trimestre. Sus notas siguen en los totales y en el registro.
audience-class = Toda la clase
audience-all-but = Todos menos { $group }
audience-one = Un alumno
    .which = ¿Quién?
audience-gone = Un alumno que ya no está
held-edit = Se ha editado { $file }. { $voided } Hasta que lo aceptes, los alumnos reciben «{ $title }» como estaba.
held-edit-title = Un cambio anularía parte del trabajo.
held-edit-accept = Usar el archivo editado
held-edit-refuse = Dejarla como estaba
roster-unreadable = No se puede leer la lista de la clase, { $path }. { $why }
roster-gone = Ese alumno ya no está en la lista.
roster-bad-name = «{ $name }» no puede ir en la lista. { $why }
roster-full = Una clase puede tener { $most } alumnos, contando las bajas cuyos datos no se borraron.
roster-taken = { $name } ya está en la lista. Para distinguir a dos alumnos, añade una inicial.
roster-added = { $count ->
        [0] No se añadió ningún alumno.
        [one] Se añadió un alumno.
       *[other] Se añadieron { $count } alumnos.
    }
roster-repeats = { $many ->
        [yes] { $count } nombres ya estaban.
       *[no] Ya en la lista: { $names }.
    } Para distinguir a dos alumnos que se llaman igual, añade una inicial.
question-who = ¿Quién entregó como «{ $name }»?
question-is = Es { $name }
question-other = Otro alumno…
question-new = Un alumno nuevo
question-nobody = Nadie de esta clase
question-more = { $count ->
        [one] Hay otro nombre dudoso
       *[other] Hay otros { $count } nombres dudosos
    }.
pupil-unlisted = No está en la lista
pupil-progress = Progreso
pupil-parent = Para la familia
    .advice = Una página para llevar a casa, con sus resultados y lo que debe practicar. No nombra a ningún otro alumno.
pupil-settings = Nombre y dibujos
pupil-weak = Reglas que sigue fallando
    .none = Ninguna.
pupil-next = Qué asignarle ahora
pupil-give = Asignar «{ $title }»
pupil-give-other = { $other ->
        [yes] Asignar otra cosa
       *[no] Asignarle algo
    }
pupil-pictures = Dibujos para entrar
pupil-reset = Dar dibujos nuevos
    .question = { $name } recibe tres dibujos nuevos, y su sesión se cierra en todos los dispositivos. Su tarjeta deja de servir. Su trabajo se conserva.
    .done = Los dibujos nuevos aparecen abajo.
pupil-name = Nombre
pupil-rename = Renombrar
pupil-no-group = Sin grupo
pupil-new-group = Un grupo nuevo
    .add = Añadir
pupil-merge = Un alumno repetido
    .start = Unir otro alumno con este
    .advice = ¿Quién es también { $name }? Todo su trabajo contará aquí. Se puede deshacer.
    .done = Ahora son un solo alumno.
pupil-unmerge = Deshacer la unión con { $name }
    .done = Vuelven a ser dos alumnos, cada uno con su trabajo.
pupil-detach = Lo entregado como «{ $name }» no es suyo
    .done = Ese trabajo ya no cuenta aquí. La primera página de la clase pregunta de quién es.
pupil-remove = Dar de baja
pupil-removed = Se dio de baja a { $name }, y ya no puede entrar. Su trabajo se conserva hasta que lo borres.
pupil-restore = Readmitir
pupil-erase = Borrar sus datos
    .question = El nombre y todo el trabajo de { $name } se borrarán de esta clase para siempre. Seguirán en los respaldos y en sus dispositivos.
outlook-nothing = { $given ->
        [0] Aún no se le ha asignado nada.
       *[other] Aún no ha empezado ninguna tarea.
    }
outlook-finished = Terminó { $count } de { $of ->
        [one] 1 tarea
       *[other] { $of } tareas
    }.
outlook-solved = Resolvió { $count } de { $of ->
        [one] 1 ejercicio
       *[other] { $of } ejercicios
    }; { $first } a la primera.
outlook-trend = { $way ->
        [up] Acierta más a la primera que antes
        [down] Acierta menos a la primera que antes
       *[level] Acierta a la primera casi igual que antes
    }: { $lately } % últimamente, frente a { $before } %.
outlook-rule = { $rule }: { $wrong } errores en { $assignments ->
        [one] una tarea
       *[other] { $assignments } tareas
    }
outlook-finish = Terminar «{ $title }».
outlook-revisit = Repasar la lección «{ $title }».
outlook-go-on = Seguir con la lección «{ $title }».
term-solved = Resueltos
term-first-try = Bien a la primera
    .score = { $count }/{ $of } a la primera
term-advice = Los números son ejercicios { $first_try ->
        [yes] acertados a la primera
       *[no] resueltos
    }. Pulsa una celda para ver la página de ese alumno. En blanco: sin asignar.
term-key = Los números son ejercicios resueltos. … es sin terminar, – es sin empezar, y en blanco, sin asignar.
term-all-solved = Todos
term-half-solved = La mitad o más
term-few-solved = Menos de la mitad
term-not-given = sin asignar
term-column = { $title }. Terminaron: { $finished }. Aciertos a la primera: { $right }.
term-doubt = La entrega de { $name } para «{ $title }» no coincide con sus propias jugadas, o era muy larga para corregirla. Su informe da más detalles.
score-marks = { $count } de { $of } resueltos, { $first } a la primera
book-marks = Registro de notas
book-results = Resultados
book-group = Grupo
book-finished = Tareas terminadas
book-assignment = Tarea
book-late = Con retraso
book-solved = { $title }: resueltos
book-first-try = { $title }: a la primera
book-of = { $title }: total
