tab-puzzles = Rätsel
tab-more = Mehr
puzzles-title = Schärfe deinen Blick
puzzles-unrated = Der Rätsel-Mix sucht passende Rätsel für dich aus und schätzt dabei deine Wertung.
puzzles-rated = Deine geschätzte Wertung ist { $rating }.{ $provisional ->
        [yes] {" "}Nach ein paar Rätseln wird sie genauer.
       *[no] {""}
    }
puzzles-drills = Übe eine Sache
puzzles-patterns = Mattbilder
mode-mix = Rätsel-Mix
personal-best = { $best ->
        [0] {""}
       *[other] Dein Rekord: { $best }.
    }
mode-sprint = Sprint
    .summary = Drei Minuten, drei Leben. { personal-best }
mode-streak = Serie
    .summary = Immer schwerer, bis zum ersten Fehler. { personal-best }
mode-daily = Training für heute
    .offer = { $done ->
        [yes] Für heute geschafft. Noch mal?
       *[no] Training für heute
    }
daily-end = Das war es für heute!
    .detail = { $right ->
        [0] Jeden Tag ein bisschen, dann sitzt es.
        [one] Eins hattest du auf Anhieb richtig.
       *[other] { $right } hattest du auf Anhieb richtig.
    }
mode-review = Wiederholen
    .summary = { $due ->
        [0] { $rules ->
                [0] Rätsel, die nicht klappen, kommen hier wieder.
               *[other] Neue Fragen zu Regeln, über die du stolperst.
            }
        [one] Ein Rätsel wartet auf einen neuen Versuch.
       *[other] { $due } Rätsel warten auf einen neuen Versuch.
    }
drill-level = Stufe
pattern-progress = { $done } von { $total } Rätseln gelöst
drill-start = Endlos üben
drill-sets = Sets mit { $size } Rätseln
round-waiting = Ein Rätsel wird gesucht…
show-solution = Lösung
explore = Erkunden
explore-cost = Erkunden zählt als Fehler und senkt deine Wertung.
    .go = Trotzdem erkunden
    .stay = Jetzt nicht
explore-title = Freies Brett
status-revealed = Die Lösung wurde gezeigt.
puzzle-rating = Geschätzte Wertung { $rating }
score-practice = { $total ->
        [0] {""}
       *[other] { $right } von { $total } richtig
    }
score-mix = Wertung { $rating }
score-streak = { $right } in Folge
score-sprint = { $right } richtig · { $lives ->
        [one] 1 Leben
       *[other] { $lives } Leben
    } · { $clock }
round-finish = Beenden
round-again = Noch mal
round-leave = Fertig
set-finish = Rest versuchen
set-end = { $left ->
        [0] Set geschafft!
       *[other] Ende des Sets
    }
    .detail = { $left ->
        [0] Du hast alle Rätsel gelöst.
        [one] Ein Rätsel ist noch ungelöst.
       *[other] { $left } Rätsel sind noch ungelöst.
    } Auf Anhieb richtig: { $clean }.
review-empty = Nichts zu wiederholen
    .detail = Rätsel, die nicht klappen, kommen hier wieder. Genauso Regeln, über die du oft stolperst.
review-end = Alles wiederholt
    .detail = Ein gelöstes Rätsel kommt nach einer längeren Pause wieder, bis du es kannst.
record-end = { $record ->
        [yes] Ein neuer Rekord!
       *[no] { $sprint ->
                [yes] Der Sprint ist vorbei
               *[no] Die Serie ist vorbei
            }
    }
    .detail = { $best ->
        [0] Schaffst du nächstes Mal mehr?
       *[other] Dein Rekord davor war { $best }.
    }
statistics = Statistik
statistics-rating = Wertung
statistics-rated-puzzles = Rätsel im Rätsel-Mix
statistics-accuracy = Auf Anhieb richtig
    .detail = { $count ->
        [0] Löse ein paar Rätsel, dann bekommt hier jedes Thema einen Balken.
       *[other] Oben steht das Thema, das am meisten Übung braucht.
    }
statistics-counts = { $right } von { $total }{ $illegal ->
        [0] {""}
        [one] {" "}· 1 regelwidriger Zug
       *[other] {" "}· { $illegal } regelwidrige Züge
    }
statistics-bests = Deine Rekorde
    .detail = Sprint: { $sprint } · Serie: { $streak }
status-unaided = Antworte zuerst. Danach kannst du Züge auf dem Brett probieren.
status-history = Gerade gespielt: { $moves }
