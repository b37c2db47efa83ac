link-title = Este enlace no se abre
link-advice = Pide que te lo envíen otra vez. El resto del tutor funciona como siempre.
link-unknown = El tutor no tiene nada que se llame «{ $text }».
link-too-long = Es demasiado largo.
link-no-page = Falta la parte que va después de «#», que indica la página. Quizá un programa de correo la cortó o la ocultó.
link-no-code = Le falta la tarea.
link-bad-position = Su posición no se puede usar: { $why }.
link-bad-move = Su jugada { $number }, «{ $text }», no se puede hacer.
link-go-on = Abrir el tutor
link-no-class = Sirve para entrar en una clase, y eso solo funciona en un navegador, con la dirección de la pantalla de tu profe.
file-download = Descargar
paste-button = Pegar
warning-export = Descargar mi progreso
file-browse-many = Elegir archivos
teach-elsewhere = { $hosted ->
        [yes] Tus clases, series, fichas e informes están en una página aparte, para que los alumnos no tengan que descargarla.
       *[no] Las herramientas docentes están en el equipo que lleva esta clase. Aquí los alumnos pueden hacer todo su trabajo.
    }
teach-elsewhere-open = Abrir herramientas docentes
needs-desktop = Este archivo es para las herramientas docentes. Ábrelas desde la pestaña Enseñar y suéltalo allí.
dropped-plan = Esto es un plan de trimestre. En la pestaña Enseñar, pulsa «Plan del trimestre» y ábrelo allí.
teach-elsewhere-pupil = Abrir una tarea
dropped-unknown =
    El tutor no abre este tipo de archivo.
    Abre lecciones, series, tareas, entregas, perfiles, partidas y hojas de cálculo.
