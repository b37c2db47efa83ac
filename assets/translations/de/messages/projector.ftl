projector-open = Beamer
projector-empty = Es gibt nichts zu zeigen.
projector-draw = Stift
projector-clear = Löschen
projector-hide = Verdecken
projector-example = Zeigen
projector-choice = { $letter }. { $answer }{ $right ->
        [yes] {" "}✓
       *[no] {""}
    }
projector-wrong-answer = Eine Antwort war „{ $answer }“. Was stimmt daran nicht?
report-mistakes = Fehler
    .none = Niemand hat einen Fehler gemacht.
    .more = Mehr zeigen
    .count = { $illegal ->
        [yes] Regelwidrig
       *[no] Falsch
    } · { $count ->
        [one] 1 Kind
       *[other] { $count } Kinder
    }
    .given = Antwort: { $answer }
    .project = Alle am Beamer
    .show-names = Mit Namen
    .hide-names = Ohne Namen
    .rule = Auch zu besprechen: { $rule }.
    .names = { $more ->
        [0] { $names }
       *[other] { $names } und { $more } mehr
    }
    .replay = Ansehen
