projector-open = Proyectar
projector-empty = No hay nada que mostrar.
projector-draw = Dibujar
projector-clear = Borrar
projector-hide = Ocultar
projector-example = Mostrar
projector-choice = { $letter }. { $answer }{ $right ->
        [yes] {" "}✓
       *[no] {""}
    }
projector-wrong-answer = Alguien respondió «{ $answer }». ¿Por qué está mal?
report-mistakes = Errores
    .none = Nadie se equivocó.
    .more = Ver más
    .count = { $illegal ->
        [yes] Ilegal
       *[no] Errónea
    } · { $count ->
        [one] 1 alumno
       *[other] { $count } alumnos
    }
    .given = Respuesta: { $answer }
    .project = Proyectarlos todos
    .show-names = Ver nombres
    .hide-names = Ocultar nombres
    .rule = También para repasar: { $rule }.
    .names = { $more ->
        [0] { $names }
       *[other] { $names } y { $more } más
    }
    .replay = Ver
