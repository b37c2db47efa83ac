mistake-stalemate = Eso sería ahogado.
mistake-missed-mate = Tenías mate en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }.
    .help = Mira cada jaque, y qué salidas le deja al rey.
mistake-missed-gain = { $cause ->
        [hanging-piece] Podías capturar algo gratis.
        [fork] Tenías una horquilla.
        [pin] Podías aprovechar una clavada.
        [skewer] Tenías una enfilada.
        [discovered-attack] Tenías un ataque descubierto.
       *[other] Ahí podías ganar algo.
    }
    .help = Mira todos los jaques y todas las capturas.
mistake-mate = Así le pueden dar mate a tu rey.
    .detail = { $moves ->
        [one] { $attacker } puede ir a { $to } y dar mate.
       *[other] { $side-las-cap } pueden forzar el mate en { $moves } jugadas: { $line }.
    }
mistake-overlooked-mate = Eso no evita el mate.
    .detail = { $attacker } amenazaba mate en { $to }, y lo sigue amenazando.
mistake-unprotected = Pueden capturar tu { $piece }.
    .detail = Nada protege { $victim-al }, y { $attacker } { $victim-lo } ataca.
mistake-overlooked = Tu { $piece } sigue en peligro.
    .detail = { $attacker } ya amenazaba con capturar { $victim }.
mistake-trade = Es un mal cambio.
    .detail = { $attacker } puede capturar { $victim }.
mistake-tactic = Eso permite { $cause ->
        [fork] una horquilla
        [pin] una clavada
        [skewer] una enfilada
       *[discovered-attack] un ataque descubierto
    }.
mistake-loss = { $captures ->
        [yes] Así pierdes más de lo que ganas.
       *[no] Así tu rival puede ganar algo.
    }
mistake-line = Podría seguir así: { $line }.
mistake-way = { $moves ->
        [one] La jugada es { $line }.
       *[other] Se hace así: { $line }.
    }
mistake-free = Nada protege { $victim-al }.
mistake-better = Era mejor { $better }.
counted-pieces = { $count ->
        [one] { $piece-un }
       *[other] { $count } { $piece-plural }
    }
balance = Capturas { $won } y pierdes { $lost }.
    .won = Capturas { $won }.
    .lost = Pierdes { $lost }.
    .promoted = { $own ->
        [yes] Tu peón
       *[no] El peón rival
    } se convierte en { $piece }.
good-mate = Diste jaque mate.
good-gain = Viste lo que se podía ganar.
good-stops-mate = Evitaste un mate.
    .detail = { $attacker } amenazaba con darlo.
good-saves = Viste la amenaza.
    .detail = { $attacker } amenazaba con capturar { $target }.
good-castles = Enrocaste.
    .detail = Así sacas a tu rey del centro y pones una torre en juego.
good-develops = Sacaste pronto tu { $piece }.
    .detail = Una pieza hace poco en la fila del fondo.
task-better = Busca una jugada mejor que { $played }
better-same = Esa es la jugada que se hizo.
    .detail = Busca otra.
better-doubtful = Busca una jugada más fuerte.
    .detail = Esta no cuenta como error.
better-found = Esa jugada es mejor.
better-idea = { $kind ->
        [allows-mate] Tu rey está en peligro. Mira todos los jaques que tiene el otro bando.
        [misses-mate] Hay un mate escondido. Mira todos los jaques.
        [loses-material] Mira qué podría capturar o atacar el otro bando después de tu jugada.
        [misses-material] Puedes ganar algo. Mira todos los jaques y todas las capturas.
       *[stalemates] Déjale una jugada al otro bando.
    }
better-others = También vale cualquier otra jugada que no pierda nada.
game-review = Revisar la partida
    .short = Revisar
game-review-title = Tu partida
game-review-moment = En la jugada { $number } hiciste **{ $played }**.
game-review-cause = { $missed ->
        [yes] Esto es lo que podías hacer en la jugada { $number }.
       *[no] Este era el problema de **{ $played }**.
    }
