tab-puzzles = Problemas
tab-more = Más
puzzles-title = Entrena la vista
puzzles-unrated = La práctica variada elige problemas a tu medida y va calculando tu Elo.
puzzles-rated = Tu Elo aproximado es { $rating }.{ $provisional ->
        [yes] {" "}Se ajustará con unos problemas más.
       *[no] {""}
    }
puzzles-drills = Practica una sola cosa
puzzles-patterns = Mates típicos
mode-mix = Práctica variada
personal-best = { $best ->
        [0] {""}
       *[other] Tu récord es { $best }.
    }
mode-sprint = Carrera
    .summary = Tres minutos, tres vidas. { personal-best }
mode-streak = Racha
    .summary = Cada vez más difícil, hasta que falles. { personal-best }
mode-daily = Práctica de hoy
    .offer = { $done ->
        [yes] Ya practicaste hoy. ¿Otra vez?
       *[no] Práctica de hoy
    }
daily-end = ¡Eso es todo por hoy!
    .detail = { $right ->
        [0] Con un poco cada día, no se olvida.
        [one] Acertaste uno a la primera.
       *[other] Acertaste { $right } a la primera.
    }
mode-review = Repaso
    .summary = { $due ->
        [0] { $rules ->
            [0] Los problemas que falles volverán aquí.
           *[other] Preguntas nuevas sobre las reglas que te cuestan.
        }
        [one] Toca repasar un problema.
       *[other] Toca repasar { $due } problemas.
    }
drill-level = Nivel
pattern-progress = Problemas resueltos: { $done } de { $total }
drill-start = Practicar sin límite
drill-sets = Series de { $size } problemas
round-waiting = Buscando un problema…
show-solution = Solución
explore = Explorar
explore-cost = Explorar cuenta como fallo y baja tu Elo.
    .go = Explorar igual
    .stay = Ahora no
explore-title = Tablero libre
status-revealed = Se mostró la solución.
puzzle-rating = Elo aproximado: { $rating }
score-practice = { $total ->
        [0] {""}
       *[other] { $right } de { $total } bien
    }
score-mix = Elo { $rating }
score-streak = Racha de { $right }
score-sprint = { $right } bien · { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    } · { $clock }
round-finish = Terminar
round-again = Otra vez
round-leave = Listo
set-finish = Probar el resto
set-end = { $left ->
        [0] ¡Serie completa!
       *[other] Fin de la serie
    }
    .detail = { $left ->
        [0] Has resuelto todos los problemas.
        [one] Queda un problema sin resolver.
       *[other] Quedan { $left } problemas sin resolver.
    } A la primera: { $clean }.
review-empty = Nada que repasar
    .detail = Aquí vuelven los problemas que fallas y las reglas que más te cuestan.
review-end = Repaso terminado
    .detail = Un problema que aciertas tarda más en volver, hasta que ya te lo sabes.
record-end = { $record ->
        [yes] ¡Nuevo récord!
       *[no] { $sprint ->
            [yes] Se acabó la carrera
           *[no] Se acabó la racha
        }
    }
    .detail = { $best ->
        [0] Ese es el récord que debes superar.
       *[other] Tu récord hasta ahora era { $best }.
    }
statistics = Estadísticas
statistics-rating = Elo
statistics-rated-puzzles = Problemas de práctica variada
statistics-accuracy = Aciertos a la primera
    .detail = { $count ->
        [0] Resuelve problemas y cada tema tendrá aquí su barra.
       *[other] Arriba está el tema que necesita más práctica.
    }
statistics-counts = { $right } de { $total }{ $illegal ->
        [0] {""}
        [one] {" "}· 1 jugada ilegal
       *[other] {" "}· { $illegal } jugadas ilegales
    }
statistics-bests = Tus récords
    .detail = Carrera: { $sprint } · Racha: { $streak }
status-unaided = Primero responde. Después podrás probar jugadas en el tablero.
status-history = Se acaba de jugar: { $moves }
