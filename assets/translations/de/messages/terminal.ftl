terminal-no-king = { $side } hat keinen König, also ist das ein Übungsbrett
terminal-undecided = die Suche konnte nicht klären, ob diese Stellung tot ist
terminal-bad-entry = Eintrag { $number } der Züge, `{ $text }`, { $legal ->
        [no] ist regelwidrig ({ $reason }). { $why }
       *[unclear] ist unklar: { $why }
    }
terminal-pupils = { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
terminal-assignments = { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
solve-over = Die Partie ist zu Ende. { $headline }
solve-none = { $side } kann kein Matt in höchstens { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } erzwingen.
solve-found = { $side } setzt in { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } matt.
solve-keys = { $count ->
        [one] Schlüsselzug
       *[other] Schlüsselzüge
    }: { $moves }
solve-line = Hauptvariante: { $moves }
reviewed-game = Partie { $number }: { $white } – { $black }
reviewed-nothing = Es wurde kein Fehler gefunden, den eine kurze Zugfolge beweist.
reviewed-mistake = { $played }: { $text }
reviewed-good = { $played }, gut gespielt: { $text }
marks-overall = { $pupils }, { $solved } gelöst, { $first } der ersten Versuche richtig
marks-columns = Gelöst, Auf Anhieb, Falsch, Regelwidrig, Tipps, Probiert, Minuten, Kind
marks-late = (verspätet)
marks-missing = Nicht abgegeben
marks-rules = Regeln mit Fehlern
marks-hardest = Schwerste Übungen
    .line = { $task } ({ $count } von { $of } auf Anhieb richtig)
marks-mistakes = Häufigste Fehler
    .line = { $answer } in Übung { $number }, { $pupils }: { $why }
marks-finished = { $title } ({ $finished } fertig)
marks-term-key = Gelöste Übungen (… nicht fertig, – nicht begonnen)
serving-join = Beitreten unter
serving-or = oder unter
serving-code = Klassencode
serving-teacher = Für die Lehrkraft
serving-folder = Ordner
serving-assignment = Aufgabe
serving-loopback = Nur über Loopback erreichbar; mit --share lassen Sie das lokale Netzwerk zu.
serving-stop = Zum Beenden Strg C drücken.
