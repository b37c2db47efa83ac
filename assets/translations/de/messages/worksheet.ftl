sheet-name = Name
sheet-date = Datum
sheet-key = Lösungen
sheet-page = Seite { $page } von { $pages }
sheet-made-with = Erstellt mit Chess Tutor
sheet-source = Quelle: { $source }
sheet-explanation = Lies das
sheet-notes = Für die Lehrkraft
sheet-notes-positions = Stellungen zum Zeigen
sheet-notes-answer = Lösung: { $answer }
sheet-last-move = Letzter Zug: { $move }.
sheet-history = Bisherige Züge: { $moves }.
sheet-no-castling = Bei { $side } { $count ->
        [one] hat der König oder der Turm auf { $squares }
       *[other] haben der König oder beide Türme
    } schon gezogen.
sheet-quiet = Es gab { $plies } Halbzüge in Folge ohne Schlagen und ohne Bauernzug.
sheet-solo = Nur { $side } zieht.
sheet-circle = Kreise { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } ein.
sheet-first-move = Schreibe einen ersten Zug auf, der { $draw ->
        [yes] remis hält
       *[no] gewinnt
    }.
sheet-place = Zeichne ins Brett ein: { $pieces }.
sheet-place-many = { $piece } × { $count }
sheet-setup = Was muss sich ändern, bevor die Partie beginnt?
sheet-line = Finde { $moves ->
        [one] den besten Zug
       *[other] die besten { $moves } Züge
    }.
sheet-refused = Warum ist der Zug mit dem Pfeil nicht erlaubt?
sheet-refused-written = Warum kann man „{ $text }“ nicht spielen?
sheet-why-not = Wenn nein, warum?
sheet-write-square = Schreibe den Namen des markierten Feldes auf.
sheet-write-move = Schreibe den Zug auf, den der Pfeil zeigt.
sheet-any-of = { $count } von diesen Feldern: { $squares }
sheet-might-go-on = So könnte es weitergehen: { $line }.
sheet-others = Auch richtig: { $moves }.
sheet-put = { $piece } auf { $square }
sheet-shift = { $from } nach { $to }
sheet-remove = die Figur auf { $square } wegnehmen
sheet-turn = das Brett drehen
sheet-summary = { $exercises ->
        [one] eine Übung
       *[other] { $exercises } Übungen
    } auf { $pages ->
        [one] einer Seite
       *[other] { $pages } Seiten
    } und { $key ->
        [one] eine Seite
       *[other] { $key } Seiten
    } mit Lösungen
sheet-left-out = Aufgabe { $number } der Datei („{ $id }“) wird ausgelassen: { $why }.
sheet-only-reading = sie ist nur zum Lesen
sheet-needs-opponent = sie wird gegen den Computer gespielt
sheet-needs-turning = sie braucht ein Brett zum Drehen
sheet-unsolved = die Engine findet keine Lösung
sheet-missing-characters = Diese Zeichen fehlen in den Schriften und werden als „?“ gedruckt: { $characters }
sheet-shortened = Der Text, der mit „{ $start }“ beginnt, ist zu lang für die Seite und wird gekürzt.
sheet-nothing = Nichts davon geht auf Papier: Jeder Schritt ist zum Lesen oder braucht den Computer.
sheet-too-many = Ein Arbeitsblatt hat höchstens { $most } Übungen, dieses Set hat { $count }.
sheet-failed = Das PDF ließ sich nicht erstellen: { $cause }
sheet-no-pupils = Es gibt noch niemanden, für den gedruckt werden kann. Tragen Sie zuerst Kinder ein.
sheet-workbook-failed = Die Arbeitsmappe ließ sich nicht erstellen: { $cause }
sheet-cards = Anmeldekarten: { $class }
sheet-card-pictures = Tippe deine Bilder der Reihe nach an.
sheet-card-scan = Scannen und los
sheet-home = Schachbericht
sheet-home-title = Schachbericht: { $name }
sheet-home-results = Aufgaben
sheet-home-none = Bisher gab es keine Aufgaben.
sheet-home-earlier = Das sind die neuesten. { $count ->
        [one] Eine ältere Aufgabe ist
       *[other] { $count } ältere Aufgaben sind
    } nicht aufgeführt.
sheet-home-solved = { $count } von { $of } gelöst
sheet-home-not-begun = Nicht begonnen
sheet-home-first-try = Auf Anhieb gelöst
sheet-home-later-try = Mit mehr Versuchen oder Hilfe gelöst
sheet-home-unsolved = Noch nicht gelöst
sheet-home-strong = Das klappt gut
sheet-home-weak = Hier lohnt sich Üben
sheet-home-next = So geht es weiter
sheet-home-note = Eine Notiz der Lehrkraft
sheet-home-more = und { $count } mehr
sheet-awards = Urkunden: { $class }
sheet-award-given = Diese Urkunde erhält
sheet-award-took-part = für die Teilnahme an unserem Schachkurs.
sheet-award-solved = für { $solved ->
        [one] eine gelöste Schachübung
       *[other] { $solved } gelöste Schachübungen
    }.
sheet-award-finished = für { $finished ->
        [one] eine erledigte Schachaufgabe
       *[other] { $finished } erledigte Schachaufgaben
    }.
sheet-award-both = für { $solved ->
        [one] eine gelöste Schachübung
       *[other] { $solved } gelöste Schachübungen
    } und { $finished ->
        [one] eine erledigte Aufgabe
       *[other] { $finished } erledigte Aufgaben
    }.
sheet-award-praise = Gut gemacht!
sheet-award-teacher = Lehrkraft
