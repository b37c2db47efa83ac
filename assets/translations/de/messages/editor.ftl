teach-new = Set erstellen
    .summary = Rätsel oder eine ganze Lektion erstellen und drucken
teach-open = Set öffnen
    .summary = Aus einer Datei, etwa aus dem Kollegium
own-sets-all = Alle { $count } zeigen
own-sets-fewer = Weniger zeigen
own-set-not-saved = ungespeichert
own-set-delete = „{ $title }“ löschen
    .title = Set oder Lektion löschen
    .ask = „{ $title }“ löschen?
    .advice = Das lässt sich nicht rückgängig machen. Daraus erstellte Aufgaben und Kopien in Dateien bleiben erhalten.
    .keep = Nein, behalten
    .confirm = Ja, löschen
    .failed = Das Löschen ging nicht: { $cause }.
set-kind-set = Rätsel-Set
    .size = { $count ->
        [one] Ein Rätsel
       *[other] { $count } Rätsel
    }
    .advice = Eine Aufgabe kann jedem Kind einige Rätsel aus einem Set zuteilen.
set-kind-lesson = Lektion
    .size = { $count ->
        [one] Ein Schritt
       *[other] { $count } Schritte
    }
    .advice = Jedes Kind bekommt alle Schritte einer Lektion, der Reihe nach.
set-editor = { $lesson ->
        [yes] Lektions-Editor
       *[no] Set-Editor
    }
set-title-field = { $lesson ->
        [yes] Titel der Lektion
       *[no] Titel des Sets
    }
set-untitled = { $lesson ->
        [yes] Lektion ohne Titel
       *[no] Set ohne Titel
    }
set-add = { $lesson ->
        [yes] Neue Schritte
       *[no] Neue Rätsel
    }
set-new = Neu
set-preview = Testen
set-print = Drucken
set-empty = { $lesson ->
        [yes] Woher sollen die ersten Schritte kommen?
       *[no] Woher sollen die ersten Rätsel kommen?
    }
    .advice = Sie können alles mischen und alles rückgängig machen. Ihre Arbeit wird laufend gespeichert.
set-status = { $size } · { $saved ->
        [yes] gespeichert
       *[no] speichert…
    }
set-status-at-risk = Nicht gespeichert: { $cause }. Mit „Speichern“ sichern Sie eine Kopie.
set-added = { $count ->
        [0] Nichts hinzugefügt
       *[other] { $count } hinzugefügt
    }{ $repeats ->
        [0] {""}
       *[other] ; { $repeats } schon vorhanden
    }
set-saved-as = Kopie gespeichert als { $name }
set-rated = { $turn } · Wertung { $rating }
set-task-stars = Sammle die Sterne
set-trouble = Nicht alle Sets sind aufgeführt
set-damaged = Ein Set war nicht lesbar. Die Datei liegt weiter unter { $path }.
set-newer = Ein Set stammt aus einem neueren Chess Tutor. Die Datei bleibt unter { $path }.
set-not-kept = Ihre letzten Änderungen sind nicht gespeichert
    .advice = Sie ließen sich nicht schreiben: { $cause }. Bevor Sie das Fenster schließen: Öffnen Sie jedes Set, bei dem „ungespeichert“ steht, und sichern Sie mit „Speichern“ eine Kopie.
detail-number = { $lesson ->
        [yes] Schritt
       *[no] Rätsel
    } { $number } von { $count }
detail-try = Testen
detail-change = Ändern
detail-up = Hoch
detail-down = Runter
wording-title = Überschrift
    .example = Ein paar Worte über dem Text
wording-text = Text über der Übung
    .example = Was das Kind zuerst liest
wording-hints = Tipps
    .example = Ein Tipp pro Zeile
wording-after = Text nach dem Lösen
    .example = Was man daraus lernt