game-review-good = En la jugada { $number } hiciste **{ $played }**. ¡Muy bien!
game-review-watch = Mira y luego prueba
game-review-working = Revisando la partida…
game-review-nothing = El tutor no encontró errores.
    .detail = Solo habla de lo que puede demostrar en pocas jugadas: una pieza perdida o un mate.
game-review-done = { $shown ->
        [0] El tutor no encontró errores
       *[other] Así fue tu partida
    }
game-review-done-text = { $kept ->
        [0] El tutor solo habla de lo que puede demostrar en pocas jugadas.
        [one] Tu error es ahora un problema, en Repaso.
       *[other] Tus { $kept } errores son ahora problemas, en Repaso.
    }
game-review-practise = Repasar mis errores
game-review-not-chess = Solo se puede revisar una partida de ajedrez con los dos reyes.
game-review-no-moves = No hay jugadas que revisar.
game-review-too-long = Se pueden revisar partidas de hasta { $most } jugadas.
game-review-stopped = La partida se detiene en { $written }, que no se puede jugar.
game-review-all = { $count ->
        [one] Revisar la partida
       *[other] Revisar las { $count } partidas
    }
    .first = Revisar las primeras { $count } partidas
game-review-whose = ¿De quién miramos las jugadas?
game-review-player = { $name } · { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
game-review-side = { $side }: { $name }
game-review-mine = Son mis jugadas. Guardar como problemas los errores de cada partida que abra
game-review-start = Empezar la revisión
game-review-progress = Partida { $number } de { $total }
game-review-count = { $count ->
        [0] Sin errores a la vista
        [one] 1 error
       *[other] { $count } errores
    }
game-review-commonest = Lo más frecuente: { $habit }
game-review-left-out = { $count ->
        [one] Se omite una partida.
       *[other] Se omiten { $count } partidas.
    } Partida { $number }: { $why }
habits-title = En tus partidas
habits-none = Revisa una partida y aquí verás tus errores más frecuentes.
habits-clean = { $games ->
        [one] El tutor no encontró errores en la partida que revisaste.
       *[other] El tutor no encontró errores en las últimas { $games } partidas que revisaste.
    }
habits-count = { $count ->
        [one] Una vez
       *[other] { $count } veces
    } en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }.
habits-trend = { $trend ->
        [rarer] Cada vez menos
        [commoner] Cada vez más
       *[same] Sin cambios
    }: { $earlier }, y luego { $later }.
habit-hanging-piece = Dejar una pieza sin proteger
habit-overlooked-threat = No ver una amenaza
habit-bad-trade = Malos cambios
habit-fork = Permitir una horquilla
habit-pin = Permitir una clavada
habit-skewer = Permitir una enfilada
habit-discovered-attack = Permitir un ataque descubierto
habit-loses-material = Otras formas de perder una pieza
habit-misses-material = No capturar lo que se podía ganar
habit-allows-mate = Permitir un mate
habit-misses-mate = No ver un mate
habit-stalemates = Ahogar al rey
games-title = Tus partidas
games-count = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
games-more = Ver partidas anteriores
games-export = Guardar todas en PGN
games-elsewhere = Para revisar una partida de otro sitio, pega o suelta su PGN en la pestaña Tablero.
games-missing = Este perfil no tiene esa partida.
games-players = { $white } – { $black }
games-computer = Máquina, nivel { $level }
games-outcome = { $outcome ->
        [open] Sin terminar
        [won] Ganaste
        [lost] Perdiste
        [white] Ganaron las blancas
        [black] Ganaron las negras
       *[drawn] Tablas
    }
games-moves = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
games-go-on = Seguir la partida
games-replay = Ver
play-name = Nombre de { $side-las }
play-clock = Reloj
    .none = Sin reloj
    .control = { $minutes } min + { $seconds } s
    .explained = Cada jugador tiene { $minutes } minutos, y recibe { $seconds } segundos más por jugada.
clock-face = Reloj de { $side-las }: { $time }
