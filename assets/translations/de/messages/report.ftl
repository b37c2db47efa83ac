intake-advice = Lesen Sie die Abgaben ein: einen ganzen Ordner, beliebig viele Dateien oder Codes.
intake-hand-ins = Abgaben
    .files = { $browser ->
        [yes] Aus Dateien
       *[no] Aus einem Ordner
    }
    .codes = Oder die Codes einfügen
    .box = Codes oder ganze Nachrichten mit Codes einfügen
intake-lacking = { $count ->
        [one] Eine Abgabe gehört
       *[other] { $count } Abgaben gehören
    } zur Aufgabe „{ $title }“, die es in dieser Klasse nicht gibt. Zum Auswerten ziehen Sie die Aufgabe der Kinder hierher oder fügen sie ein.
intake-class = Klassenliste
    .files = Oder aus einer Tabelle (.xlsx, .ods oder .csv) oder Textdatei übernehmen
    .names = Die Namen der Kinder
    .box = Ein Name pro Zeile
    .use = Namen hinzufügen
intake-added = { $count ->
        [0] Nichts war neu: Die Klasse hatte diese Arbeiten schon.
        [one] Eine Abgabe wurde gespeichert.
       *[other] { $count } Abgaben wurden gespeichert.
    }
intake-elsewhere = Ein Teil der Arbeiten gehört zu { $class } und wurde dort gespeichert.
intake-more-left-out = Außerdem ausgelassen: { $count }.
intake-no-hand-ins = Die Aufgabe ist in der Klasse.
intake-not-a-class = { $name } ist eine Abgabe, Aufgabe oder Sicherung und keine Klassenliste.
intake-class-opened = Die Klasse ist geöffnet.
intake-backup-alone = Das ist die Sicherung einer Klasse. Öffnen Sie sie einzeln.
intake-pasted = Eingefügter Text
intake-nothing = Keine Abgabe gefunden.
intake-no-code = Der eingefügte Text enthält keinen Code. Ein Code beginnt mit „ChessTutor-“.
report-working = Lesen und auswerten…
report-add = Einlesen
report-export = Export
report-follow-up = Set zum Vertiefen erstellen
    .short = Vertiefen
report-summary = Übersicht
summary-first-try = auf Anhieb richtig
summary-solved = gelöst (wer begonnen hat)
summary-rules = Regeln zum Besprechen
    .detail = { $count ->
        [0] Niemand hat einen Regelfehler gemacht.
       *[other] So viele Kinder lagen jeweils falsch.
    }
summary-pupils = { $count ->
        [0] niemand
        [one] 1 Kind
       *[other] { $count } Kinder
    }
summary-no-class = Mit einer Klassenliste sehen Sie, wer fehlt.
    .add = Klassenliste anlegen
summary-nobody-missing = Niemand: Alle haben begonnen.
summary-unfinished = Begonnen, aber nicht fertig
summary-late = Verspätet (fällig am { $day })
summary-all = Alle { $count } zeigen
report-grid = Tabelle. { $cell }
report-score = { $count }/{ $of }{ $late ->
        [yes] {" "}· zu spät
       *[no] {" "}gelöst
    }
report-puzzles = Rätsel
    .advice = Eine Zahl zählt Fehler und Tipps. Drücken Sie auf ein Kästchen, um den Versuch zu sehen.{ $dealt ->
        [yes] {" "}Leere wurden dem Kind nicht zugeteilt.
       *[no] {""}
    }
    .figure = Auf Anhieb richtig
    .none = In dieser Aufgabe gibt es nichts zu lösen.
    .column = Übung { $number }: { $count } von { $of } auf Anhieb richtig.
    .cell = Übung { $number }: { $outcome }
    .not-dealt = Diesem Kind nicht zugeteilt
report-wrong = { $count ->
        [one] 1 falsche Antwort
       *[other] { $count } falsche Antworten
    }
report-illegal = { $count ->
        [one] 1 regelwidriger Zug
       *[other] { $count } regelwidrige Züge
    }
report-hints = { $count ->
        [one] 1 Tipp
       *[other] { $count } Tipps
    }
report-tried = { $count ->
        [one] 1 Probezug
       *[other] { $count } Probezüge
    }
report-rules = Regeln
    .advice = Eine Zahl zählt Fehler: Drücken Sie darauf, um einen zu sehen. Leer: keine Daten.
    .figure = Falsch gemacht
    .none = In diesen Abgaben kam keine Regel vor.
    .right = Immer richtig
    .mixed = Manchmal falsch
    .wrong = Meist falsch
    .column = { $rule }: { $count ->
        [0] Niemand lag
        [one] 1 Kind lag
       *[other] { $count } Kinder lagen
    } falsch.
    .cell = { $rule }: { $wrong } falsch, { $right } richtig
replay-title = Übung { $number } · { $name }
replay-result = { $outcome } · { $time }
replay-step = Schritt { $step } von { $total }, nach { $time }
replay-time = { $minutes ->
        [0] { $seconds } s
       *[other] { $minutes } min { $seconds } s
    }
replay-next = Weiter
replay-done = Zurück zum Bericht
export-name = Bericht { $title }
export-html = Webseite
    .advice = Eine HTML-Datei mit Tabellen und Brettern, zum Lesen im Browser, Drucken oder Senden.
export-csv = Tabelle
    .advice = Eine CSV-Datei mit einer Zeile pro Kind, für Ihre Notenliste.
export-done = Die Datei ist gespeichert.
export-show = Öffnen