marks-draw = Aufs Brett zeichnen
marks-clear = Wegwischen
marks-advice = Ziehen ergibt einen Pfeil, zweimal auf ein Feld drücken markiert es. Dasselbe noch einmal löscht es wieder.
marks-focus = Hinschauen
marks-threat = Drohung
marks-blocked = Gesperrt
marks-path = Weg
marks-hint = Erlaubt
review-waiting = Die Engine prüft…
review-sound = Von der Engine geprüft
review-remarks = Es geht, aber sehen Sie nach
review-unsound = Das funktioniert nicht
review-playable = Einsatzbereit
review-answer = { $proved ->
        [yes] Lösung
       *[no] Angegebene Lösung
    }: { $answer }
review-also-mate = Es gibt auch ein Matt in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }: { $keys }.
review-several = Es gibt { $count } Lösungen. Jede davon gilt.
review-any-move = Jeder erlaubte Zug gilt.
review-longer-mate = Das schnellste Matt braucht hier { $moves } Züge
preview-title = So sieht es ein Kind
source-drill = Rätsel erzeugen
    .summary = Art, Stufe und Anzahl wählen
source-library = Lektionen und fertige Sets
    .summary = Ganz oder in Teilen
source-board = Stellung aufbauen
    .summary = Figuren aufstellen, dann das Ziel wählen
source-paste = FEN einfügen
    .summary = Eine oder viele Stellungen, aus jedem Schachprogramm
source-import = Datei importieren
    .summary = Lichess-Rätsel, PGN, EPD oder eigene Tabelle
source-page = Seite schreiben
    .summary = Etwas neben einem Brett erklären
source-quiz = Frage stellen
    .summary = Ein Quiz mit eigenen Antworten
source-squares = Felder wählen lassen
    .summary = Etwa, wohin eine Figur ziehen darf
make-kind = Art
make-level = Stufe
make-mix = Mix
make-count = Wie viele
make-number = Anzahl
make-add = { $count } hinzufügen: { $drill }
make-bad-count = Geben Sie eine Zahl von 1 bis { $most } an
make-progress = Rätsel werden erzeugt und geprüft: { $done } von { $count }
pick-sets = Rätsel-Sets
pick-lessons = Lektionen
pick-all = Alle
pick-none = Keine
pick-add = { $count } hinzufügen
paste-advice = Fügen Sie eine FEN ein und wählen Sie dann das Ziel. Bei mehreren FENs oder einer PGN bestimmt die Engine die Ziele.
paste-field = FEN oder PGN
compose-title = Ziel wählen
compose-position = Stellung
compose-add = { $lesson ->
        [yes] Schritt hinzufügen
       *[no] Ins Set aufnehmen
    }
compose-replace = Übernehmen
compose-try = Machen Sie auf dem Brett den Zug, den das Kind beurteilen soll. Er muss nicht erlaubt sein.
compose-play = Spielen Sie die Lösung auf dem Brett, mit den Antworten der anderen Seite.
compose-kind = Art der Übung
compose-page = Text
    .example = Was das Kind liest. Wörter zwischen **zwei Sternchen** werden fett.
compose-question = Frage
    .example = Was das Kind gefragt wird
compose-needs-text = { $page ->
        [yes] Schreiben Sie den Text. Ist die Seite hinzugefügt, können Sie eine Überschrift ergänzen und aufs Brett zeichnen.
       *[no] Schreiben Sie die Frage.
    }
step-kind-puzzle = Rätsel
step-kind-read = Leseseite
step-kind-quiz = Quiz
step-kind-click = Felder wählen
quiz-right = Richtige Antwort
    .example = Die Antwort, die stimmt
quiz-wrong = Falsche Antwort { $number }
    .example = Text der falschen Antwort { $number }
    .why = Warum Antwort { $number } falsch ist
    .remove = Antwort { $number } entfernen
quiz-add = Weitere falsche Antwort
quiz-needs-right = Schreiben Sie die richtige Antwort.
quiz-needs-wrong = Schreiben Sie eine falsche Antwort.
quiz-needs-why = Erklären Sie, warum „{ $answer }“ falsch ist.
quiz-has-twins = Zwei Antworten sind gleich.
square-rule = Die richtigen Felder
square-rule-squares = Eigene
    .advice = Drücken Sie auf dem Brett auf jedes richtige Feld.
