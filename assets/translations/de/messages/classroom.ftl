fault-cut-off = Das Ende fehlt. Bitte alles noch einmal kopieren oder senden.
fault-altered = Der Code wurde unterwegs verändert, oder ein Teil fehlt. Bitte noch einmal kopieren oder senden.
fault-newer = Das stammt aus einem neueren Chess Tutor (Format { $format }). Zum Öffnen bitte Chess Tutor aktualisieren.
fault-too-large = Das ist zu groß: Die Grenze liegt bei { $megabytes } MB.
fault-actions = Darin stehen mehr als die erlaubten { $most } Aktionen.
fault-too-many-codes = Dieser Code und alle folgenden wurden ausgelassen: Ein Text fasst { $most } Codes mit zusammen { $megabytes } MB.
fault-class-too-large = Das ist zu groß für eine Klassenliste: Die Grenze liegt bei { $megabytes } MB.
fault-long-name = In Zeile { $line } der Klassenliste hat ein Name mehr als { $most } Zeichen: „{ $row }“.
fault-edits = Alle Fassungen zusammen hatten mehr als { $most } Übungen. Stellen Sie eine neue Aufgabe.
fault-no-format = Ein Format 0 gibt es nicht.
fault-title = Der Titel muss eine Zeile mit 1 bis { $most } Zeichen sein.
fault-note = Die Notiz darf höchstens { $most } Zeichen haben.
fault-part = „{ $part }“ muss entweder Schritte oder Rätsel enthalten.
fault-items = Eine Aufgabe hat 1 bis { $most } Übungen, diese hat { $count }.
fault-deal = Aus { $pool ->
        [one] 1 Rätsel
       *[other] { $pool } Rätseln
    } lassen sich nicht { $deal } austeilen.
fault-due = „{ $text }“ ist kein Datum. Schreiben Sie Jahr, Monat und Tag, etwa 2027-01-31.
fault-item = Übung { $number }, „{ $id }“: { $why }
fault-in-part = Teil { $number }: { $why }
fault-key = der Schlüssel „{ $key }“ ist unbekannt.
fault-identity = „{ $text }“ ist keine Kennung.
fault-nameless = In Zeile { $line } der Klassenliste fehlt der Name: „{ $row }“.
fault-class = Eine Klassenliste hat 1 bis { $most } Namen, diese hat { $empty ->
        [yes] keinen
       *[no] mehr
    }.
fault-class-sheets = jedes der Blätter { $sheets } könnte die Klassenliste sein; speichern Sie das richtige als eigene Datei
fault-emptied = Darin ist keine Abgabe mehr. Kam sie aus einer Live-Klasse, wird sie neu gesendet, sobald das Kind wieder da ist.
fault-not-ours = Darin ist weder eine Abgabe noch eine Aufgabe.
tally-first-try = Auf Anhieb richtig
tally-solved = Am Ende gelöst
tally-failed = Falsch
tally-gave-up = Aufgegeben
tally-read = Gelesen
tally-unfinished = Nicht fertig
tally-not-tried = Nicht versucht
stage-not-begun = Nicht begonnen
stage-begun = Begonnen
stage-finished = Fertig
voided-work = Die Arbeit von { $pupils ->
        [one] einem Kind
       *[other] { $pupils } Kindern
    } an { $exercises ->
        [one] einer Übung
       *[other] { $exercises } Übungen
    } würde nicht mehr so zählen wie jetzt.
submission-unreadable = { $source } wurde ausgelassen. { $why }
submission-other-assignment = { $others ->
        [0] { $source } wurde ausgelassen. { $name } hat eine andere Aufgabe oder eine andere Fassung bearbeitet: „{ $title }“.
       *[other] { $source } und { $others } weitere wurden ausgelassen. Sie gehören zu einer anderen Aufgabe: „{ $title }“.
    }
submission-cut-short = Die Auswertung der Abgabe von { $pupil } dauerte zu lange und wurde abgebrochen. Das Ergebnis gilt für den ausgewerteten Teil.
submission-same-name = { $pupils } heißen gleich: Es sind verschiedene Kinder, oder ein Kind hat neu angefangen.
submission-not-listed = { $count ->
        [0] { $pupil } steht nicht auf der Klassenliste.
       *[other] { $pupil } könnte { $names } sein. Deren Abgaben gelten deshalb weiter als fehlend.
    }
submission-merged = { $pupil } hat { $copies } Fassungen abgegeben. Sie wurden zusammengeführt.
submission-late = { $pupil } war zu spät und hat zuletzt am { $day } gearbeitet.
submission-others = weiteren
submission-doubtful = Die Abgabe von { $pupil } passt bei Übung { $items } nicht zu ihren eigenen Zügen. Das Ergebnis folgt den Zügen.
playback-start = Der Anfang
playback-restart = Neu angefangen
playback-hint = Tipp geholt
playback-solution = Lösung angesehen
playback-read = Gelesen
follow-up-title = Vertiefung: { $title }
grid-rule-check = Schach
grid-rule-checkmate = Schachmatt
grid-rule-stalemate = Patt
grid-rule-dead-position = Tote Stellungen
grid-rule-threefold = Dreifache Wiederholung
grid-rule-fivefold = Fünffache Wiederholung
grid-rule-fifty-moves = Die 50-Züge-Regel
grid-rule-seventy-five-moves = Die 75-Züge-Regel
grid-rule-agreement = Remis durch Einigung
grid-rule-resignation = Aufgeben
grid-rule-timeout = Abgelaufene Zeit
grid-rule-en-passant = En passant
grid-pupil = Kind
grid-status = Status
grid-last-day = Zuletzt aktiv
grid-given = Übungen
grid-solved = Gelöst
grid-first-try = Auf Anhieb
grid-wrong = Falsche Antworten
grid-illegal = Regelwidrige Züge
grid-hints = Tipps
grid-tried = Probezüge
grid-seconds = Sekunden
grid-rule = Fehler: { $rule }
grid-handed-in = abgegeben
grid-not-begun = nicht begonnen
grid-late = verspätet
grid-missing = nicht abgegeben
html-kind = Klassenbericht
html-due = fällig am { $day }
html-deal = je { $deal } von { $pool } Rätseln
html-no-hints = ohne Tipps
html-no-retries = nur ein Versuch
html-finished = Kindern fertig
count-of = { $count } von { $of }
html-solved = gelöst von denen, die begonnen haben
html-first-try = der ersten Versuche waren richtig
html-missing = Nicht begonnen
html-notices = Gut zu wissen
html-puzzles = Kinder und Rätsel
html-rules = Kinder und Regeln
html-mistakes = Die häufigsten Fehler
html-part = { $first } bis { $last }: { $title }
html-minutes = Min.
html-first-try-row = Auf Anhieb richtig, in %
html-breakers = Kinder mit Fehlern
html-rules-key = ✗ zeigt, wie oft ein Kind bei der Regel falsch lag, ✓ wie viele Übungen dazu richtig waren.
html-slips-key = Eine kleine Zahl zählt Fehler, Tipps und Probezüge bei einer Frage.
html-slips = Falsche Antworten: { $wrong }. Regelwidrige Züge: { $illegal }. Tipps: { $hints }. Probezüge: { $tried }.
html-task = Übung { $number } · { $goal }
html-count = { $illegal ->
        [yes] regelwidrig
       *[no] falsch
    } · { $count ->
        [one] 1 Kind
       *[other] { $count } Kinder
    }