square-rule-moves_of = Züge einer Figur
    .advice = Drücken Sie auf dem Brett auf die Figur. Die Engine findet ihre Züge.
square-rule-attackers_of = Angreifer
    .advice = Drücken Sie auf dem Brett auf die angegriffene Figur oder das Feld.
square-rule-defenders_of = Verteidiger
    .advice = Drücken Sie auf dem Brett auf die gedeckte Figur oder das Feld.
square-rule-capture = Figuren in Gefahr
    .advice = Die Engine findet die Figuren, die die andere Seite zu gewinnen droht.
square-rule-mate = Ein drohendes Matt
    .advice = Die Engine findet die Felder, auf denen die andere Seite Matt droht.
aim-mate = Matt in { $moves }
aim-naming = Stellung benennen
aim-legality = Ist es erlaubt?
aim-own-moves = Eigene Züge
aim-check = Schach
aim-escape = Schach abwehren
aim-capture = Schlagen
aim-win = Figur gewinnen
aim-castle = Rochade
aim-en-passant = En passant
aim-promote = Umwandeln
aim-stop-mate = Matt abwehren
aim-avoid-stalemate = Patt vermeiden
aim-stalemate = Patt
fetch-advice = Holen Sie Rätsel aus der Rätseldatei von Lichess (.csv oder .zst), einer PGN oder Lichess-Studie, einer EPD, einer FEN-Liste oder einer Tabelle (.xlsx, .ods oder .csv) mit FEN-Spalte.
fetch-filter = Leer lassen, um alle Rätsel zu übernehmen.
fetch-themes = Thema
    .example = Wie in der Datei, etwa fork
fetch-ratings = Wertung
    .example = Etwa 600-1200
fetch-count = Wie viele höchstens
    .example = Etwa 24
fetch-bad-count = Die Anzahl der Rätsel muss eine ganze Zahl ab 1 sein.
fetch-read = Einlesen
fetch-progress = Lesen und prüfen: bisher { $count }
fetch-nothing = Kein Rätsel wurde importiert.
fetch-found = { $count ->
        [one] Ein Rätsel ist
       *[other] { $count } Rätsel sind
    } bereit
fetch-all-notes = Alle { $count } Hinweise zeigen
fetch-found-themes = Ein Thema drücken, um nur dessen Rätsel zu nehmen
fetch-theme = { $theme } ({ $count })
fetch-more-themes = Mehr Themen
fetch-search = In der Datei mehr davon suchen
fetch-positions = Stellungen
fetch-more-positions = Mehr Stellungen
open-advice = Öffnen Sie ein Set oder eine Lektion (.toml). Rätsel aus anderen Dateien holen Sie mit „Neue Rätsel“.
open-checking = Die Engine prüft jedes Rätsel…
open-faulty = Nichts wurde geändert. Beheben Sie die Fehler unten und öffnen Sie die Datei erneut.
save-title = Kopie als Datei speichern
save-advice = „{ $title }“ · { $size }. Die Kopie ist eine Textdatei. Sie können sie weitergeben, und die Kinder können sie in ihr Fenster ziehen.
print-title = Arbeitsblatt drucken
print-advice = „{ $title }“ wird zu einem PDF zum Drucken, mit den Lösungen auf eigenen Seiten.
print-too-long = Dieses Set ist zu lang zum Drucken.
print-per-page = Diagramme pro Seite
print-two = 2, zum Spielen
print-four = 4, sehr groß
print-six = 6, groß
print-twelve = 12, klein
print-paper = Papier
print-a4 = A4
print-letter = Letter
print-file = Speicherort
print-working = Die Lösungen werden berechnet…
print-done = Das Arbeitsblatt ist fertig
    .detail = { $path } enthält { $summary }.
print-more-warnings = Und noch { $count } mehr.
print-show = Zum Drucken öffnen
print-no-viewer = Kein Programm hier konnte die Datei öffnen. Bitte selbst öffnen.
